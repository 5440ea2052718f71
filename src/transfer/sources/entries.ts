/** Offers dictionary and glossary entries, in each category that their headword can have. */
import { mix } from '../../base/hash.js';
import { Category, DEGREE, Feature, frameCategory, PARTICLE, Part, partOf, Zone } from '../../corpus/grammar.js';
import { FORM } from '../../corpus/side.js';
import { GRAMMATICAL } from '../../corpus/traits.js';
import { splitAccelerator } from '../../language/accelerators.js';
import { type Grammar, inZoneOrder } from '../../language/grammar.js';
import type { Occurrence } from '../../terms/termbase.js';
import type { Cutter } from '../examples/cutter.js';
import { NO_SITE, type Piece, type Stem } from '../examples/pieces.js';
import { SHIFTING } from '../examples/selection.js';
import type { Entry, Reader } from '../examples/shelves.js';
import { entryKey } from '../examples/table/keys.js';
import type { Problem } from '../problem.js';
import { S } from '../scoring/scores.js';
import { fitTemplate, headOf, mapPieces } from './fit.js';
import { originalOf, templateOf } from './generated.js';
import { senseChance } from './sense-order.js';
import type { Fragment } from './source.js';

const LONGEST_ENTRY = 8;
const TRIED = 5;
const STARTS_LOWER = /^\p{Ll}/u;
const CAPITALISES_NOUNS = new Set(['de', 'lb']);

interface Headword {
  /** The keys and the stems of its source. */
  forms: number[];
  lemmas: number[];
  /** Its translation, once for each category. */
  readings: Piece[];
  shift: number;
  /** That of `better` or `best`, which have the lemma of `good` and do not translate it. */
  degree: number;
}

/** A glossary term in the input: it must be translated by one of these fragments, or by a larger one with the same stem. */
export interface BoundTerm {
  root: number;
  inputs: readonly number[];
  fragments: Fragment[];
}

function stemsOf({ stem, framework }: Piece, grammar: Grammar | undefined): Stem[] {
  const { words } = framework.frame;
  // With a preposition or a particle, a headword is a set phrase.
  if (words.some(({ part }) => part === Part.Marker)) {
    const all = inZoneOrder(stem.words, words);
    return [
      {
        ...stem,
        category: Category.Adverb,
        words: all.map((word) => ({ ...word, zone: Zone.Stem, part: Math.min(word.part, Part.Stem) })),
      },
    ];
  }
  const categories = grammar && stem.words.length === 1 ? grammar.categories(headOf(stem).token) : [stem.category];
  return categories.map((category) => ({ ...stem, category }));
}

/**
 * A headword keeps its own spelling, whatever the examples prefer. Its first capital is its own too, unless it may only
 * be that of a list which has one for every word.
 */
function asWritten({ pair: { example, sourceSide, targetSide }, types }: Cutter, whole: Piece): Piece {
  const first = targetSide.starts[example];
  const source = sourceSide.text(sourceSide.starts[example], FORM);
  const keepsCapital =
    STARTS_LOWER.test(source) || source === targetSide.text(first, FORM) || CAPITALISES_NOUNS.has(types.language.code);
  return mapPieces(whole, (piece) => {
    const words = piece.stem.words.map((word) => {
      const form = splitAccelerator(targetSide.text(word.origin as number, FORM)).plain;
      const isLowered = word.origin === first && !keepsCapital && word.token.form === form.toLowerCase();
      return form === word.token.form || isLowered ? word : { ...word, token: { ...word.token, form } };
    });
    if (words.every((word, index) => word === piece.stem.words[index])) return piece;
    const stem = { ...piece.stem, words };
    return { ...piece, stem, framework: { ...piece.framework, ownStem: stem } };
  }) as Piece;
}

const HEADWORDS: Reader<Headword> = {
  read(cutter) {
    const { example, source, target, hasFrames } = cutter.pair;
    const { size, key, stem } = source.words;
    const citation = { example, kind: 'fragment', source: Array.from({ length: size }, (_, word) => word) } as const;
    const whole = asWritten(cutter, cutter.whole(citation));
    const readings = stemsOf(whole, hasFrames ? cutter.types.language.grammar : undefined).map((each) => ({
      ...whole,
      stem: each,
    }));
    const shift = target.features[target.root] & ~source.features[source.root] & SHIFTING;
    const degree = source.features[source.root] & DEGREE;
    return { forms: [...key.subarray(0, size)], lemmas: [...stem.subarray(0, size)], readings, shift, degree };
  },
  identity: ({ readings }) =>
    readings.reduce((hash, { stem, dependents }) => mix(mix(hash, stem.lemma), dependents.length), 0),
};

export class Entries {
  readonly terms: BoundTerm[] = [];
  /** The glossary's words in the input, each with the nuclei that it has. */
  readonly occurrences: (Occurrence & { inputs: readonly number[] })[] = [];
  private readonly byRoot = new Map<number, Fragment[]>();

  constructor(private readonly problem: Problem) {
    const { direction, input, isLive } = problem;
    for (const occurrence of direction.termbase?.find(input.sentence.nodes, isLive) ?? []) this.take(occurrence);
    for (let length = direction.hasEntries ? Math.min(input.size, LONGEST_ENTRY) : 0; length > 0; length--)
      for (let start = 0; start + length <= input.size; start++) this.lookUp(start, start + length);
    for (let nucleus = 0; direction.hasEntries && nucleus < input.nuclei.size; nucleus++) this.lookUpPhrasal(nucleus);
  }

  fragmentsAt(nucleus: number): readonly Fragment[] {
    return this.byRoot.get(nucleus) ?? [];
  }

  private take(occurrence: Occurrence): void {
    const { start, end, binding, allowed } = occurrence;
    const { cutter } = this.problem.direction;
    const inputs = this.nucleiIn(start, end);
    this.occurrences.push({ ...occurrence, inputs });
    const root = this.rootOf(inputs);
    if (root === undefined) return;
    const headwords = (binding ? [binding] : allowed).map(({ example }) => {
      cutter.pair.load(example);
      return HEADWORDS.read(cutter, []) as Headword;
    });
    const fragments = this.offer(headwords, inputs, root);
    if (binding && fragments.length) this.terms.push({ root, inputs, fragments });
  }

  /** A term that does not bind here is still a sense, unless it is a name. */
  private lookUp(start: number, end: number): void {
    const { direction, input, isLive } = this.problem;
    const spells = (ids: number[], own: Int32Array): boolean =>
      own.subarray(start, end).every((id, index) => id === ids[index]);
    const hasDegree = ({ degree }: Headword): boolean =>
      !degree || input.features.subarray(start, end).some((features) => features & degree);
    const found = [false, true].flatMap((byForm) =>
      direction.shelves
        .entries(entryKey(input, start, end, byForm), HEADWORDS, TRIED, isLive)
        .filter(({ item }) =>
          byForm ? spells(item.forms, input.key) : spells(item.lemmas, input.stem) && hasDegree(item),
        ),
    );
    const senses = found.filter(
      ({ example }, index) =>
        found.findIndex((other) => other.example === example) === index && !direction.termbase?.isName(example),
    );
    if (senses.length) this.offerSenses(senses, this.nucleiIn(start, end));
  }

  /** A verb whose particle follows its object, as in `turn the light off`. */
  private lookUpPhrasal(particle: number): void {
    const { direction, input, isLive } = this.problem;
    const { nuclei, stem } = input;
    const verb = nuclei.governor[particle];
    if (nuclei.relation(particle) !== PARTICLE || verb < 0 || particle <= verb + 1) return;
    const [first, last] = [nuclei.word[verb], nuclei.word[particle]];
    const senses = direction.shelves
      .entries(entryKey(input, first, first + 1, false, last), HEADWORDS, TRIED, isLive)
      .filter(({ item }) => item.lemmas.join() === [stem[first], stem[last]].join());
    if (senses.length) this.offerSenses(senses, [verb, particle]);
  }

  private offerSenses(senses: readonly Entry<Headword>[], inputs: number[]): void {
    const root = this.rootOf(inputs);
    if (root === undefined) return;
    this.offer(
      senses.map(({ item }) => item),
      inputs,
      root,
      senses.map((sense) => senseChance(sense, senses)),
    );
  }

  private offer(headwords: readonly Headword[], inputs: number[], root: number, chances?: number[]): Fragment[] {
    const fragments = headwords.flatMap((headword, at) =>
      this.fragmentsOf(headword, inputs, root, chances?.[at] ?? 1 / headwords.length),
    );
    this.byRoot.set(root, [...this.fragmentsAt(root), ...fragments]);
    return fragments;
  }

  /** The one of some nuclei that heads the others, if they hang together. */
  private rootOf(inputs: readonly number[]): number | undefined {
    const roots = inputs.filter((nucleus) => !inputs.includes(this.problem.input.nuclei.governor[nucleus]));
    return roots.length === 1 ? roots[0] : undefined;
  }

  /** The nuclei whose stems lie in a run of words; none if it holds only part of one. */
  private nucleiIn(start: number, end: number): number[] {
    const { nuclei, layout, traits, size } = this.problem.input;
    const isCut = (inside: number, outside: number): boolean =>
      outside >= 0 &&
      outside < size &&
      nuclei.owner[inside] === nuclei.owner[outside] &&
      partOf(layout[outside]) <= Part.Stem &&
      partOf(layout[inside]) <= Part.Stem;
    const endsInLightVerb =
      end < size && nuclei.category(nuclei.owner[end]) === Category.Verb && traits[end] & GRAMMATICAL;
    if (isCut(start, start - 1) || (isCut(end - 1, end) && !endsInLightVerb)) return [];
    const found: number[] = [];
    for (let word = start; word < end; word++) if (partOf(layout[word]) === Part.Head) found.push(nuclei.owner[word]);
    return found;
  }

  private fragmentsOf(item: Headword, inputs: number[], root: number, chance: number): Fragment[] {
    const { problem } = this;
    const index = inputs.indexOf(root);
    const shift =
      problem.input.nuclei.features[root] & Feature.Clause ? item.shift & ~problem.input.nuclei.meaning(root) : 0;
    // `Live` for a verb is the verb, though it could be an adjective too.
    const category = frameCategory(problem.input.nuclei.category(root));
    const alike = item.readings.filter(({ stem }) => frameCategory(stem.category) === category);
    return (alike.length ? alike : item.readings).flatMap((reading) => {
      const placed = mapPieces(reading, (piece) => ({ ...piece, site: NO_SITE, sources: [index] })) as Piece;
      const template = templateOf(
        placed,
        inputs.map((nucleus) => originalOf(problem, nucleus)),
        index,
        shift,
      );
      const tally = problem.scale
        .tally()
        .add(S.dictionary, 1)
        .add(S.forward, Math.log(chance))
        .add(S.idioms, inputs.length - 1);
      return fitTemplate(problem, template, inputs, tally) ?? [];
    });
  }
}
