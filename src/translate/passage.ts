/** The translation of one sentence, or piece of a sentence, with all that a reply says about it. */

import { NO_EXAMPLE, NO_TOKEN } from '../transfer/fragments/fragment.js';
import type { Derivation } from '../transfer/output/output-word.js';
import type { Outcome, Rendering } from '../transfer/translator.js';
import type { Edit, Match } from '../tree/edits.js';
import { type Example, KINDS, type Link, PARTS, type SideIndex } from '../tree/example.js';
import { intervalsOf } from '../tree/intervals.js';
import type { Alternative, Origin, Scores, TargetWord } from '../tree/reply.js';
import { isContent, type Sentence, type Word } from '../tree/sentence.js';
import { linkingOfUnits, membersOf, UNLINKED } from '../tree/units.js';

/** A graft, or with no example a copy from the input, by word positions. */
export interface Part {
  example?: { id: string; source: string; target: string };
  input: number[];
  output: number[];
}

export interface Passage {
  text: string;
  /** The input words that it covers. */
  size: number;
  /** The output words as they were grafted, and as they are finally written. */
  grafted: TargetWord[];
  written: Word[];
  links: Link[];
  parts: Part[];
  untranslated: string[];
  confidence: number;
  matches: Match[];
  alternatives: Alternative[];
  scores: Scores;
}

type Account = Pick<Passage, 'text' | 'size' | 'grafted' | 'written' | 'links' | 'parts' | 'untranslated'>;

const upTo = (size: number): number[] => Array.from({ length: size }, (_, position) => position);

function partsOf({ context }: Outcome, { parts, words }: Derivation, idOf: (example: number) => string): Part[] {
  const { source, target } = context.direction;
  return parts.map(({ example, inputs, sources, tokens }, part) => {
    const output = upTo(words.length).filter((position) => words[position].part === part);
    if (example === NO_EXAMPLE) return { input: [...inputs], output };
    const taken = {
      id: idOf(example),
      source: intervalsOf(sources.map((token) => token - source.starts[example])),
      target: intervalsOf(tokens.filter((token) => token !== NO_TOKEN).map((token) => token - target.starts[example])),
    };
    return { example: taken, input: [...inputs], output };
  });
}

/** Accounts for a translation that the search found. */
export function accountOfSearch(
  outcome: Outcome,
  { text, nodes, derivation }: Rendering,
  idOf: (example: number) => string,
): Account {
  const { input, direction } = outcome.context;
  const parts = partsOf(outcome, derivation, idOf);
  const grafted = derivation.words.map(({ word, origin: kind, part }): TargetWord => {
    const example = parts[part].example?.id as string;
    const origin: Origin =
      kind === 'example' ? { kind: KINDS[direction.corpus.kinds[derivation.parts[part].example]], example } : { kind };
    return { ...word, origin };
  });
  const untranslated = derivation.words
    .filter(({ part }) => derivation.parts[part].untranslated)
    .map(({ word }) => word.form);
  return { text, size: input.size, grafted, written: nodes, links: derivation.links, parts, untranslated };
}

/** For each input word, a stored word with the same form, each used once, or -1. */
export function equalWords(input: Sentence, stored: Sentence): number[] {
  const forms: (string | undefined)[] = stored.nodes.map(({ form }) => form);
  return input.nodes.map(({ form }, position) => {
    const partner = forms[position] === form ? position : forms.indexOf(form);
    if (partner >= 0) forms[partner] = undefined;
    return partner;
  });
}

/** For each word of a text, the word in its place in another tree of that text, which may cut it differently. */
export function facingWords(input: Sentence, stored: Sentence): number[] {
  let [start, partner, end] = [0, 0, stored.nodes[0].form.length];
  return input.nodes.map(({ form }) => {
    while (end <= start && partner < stored.nodes.length - 1) end += stored.nodes[++partner].form.length;
    start += form.length;
    return partner;
  });
}

/** The match of a sentence with the example that has its very text. */
export function exactMatch(input: Sentence, example: Example, from: SideIndex): Match {
  const edits = equalWords(input, example[PARTS[from]]).flatMap((partner, position): Edit[] => {
    const { form } = input.nodes[position];
    if (partner < 0) return [];
    return [{ op: 'keep', input: { position, form }, example: { position: partner, form }, cost: 0, costs: {} }];
  });
  return { example: example.id, distance: 0, similarity: 1, edits };
}

/**
 * Accounts for a stored translation that is used whole. `partners` gives, for each input word, the stored word that it
 * equals, or -1. Content words that the example lacks are listed, but cannot be copied into a stored text.
 */
export function accountOfMemory(
  input: Sentence,
  example: Example,
  from: SideIndex,
  partners: readonly number[],
): Account {
  const [source, target] = from ? [example.target, example.source] : [example.source, example.target];
  const linking = linkingOfUnits(example.units.snode, example.source.nodes.length, example.target.nodes.length);
  const [sourceUnits, targetUnits] = from ? [linking[1], linking[0]] : linking;
  const root = target.nodes.findIndex(({ head }) => head === 0);
  const outputOf = membersOf(targetUnits);
  const seen = new Set<number[]>();
  const links = partners.flatMap((partner, word): Link[] => {
    // A content word that is linked to nothing is translated inside the unit of its nearest linked ancestor.
    let above = partner;
    if (isContent(input.nodes[word].upos))
      while (above >= 0 && sourceUnits[above] === UNLINKED) above = source.nodes[above].head - 1;
    const output = above >= 0 ? (outputOf[sourceUnits[above]] ?? []) : partner >= 0 ? [root] : [];
    // One word joins the whole of a unit's output, and the others need only join that.
    const isFirst = !seen.has(output);
    seen.add(output);
    return (isFirst ? output : output.slice(0, 1)).map((position) => [word, position]);
  });
  const origin: Origin = { kind: example.kind, example: example.id };
  const whole = { id: example.id, source: `0-${source.nodes.length}`, target: `0-${target.nodes.length}` };
  return {
    text: target.text,
    size: input.nodes.length,
    grafted: target.nodes.map((word) => ({ ...word, origin })),
    written: target.nodes,
    links,
    parts: [{ example: whole, input: upTo(input.nodes.length), output: upTo(target.nodes.length) }],
    untranslated: input.nodes.filter(({ upos }, word) => partners[word] < 0 && isContent(upos)).map(({ form }) => form),
  };
}
