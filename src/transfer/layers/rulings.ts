/** Which words of the input a higher layer settles, whatever the layers below it say. */
import { Category, frameCategory } from '../../corpus/grammar.js';
import { STEM } from '../../corpus/side.js';
import { CARRIED, CONTENT, NUMBER } from '../../corpus/traits.js';
import { piecesOf, type Stem } from '../examples/pieces.js';
import { Additions } from '../examples/selection.js';
import { isFiled } from '../examples/table/extract.js';
import { correspondence } from '../sources/correspondence.js';
import { fitTemplate } from '../sources/fit.js';
import type { Fragment } from '../sources/source.js';
import { Changes } from './changes.js';
import type { Component } from './component.js';
import { CLEARLY_NEARER, CLOSE, LEAST_SIMILARITY, type Mixture } from './mixture.js';

/** A pronoun or a function word goes with its sentence, so a correction of one reaches only the very similar. */
const SIMILARITY_FOR_MINOR = 0.7;
/** How many of the newest corrections that have a word are read. */
const RECENT = 5;
/** A word is a term if it is translated this predictably. */
const TERM_PREDICTIVENESS = 0.5;
/** The least chance that a bank's own translations of a word are all that it would use, by word class. */
const SURE_OF_NOUN = 0.4;
const SURE_OF_OTHER = 0.6;
/** Corrections change a word if the banks below give it their translation at most this often. */
const UNUSUAL_FOR_NOUN = 0.3;
const UNUSUAL_FOR_OTHER = 0.1;

export interface Ruling {
  by: Component;
  /** The translations that it allows. They all translate the same nuclei. */
  fragments: readonly Fragment[];
  /** Whether it also holds against a fragment that translates the word as part of an idiom. */
  isFirm: boolean;
}

/** Whether a fragment has the words of one of a ruling's translations. */
export function follows({ top, inputs }: Fragment, { fragments }: Ruling): boolean {
  const lemmas = piecesOf(top).map(({ stem }) => stem.lemma);
  return fragments.some(
    (ruled) =>
      ruled.inputs.every((nucleus) => inputs.includes(nucleus)) &&
      piecesOf(ruled.top).every(({ stem }) => lemmas.includes(stem.lemma)),
  );
}

/** Whether a fragment gives a nucleus no word of its own. */
export function isIdiomatic({ top, inputs }: Fragment, nucleus: number): boolean {
  return !piecesOf(top).some(
    ({ isLinked, sources }) => isLinked && sources.length === 1 && inputs[sources[0]] === nucleus,
  );
}

/** Whether a ruling is of a term, which even a lower bank's stored sentence must have. */
export function isOfTerm({ by, fragments: [{ inputs, template, top }] }: Ruling): boolean {
  const nucleus = inputs[template.root];
  const isNoun = staysNoun(by, nucleus, top.stem);
  return isNoun && isContent(by, nucleus) && (by.layer.kind === 'corrections' || by.evidence(nucleus) > 1);
}

function staysNoun({ problem: { input } }: Component, nucleus: number, { category }: Stem): boolean {
  return input.nuclei.isNominal(nucleus) && frameCategory(category) === Category.Noun;
}

function isContent({ problem: { input } }: Component, nucleus: number): boolean {
  return (input.traits[input.nuclei.word[nucleus]] & CONTENT) !== 0;
}

/** How an example translates a nucleus of the input, which is its own `original`. */
interface Usage {
  example: number;
  original: number;
  fragment: Fragment;
}

/** The nuclei that share its translation must be in the input too. */
function usageIn(
  { problem }: Component,
  nucleus: number,
  example: number,
  original: number,
  additions = Additions.Arguments,
): Usage | undefined {
  const { nuclei } = problem.input;
  const { cutter } = problem.direction;
  const { source, group, into } = cutter.pair.load(example);
  const isAlike =
    source.lemma[original] === nuclei.lemma[nucleus] &&
    frameCategory(source.category(original)) === frameCategory(nuclei.category(nucleus)) &&
    source.isTransitive(original) === nuclei.isTransitive(nucleus);
  if (!isAlike || group[original] !== original || into[original] < 0) return undefined;
  const members = [...group.subarray(0, source.size).keys()].filter((member) => group[member] === original);
  const inputs = members.map((member) => nucleus + member - original);
  const isThere = (member: number, index: number): boolean =>
    member === original ||
    (inputs[index] < nuclei.size &&
      nuclei.lemma[inputs[index]] === source.lemma[member] &&
      inputs.includes(nuclei.governor[inputs[index]]));
  const template = members.every(isThere) && cutter.template(members, original, additions, false);
  const fragment = template && fitTemplate(problem, template, inputs, problem.scale.tally());
  return fragment ? { example, original, fragment } : undefined;
}

/** In a layer's examples of at least some similarity. */
function nearUsages(by: Component, nucleus: number, least: number): (Usage & { similarity: number })[] {
  const { input, direction } = by.problem;
  return by.neighbours.flatMap((neighbour) => {
    const { example, similarity } = neighbour;
    if (similarity < least || !isFiled(direction.corpus, example)) return [];
    const partner = correspondence(input.nuclei, direction.cutter.pair.load(example).source, neighbour)[nucleus];
    const usage = partner >= 0 && usageIn(by, nucleus, example, partner);
    return usage ? { ...usage, similarity } : [];
  });
}

/** In the newest corrections that have the word, the newest first. */
function recentUsages(by: Component, nucleus: number): Usage[] {
  const { input, direction, isLive } = by.problem;
  const { source, corpus, cutter } = direction;
  const stem = input.stem[input.nuclei.word[nucleus]];
  const found: Usage[] = [];
  let unread = Math.min(RECENT, direction.lexicon.occurrences(direction.from, stem));
  for (let example = corpus.size - 1, token = source.tokenCount - 1; unread > 0 && token >= 0; token--) {
    while (token < source.starts[example]) example--;
    if (source.field(token, STEM) !== stem) continue;
    unread--;
    if (!isLive(example) || !isFiled(corpus, example)) continue;
    const usage = usageIn(by, nucleus, example, cutter.pair.load(example).source.owner[token - source.starts[example]]);
    if (usage) found.push(usage);
  }
  return found;
}

/** The newest of the nearest corrections decides. A link that may be the aligner's mistake reaches only close sentences. */
function bySimilarity(by: Component, changes: Changes, nucleus: number): Usage | undefined {
  const found = nearUsages(by, nucleus, isContent(by, nucleus) ? LEAST_SIMILARITY : SIMILARITY_FOR_MINOR).filter(
    ({ example, original, similarity }) =>
      similarity >= CLOSE || changes.attestations(example, original) > 0 || changes.areFew(example),
  );
  const nearest = Math.max(...found.map(({ similarity }) => similarity));
  const rivals = found.filter(({ similarity }) => similarity > nearest - CLEARLY_NEARER);
  const [usage] = rivals.sort((a, b) => b.example - a.example);
  // A word that a light edit hangs on it is no accident, so close sentences get that too.
  const isMeant = usage && usage.similarity >= CLOSE && changes.areFew(usage.example);
  return (isMeant && usageIn(by, nucleus, usage.example, usage.original, Additions.All)) || usage;
}

/**
 * A changed term holds in any sentence: a translation that the last two corrections agree on against the banks, or
 * one that is new to them for a noun that they translate predictably. Any other may only be another sense.
 */
function asTerm(by: Component, changes: Changes, nucleus: number): Usage | undefined {
  const [newest, second] = isContent(by, nucleus) ? recentUsages(by, nucleus) : [];
  if (!newest || newest.fragment.template.shift) return undefined;
  const { stem } = newest.fragment.top;
  const links = changes.attestations(newest.example, newest.original);
  const evidence = changes.beyond((each) => each.evidence(nucleus));
  const { nuclei } = by.problem.input;
  const isNoun = staysNoun(by, nucleus, stem);
  const isUnusual = links <= evidence * (isNoun ? UNUSUAL_FOR_NOUN : UNUSUAL_FOR_OTHER);
  if (isUnusual && second?.fragment.top.stem.lemma === stem.lemma) return newest;
  if (!isNoun || links > 0 || !changes.areFew(newest.example)) return undefined;
  const witness = changes.banks.reduce((best, bank) => (bank.evidence(nucleus) > best.evidence(nucleus) ? bank : best));
  const predictiveness = witness.direction.matcher.meanings.predictiveness(witness.input.stem[nuclei.word[nucleus]]);
  return evidence < RECENT || predictiveness >= TERM_PREDICTIVENESS ? newest : undefined;
}

export function rulingOfCorrections(mixture: Mixture, by: Component, nucleus: number): Ruling | undefined {
  const { traits, nuclei } = by.problem.input;
  if (traits[nuclei.word[nucleus]] & (CARRIED | NUMBER) || !by.evidence(nucleus)) return undefined;
  const changes = new Changes(mixture, by);
  const near = bySimilarity(by, changes, nucleus);
  const usage = near ?? asTerm(by, changes, nucleus);
  return usage && { by, fragments: [usage.fragment], isFirm: near !== undefined };
}

/** A bank settles a content word that it has shown its translations of, in its own kind of text or in a close example. */
export function rulingOfBank(
  { host }: Mixture,
  by: Component,
  nucleus: number,
  offered: readonly Fragment[],
): Ruling | undefined {
  const { traits, nuclei } = by.problem.input;
  if (traits[nuclei.word[nucleus]] & (CARRIED | NUMBER) || !isContent(by, nucleus)) return undefined;
  const fragments = offered.filter(({ inputs }) => inputs.length === 1);
  const category = frameCategory(nuclei.category(nucleus));
  const own = fragments.filter(({ template }) => frameCategory(template.originals[0].category) === category);
  const [sightings, distinct] = [by.evidence(nucleus), new Set(own.map(({ top }) => top.stem.lemma)).size];
  const sureness = (by.weight * sightings) / (sightings + distinct);
  const isSettled = distinct > 0 && sureness >= (category === Category.Noun ? SURE_OF_NOUN : SURE_OF_OTHER);
  const isClose = (): boolean =>
    distinct > 0 && by.layer.depth < host.layer.depth && nearUsages(by, nucleus, CLOSE).length > 0;
  return isSettled || isClose() ? { by, fragments, isFirm: false } : undefined;
}
