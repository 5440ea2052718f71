/** Gives a pattern its trees. A parser knows no slots, so it is shown an ordinary word in the place of each. */

import { primarySubtag } from '../base/subtag.js';
import { TAGS } from '../language/english/tags.js';
import type { Parser } from '../parse/parser.js';
import { UNKNOWN_NAME } from '../parse/trained/stand-ins.js';
import type { DraftSide } from '../tree/example.js';
import type { Sentence, Word } from '../tree/sentence.js';
import { SLOT, slotsIn } from './slots.js';

type Kind = 'noun' | 'verb' | 'clause' | 'adj' | 'adv' | 'num';
/** What is before a slot, what is after it, and what then follows. */
type Cue<Result> = [before: RegExp, after: RegExp, result: Result];

interface Habits {
  /** What the words around a slot say that it holds. */
  kinds: Cue<Kind>[];
  /** A word of each kind, in the form that they ask for. */
  standIns: Record<Kind, Cue<string>[]>;
}

const ANY = /^/;
const always = (word: string): Cue<string> => [ANY, ANY, word];
const ENDS_CLAUSE = /^\s*(?:[,.!?]|$)/;
const CONTINUATIVE =
  /^(?:たい|たく|たかっ|たが|たら|たり|た|て|ま[すせし]|な[いかけくがさ]|すぎ|やす|にく|られ|させ|始め|続け)/;
const SURU = /^(?:する|し[たてなま]|され|でき)/;

const HABITS: Record<string, Habits> = {
  en: {
    kinds: [
      [
        /(?:\b(?:can|cannot|could|will|would|shall|should|must|may|might|please|let's|better|rather)|(?:\bdo|\bdoes|\bdid|\bca|\bwo|ld|\bwill|\bmust) ?n[o']t) (?:(?:I|you|we) )?$/i,
        ANY,
        'verb',
      ],
      [/\b(?:if|because|when|while|whether|although|unless|\w+ that) $/i, ENDS_CLAUSE, 'clause'],
    ],
    standIns: {
      noun: [always('music')],
      verb: [
        [
          /\b(?:about|after|at|before|by|for|from|in|of|on|without|like|help|worth|forward to|used? to be|is|are|am|was|were|keeps?|stop|enjoys?|mind) $|^$/i,
          ANY,
          'forgetting',
        ],
        [/\b(?:has|have|had)(?: never| ever| just| already)? $/i, ANY, 'forgotten'],
        [/\] $/, ANY, 'forgets'],
        always('forget'),
      ],
      clause: [always('exists')],
      adj: [always('happy')],
      adv: [always('slowly')],
      num: [always('75')],
    },
  },
  ja: {
    kinds: [
      [
        ANY,
        /^(?:たい|たく|たかっ|たら|たり|た(?![ちめ])|て|ま[すせし]|なけれ|ないで|なく|ながら|なさい|れば|ば(?!かり)|ところ|こと|つもり|べき|ように|はず|の[がはを])/,
        'verb',
      ],
      [ANY, SURU, 'verb'],
    ],
    standIns: {
      noun: [always('音楽')],
      verb: [[ANY, SURU, '勉強'], [ANY, CONTINUATIVE, '食べ'], [ANY, /^ば/, '食べれ'], always('食べる')],
      clause: [[ANY, CONTINUATIVE, '食べ'], [ANY, /^ば/, '食べれ'], always('食べる')],
      adj: [
        [ANY, /^(?:すぎ|過ぎ|さ|そう)/, '高'],
        [ANY, /^(?:て|な[いかるりっ])/, '高く'],
        [ANY, /^[なにだ]/, '静か'],
        always('高い'),
      ],
      adv: [always('ゆっくり')],
      num: [always('75')],
    },
  },
};
/** A tagger may take these for nouns. */
const VERB_TAGS: Partial<Record<string, Partial<Word>>> = Object.fromEntries(
  Object.entries({ forget: 'VB', forgets: 'VBZ', forgetting: 'VBG', forgotten: 'VBN', exists: 'VBZ' } as const).map(
    ([form, xpos]) => [form, { upos: 'VERB', xpos, feats: TAGS[xpos].feats }],
  ),
);
const KINDS: Partial<Record<string, Kind>> = {
  noun: 'noun',
  propn: 'noun',
  pron: 'noun',
  verb: 'verb',
  clause: 'clause',
  adj: 'adj',
  adv: 'adv',
  num: 'num',
  number: 'num',
  year: 'num',
};

function resultAt<Result>(cues: Cue<Result>[], text: string, { index, 0: slot }: RegExpExecArray): Result | undefined {
  return cues.find(
    ([before, after]) => before.test(text.slice(0, index)) && after.test(text.slice(index + slot.length)),
  )?.[2];
}

/** What each slot holds, by name: what its class says, or else the words around it in either language. */
function kindsOf(sides: readonly DraftSide[]): Map<string, Kind> {
  const kinds = new Map<string, Kind>();
  for (const { lang, text } of sides)
    for (const slot of text.matchAll(SLOT)) {
      const kind = resultAt(HABITS[primarySubtag(lang)]?.kinds ?? [], text, slot);
      if (kind && kinds.get(slot[1]) !== 'clause') kinds.set(slot[1], kind);
    }
  for (const { name, classes } of sides.flatMap(({ text }) => slotsIn(text)))
    if (classes.length) kinds.set(name, KINDS[classes[0]] ?? kinds.get(name) ?? 'noun');
  return kinds;
}

/** The tree of one side of a pattern. A slot is one word, tagged as its stand-in was. */
export function parsePattern({ lang, text }: DraftSide, other: DraftSide, parser: Parser): Sentence {
  const kinds = kindsOf([{ lang, text }, other]);
  const standIns = HABITS[primarySubtag(lang)]?.standIns;
  const slots = Array.from(text.matchAll(SLOT), (slot) => ({
    start: slot.index,
    end: slot.index + slot[0].length,
    form: slot[0],
    standIn: standIns ? (resultAt(standIns[kinds.get(slot[1]) ?? 'noun'], text, slot) as string) : UNKNOWN_NAME,
  }));
  // The text before each slot, and after the last.
  const runs = Array.from({ length: slots.length + 1 }, (_, at) => text.slice(slots[at - 1]?.end, slots[at]?.start));
  const filled = runs.map((run, index) => run + (slots[index]?.standIn ?? '')).join('');
  // Offsets here do not count white space, which a tree's words do not spell.
  const lengthOf = (run: string): number => run.replace(/\s/g, '').length;
  const placed = (nodes: Word[]): Word[] | undefined => {
    let [offset, next, start] = [0, 0, lengthOf(runs[0])];
    const words = nodes.map((node) => {
      const slot = offset === start && node.form === slots[next]?.standIn ? slots[next++] : undefined;
      offset += lengthOf(node.form);
      if (slot) start = offset + lengthOf(runs[next]);
      return slot ? { ...node, ...VERB_TAGS[slot.standIn], form: slot.form, lemma: slot.form } : node;
    });
    return next === slots.length ? words : undefined;
  };
  // A stand-in that ran into its neighbours is kept apart from them.
  const apart = (): string[] =>
    runs.flatMap((run, index) => [
      ...parser.parse(run).nodes.map(({ form }) => form),
      ...(slots[index] ? [slots[index].standIn] : []),
    ]);
  return {
    lang,
    text,
    nodes: placed(parser.parse(filled).nodes) ?? (placed(parser.parseWords(apart(), filled).nodes) as Word[]),
  };
}
