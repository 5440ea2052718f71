/** Makes the passage for an input of the one for its bare sentence. */

import { ascending } from '../base/lists.js';
import type { Language } from '../language/language.js';
import { MARKUP } from '../language/nucleus-tree.js';
import type { Bare } from '../text/bare.js';
import { dress, type Wording } from '../text/dress.js';
import { markupWord } from '../text/parsing.js';
import type { Link } from '../tree/example.js';
import type { TargetWord } from '../tree/reply.js';
import type { Item } from './items.js';
import type { Passage } from './passage.js';

const QUOTES: Partial<Record<string, string>> = { opening: '“', closing: '”' };

/** For a text that has no words, or a mark. A quotation takes the marks of the target language. */
export function copiedPassage({ sentence, copy = 'text' }: Item, { grammar }: Language): Passage {
  const given = QUOTES[copy] && grammar ? (sentence.text === '"' ? QUOTES[copy] : sentence.text) : undefined;
  const mark = given && grammar?.mark(given, false);
  const text = mark && mark !== given ? mark : sentence.text;
  const isCopied = text === sentence.text;
  const nodes = isCopied ? sentence.nodes : [markupWord(text, 0)];
  const all = [...nodes.keys()];
  return {
    text,
    size: nodes.length,
    grafted: nodes.map((word) => ({ ...word, origin: { kind: isCopied ? 'copied' : 'generated' } })),
    written: nodes,
    links: all.map((word) => [word, word]),
    parts: [{ input: all, output: all }],
    untranslated: [],
    confidence: 1,
    matches: [],
    alternatives: [],
    scores: {},
  };
}

/** An alternative whose words are not known can be given only what goes around all of it. */
function alternativesOf({ alternatives }: Passage, bare: Bare, language: Language): Passage['alternatives'] {
  const isOuter = bare.markup.every(({ next, last }) => last < 0 || next >= bare.positions.length);
  return alternatives.flatMap(({ wording, ...alternative }) => {
    if (!wording && !(isOuter && !bare.accelerator)) return [];
    const text = alternative.translation;
    const whole: Wording = {
      text,
      nodes: [{ form: text, lemma: text, upos: 'X', head: 0, deprel: 'root' }],
      links: [],
    };
    return { ...alternative, translation: dress(bare, wording ?? whole, language).text };
  });
}

export function dressedPassage(passage: Passage, { bare, storedBare }: Item, language: Language): Passage {
  if (!bare) return passage;
  const { positions, whole } = bare;
  const { text, nodes, sources } = dress(bare, { ...passage, nodes: passage.written }, language, storedBare);
  const places = new Map(sources.map((source, place) => ['was' in source ? source.was : -1, place]));
  const links = passage.links.flatMap(([word, was]): Link[] =>
    places.has(was) ? [[positions[word], places.get(was) as number]] : [],
  );
  const added = { input: [] as number[], output: [] as number[] };
  const respelt = new Map<string, string>();
  const grafted = sources.map((source, place): TargetWord => {
    const { head, deprel, form } = nodes[place];
    if ('was' in source) {
      respelt.set(passage.written[source.was].form, form);
      return { ...passage.grafted[source.was], head, deprel };
    }
    const copies = whole.nodes[source.copies ?? -1]?.feats === MARKUP ? [source.copies as number] : [];
    added.input.push(...copies);
    added.output.push(place);
    for (const word of copies) links.push([word, place]);
    return { ...nodes[place], origin: { kind: whole.text.includes(form) ? 'copied' : 'generated' } };
  });
  // A word of the input stays linked though what it stood for is gone.
  const root = nodes.findIndex(({ head }) => !head);
  for (const [word] of passage.links)
    if (!links.some((link) => link[0] === positions[word])) links.push([positions[word], root]);
  const parts = passage.parts.map((part) => ({
    ...part,
    input: part.input.map((word) => positions[word]),
    output: part.output.flatMap((was) => places.get(was) ?? []),
  }));
  added.input.sort(ascending);
  return {
    ...passage,
    text,
    size: whole.nodes.length,
    grafted,
    written: nodes,
    links,
    parts: [...parts, added].filter(({ output }) => output.length),
    untranslated: passage.untranslated.map((form) => respelt.get(form) ?? form),
    matches: passage.matches.map((match) => ({
      ...match,
      edits: match.edits.map((edit) => {
        const position = positions[edit.input?.position ?? -1];
        return edit.input ? { ...edit, input: { ...edit.input, position, form: whole.nodes[position].form } } : edit;
      }),
    })),
    alternatives: alternativesOf(passage, bare, language),
  };
}
