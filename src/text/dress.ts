/** Gives a translation what was set aside from its input: markup, an accelerator, capitals and the final stop. */
import { capitalised } from '../base/strings.js';
import type { Language } from '../language/language.js';
import { MARKUP } from '../language/nucleus-tree.js';
import { opaqueKind } from '../language/placeholders.js';
import type { Link } from '../tree/example.js';
import { type Sentence, spansOf, type Word } from '../tree/sentence.js';
import { asItIs, type Bare, bareOf, type Markup, subtree } from './bare.js';
import { place } from './placing.js';

/** A translation of a bare sentence. */
export interface Wording {
  text: string;
  nodes: Word[];
  links: Link[];
}

export interface Dressed {
  text: string;
  nodes: Word[];
  /** For each node, the position of the wording's that it was; or the position in the whole input of what it copies. */
  sources: ({ was: number } | { copies?: number })[];
}

/** A word on its way. Its head still counts in the wording. */
interface Slot {
  word: Word;
  /** The white space before it, and itself as the text has it. */
  space: string;
  written: string;
  source: Dressed['sources'][number];
}

export const FULL_STOP = /[.。]$/;
const FINAL = /^[.。!！?？]$/;
const INTRODUCES = /^[:：.…・]/;
const FULL_WIDTH = /^[：（）]$/;
const LOWER_START = /^\p{Ll}/u;

function rewrite(slot: Slot, change: (form: string) => string): void {
  if (opaqueKind(slot.word.form)) return;
  slot.word = { ...slot.word, form: change(slot.word.form) };
  slot.written = change(slot.written);
}

function newSlot(form: string, copies?: number, feats?: string): Slot {
  const word = { form, lemma: form, upos: 'PUNCT', ...(feats && { feats }), head: 0, deprel: 'punct' };
  return { word, space: '', written: form, source: { copies } };
}

/** A stored translation follows the input where that differs from its own source in a full stop or a first capital. */
function follow(slots: Slot[], input: string, stored: string, language: Language): void {
  const [wanted, had] = [input, stored].map((text) => FULL_STOP.test(text));
  const last = slots[slots.length - 1].word.form;
  if (had && !wanted && slots.length > 1 && /^[.。]$/.test(last)) slots.pop();
  if (wanted && !had && !FINAL.test(last)) slots.push(newSlot(language.grammar?.mark('.', false) ?? '.'));
  if (LOWER_START.test(input) === LOWER_START.test(stored) || !/^[\p{Ll}\p{Lu}]/u.test(input)) return;
  const isCommon = LOWER_START.test(slots[0].word.lemma) && language.grammar !== undefined;
  if (!LOWER_START.test(input)) rewrite(slots[0], capitalised);
  else if (isCommon) rewrite(slots[0], (form) => form.toLowerCase());
}

/** `&File` where the letter is at hand, and else `ファイル(&F)`. */
function markAccelerator(slots: Slot[], [mark, letter]: string, language: Language): void {
  const words = slots.filter(({ word, written }) => word.upos !== 'PUNCT' && written && !opaqueKind(word.form));
  const placeIn = (form: string): number => form.toLowerCase().indexOf(letter.toLowerCase());
  const holder =
    words.find(({ written }) => placeIn(written) === 0) ?? words.find(({ written }) => placeIn(written) > 0);
  if (holder && language.spaced) {
    rewrite(holder, (form) => form.slice(0, placeIn(form)) + mark + form.slice(placeIn(form)));
    return;
  }
  const end = slots.findLastIndex(({ word }) => !FINAL.test(word.form)) + 1;
  slots.splice(end, 0, newSlot(`(${mark}${letter.toUpperCase()})`, undefined, MARKUP));
}

/** Whether a space comes before a trail: as in the input, and before an emoticon where words have spaces. */
function isSetApart({ form, spaces }: Markup, before: Slot | undefined, language: Language): boolean {
  if (spaces[0] && before?.written !== '。') return true;
  const isFace = !INTRODUCES.test(form) && form.length > 1 && form[0] !== '<';
  return language.spaced && isFace && before?.word.feats !== MARKUP;
}

/** An opening tag and a lead cling to the next word, and all else to the one before. */
function withMarkup(slots: Slot[], { markup, sentence }: Bare, links: Link[], language: Language): Slot[] {
  const wordAt = new Map(slots.map(({ source }, index) => ['was' in source ? source.was : -1, index]));
  const own = links.flatMap(([word, was]): Link[] => (wordAt.has(was) ? [[word, wordAt.get(was) as number]] : []));
  const nodes = slots.map(({ word }) => ({ ...word, head: (wordAt.get(word.head - 1) ?? -1) + 1 }));
  const all: Slot[] = [];
  let done = 0;
  const insert = (piece: Markup, gap: number): void => {
    const { form, role, spaces, position } = piece;
    while (done < gap) all.push(slots[done++]);
    const slot = newSlot(language.spaced && FULL_WIDTH.test(form) ? form.normalize('NFKC') : form, position, MARKUP);
    const next = slots[gap];
    if (role === 'trail') slot.space = isSetApart(piece, all.at(-1), language) ? ' ' : '';
    else if (next && (role === 'open' || role === 'lead')) {
      slot.space = next.space;
      next.space = role === 'lead' && spaces[1] ? ' ' : '';
    }
    all.push(slot);
  };
  for (const placed of place(markup, nodes, own, sentence.nodes.length)) insert(placed.markup, placed.gap);
  return [...all, ...slots.slice(done)];
}

/** `stored` is the source of a stored translation, which was found though the input is typed differently. */
export function dress(input: Bare, wording: Wording, language: Language, stored?: Bare): Dressed {
  const whole: Sentence = { lang: language.code, text: wording.text, nodes: wording.nodes };
  const isDressed = stored && (stored.markup.length > 0 || stored.accelerator !== undefined || stored.isShouted);
  const undressed = isDressed ? bareOf(whole, language) : undefined;
  const { sentence, positions } = undressed?.positions.length ? undressed : asItIs(whole);
  const spans = spansOf(sentence);
  let slots = subtree(wording.nodes, positions).map(({ head, deprel }, index): Slot => {
    const { start, end } = spans[index];
    return {
      word: { ...sentence.nodes[index], head: head && positions[head - 1] + 1, deprel },
      space: sentence.text.slice(spans[index - 1]?.end ?? start, start),
      written: sentence.text.slice(start, end),
      source: { was: positions[index] },
    };
  });
  const { text } = input.sentence;
  if (stored) follow(slots, text, stored.sentence.text, language);
  const goesOn = input.markup.some(({ role, form }) => role === 'trail' && INTRODUCES.test(form));
  const last = slots[slots.length - 1];
  if (goesOn && slots.length > 1 && last.word.upos === 'PUNCT' && FULL_STOP.test(last.written)) slots.pop();
  if (input.isShouted) for (const slot of slots) rewrite(slot, (form) => form.toLocaleUpperCase());
  if (input.whole.text.includes('&quot;'))
    for (const slot of slots) rewrite(slot, (form) => form.replaceAll('"', '&quot;'));
  if (input.accelerator) markAccelerator(slots, input.accelerator, language);
  if (input.markup.length) slots = withMarkup(slots, input, wording.links, language);
  return finished(slots);
}

function finished(slots: Slot[]): Dressed {
  const heads = new Map(slots.map(({ source }, index) => ['was' in source ? source.was + 1 : -1, index + 1]));
  const root = slots.findIndex(({ word, source }) => 'was' in source && !heads.has(word.head)) + 1;
  // Markup hangs on the word before it, so that no arc crosses another.
  let neighbour = slots.findIndex(({ source }) => 'was' in source) + 1;
  return {
    text: slots.map(({ space, written }) => space + written).join(''),
    nodes: slots.map(({ word, source }, index) => {
      if ('was' in source) neighbour = index + 1;
      const head = 'was' in source || word.feats !== MARKUP ? (heads.get(word.head) ?? root) : neighbour;
      return { ...word, head: index + 1 === root ? 0 : head };
    }),
    sources: slots.map(({ source }) => source),
  };
}
