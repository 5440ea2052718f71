/** The translation of one sentence, or piece of a sentence, with all that a reply says about it. */

import { ascending } from '../base/lists.js';
import { featureNames } from '../corpus/grammar.js';
import { MARKUP } from '../language/nucleus-tree.js';
import type { Wording } from '../text/dress.js';
import { plainForm } from '../text/spelling.js';
import type { Outcome } from '../transfer/outcome.js';
import { linksBetween, type OutputWord } from '../transfer/output/derivation.js';
import type { Linearised } from '../transfer/output/linearise.js';
import type { Edit, Match } from '../tree/edits.js';
import { type Example, type Kind, type Link, PARTS, type SideIndex } from '../tree/example.js';
import { intervalsOf } from '../tree/intervals.js';
import type { Alternative, Graft, Origin, Scores, TargetWord, TermFault } from '../tree/reply.js';
import { isContent, type Sentence, type Word } from '../tree/sentence.js';
import { linkingOfUnits, membersOf, UNLINKED } from '../tree/units.js';

/** A graft, or with no example a copy from the input, by word positions. */
export interface Part extends Pick<Graft, 'kind' | 'features'> {
  example?: { id: string; bank?: string; source: string; target: string };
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
  termFaults?: TermFault[];
  confidence: number;
  matches: Match[];
  alternatives: (Alternative & { wording?: Wording })[];
  scores: Scores;
}

type Account = Pick<Passage, 'text' | 'size' | 'grafted' | 'written' | 'links' | 'parts' | 'untranslated'>;

/** The example that a word of the output was taken from, and the word's position in it. */
export type Tracer = (word: OutputWord) => { id: string; kind: Kind; position: number };

/** The words of each graft, and of each run that has no example: stems before frames, and each from the top of the tree. */
function groupsOf(words: readonly OutputWord[]): number[][] {
  const groups = new Map<unknown, Map<unknown, number[]>>();
  for (const [position, { citation, nucleus }] of words.entries()) {
    // One cut may serve for two nuclei of the input.
    const use = citation?.kind === 'fragment' ? nucleus?.fragment : nucleus;
    const uses = groups.get(citation) ?? new Map<unknown, number[]>();
    groups.set(citation, uses.set(use, [...(uses.get(use) ?? []), position]));
  }
  const depthOf = (position: number): number =>
    words[position].word.head ? 1 + depthOf(words[position].word.head - 1) : 0;
  const rankOf = (group: number[]): number =>
    Math.min(...group.map(depthOf)) + (words[group[0]].citation?.kind === 'punctuation' ? words.length : 0);
  return [...groups.values()].flatMap((uses) => [...uses.values()]).sort((a, b) => rankOf(a) - rankOf(b));
}

function partOf({ problem }: Outcome, words: readonly OutputWord[], output: number[], trace: Tracer): Part {
  const { nuclei } = problem.input;
  const { citation, nucleus } = words[output[0]];
  const linked = [...new Set(output.flatMap((position) => words[position].links))].sort(ascending);
  const input = linked.length || !nucleus ? linked : [nuclei.word[nucleus.framed]];
  if (!citation || !nucleus) return { input, output };
  const tokens = output.map((position) => trace(words[position]).position);
  const example = {
    id: trace(words[output[0]]).id,
    source: intervalsOf(citation.source),
    target: intervalsOf([...new Set(tokens)].sort(ascending)),
  };
  const carried =
    citation.kind === 'frame' ? featureNames(nucleus.framework.frame.features & nuclei.meaning(nucleus.framed)) : [];
  return { example, kind: citation.kind, features: carried.length ? carried : undefined, input, output };
}

/** Accounts for a translation that the search found. */
export function accountOfSearch(outcome: Outcome, { text, nodes, words }: Linearised, trace: Tracer): Account {
  const { input } = outcome.problem;
  const parts = groupsOf(words).map((output) => partOf(outcome, words, output, trace));
  const grafted = words.map((output): TargetWord => {
    if (!output.citation) return { ...output.word, origin: { kind: output.origin as 'copied' | 'generated' } };
    const { kind, id } = trace(output);
    return { ...output.word, origin: { kind, example: id } };
  });
  const untranslated = nodes.filter((_, position) => words[position].isUntranslated).map(({ form }) => form);
  return { text, size: input.size, grafted, written: nodes, links: linksBetween(words), parts, untranslated };
}

/** A passage in which each mention of an example names its bank too. */
export function withBanks(passage: Passage, bankOf: (id: string) => string | undefined): Passage {
  const { grafted, parts, matches } = passage;
  const named = <Mention extends { example: string }>(mention: Mention): Mention => ({
    ...mention,
    bank: bankOf(mention.example),
  });
  return {
    ...passage,
    grafted: grafted.map((word) => ('example' in word.origin ? { ...word, origin: named(word.origin) } : word)),
    parts: parts.map(({ example, ...part }) => ({
      ...part,
      example: example && { ...example, bank: bankOf(example.id) },
    })),
    matches: matches.map(named),
  };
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
  const lengthOf = ({ form, feats }: Word): number => (feats === MARKUP ? 0 : plainForm(form).length);
  let [start, partner, end] = [0, 0, lengthOf(stored.nodes[0])];
  return input.nodes.map((word, position) => {
    if (word.feats === MARKUP && word.form === stored.nodes[position]?.form) return position;
    while (end <= start && partner < stored.nodes.length - 1) end += lengthOf(stored.nodes[++partner]);
    start += lengthOf(word);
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
    parts: [{ example: whole, input: [...input.nodes.keys()], output: [...target.nodes.keys()] }],
    untranslated: input.nodes.filter(({ upos }, word) => partners[word] < 0 && isContent(upos)).map(({ form }) => form),
  };
}
