/** Offers dictionary and glossary entries, in each category that their headword can have. */
import { mix } from '../../base/hash.js';
import { GLOSSARY } from '../../corpus/corpus.js';
import { Category, Feature, frameCategory, Part, partOf, Zone } from '../../corpus/grammar.js';
import { GRAMMATICAL } from '../../corpus/traits.js';
import type { Grammar } from '../../language/grammar.js';
import type { Piece, Stem } from '../examples/pieces.js';
import { SHIFTING } from '../examples/selection.js';
import type { Entry, Reader } from '../examples/shelves.js';
import { entryKey } from '../examples/table/keys.js';
import type { Problem } from '../problem.js';
import { S } from '../scoring/scores.js';
import { fitTemplate, headOf, mapPieces } from './fit.js';
import { originalOf, templateOf } from './generated.js';
import type { Fragment } from './source.js';

const LONGEST_ENTRY = 8;
const TRIED = 5;

interface Headword {
  /** The keys and the stems of its source. */
  forms: number[];
  lemmas: number[];
  /** Its translation, once for each category. */
  readings: Piece[];
  shift: number;
}

/** A glossary term in the input: it must be translated by one of these fragments, or by a larger one with the same stem. */
export interface Term {
  root: number;
  inputs: readonly number[];
  fragments: Fragment[];
}

function stemsOf({ stem, framework }: Piece, grammar: Grammar | undefined): Stem[] {
  const { words } = framework.frame;
  // With a preposition or a particle, a headword is a set phrase.
  if (words.some(({ part }) => part === Part.Marker)) {
    const all = [...stem.words, ...words].sort((a, b) => a.zone - b.zone);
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

const HEADWORDS: Reader<Headword> = {
  read(cutter) {
    const { example, source, target, hasFrames } = cutter.pair;
    const { size, key, stem } = source.words;
    const whole = cutter.whole({ example, kind: 'fragment', source: Array.from({ length: size }, (_, word) => word) });
    const readings = stemsOf(whole, hasFrames ? cutter.types.language.grammar : undefined).map((each) => ({
      ...whole,
      stem: each,
    }));
    const shift = target.features[target.root] & ~source.features[source.root] & SHIFTING;
    return { forms: [...key.subarray(0, size)], lemmas: [...stem.subarray(0, size)], readings, shift };
  },
  identity: ({ readings }) =>
    readings.reduce((hash, { stem, dependents }) => mix(mix(hash, stem.lemma), dependents.length), 0),
};

export class Entries {
  readonly terms: Term[] = [];
  private readonly byRoot = new Map<number, Fragment[]>();

  constructor(private readonly problem: Problem) {
    const { size } = problem.input;
    // Longer ones first, since a term gives way to a longer one.
    for (let length = problem.direction.hasEntries ? Math.min(size, LONGEST_ENTRY) : 0; length > 0; length--)
      for (let start = 0; start + length <= size; start++) this.lookUp(start, start + length);
  }

  fragmentsAt(nucleus: number): readonly Fragment[] {
    return this.byRoot.get(nucleus) ?? [];
  }

  private lookUp(start: number, end: number): void {
    const { direction, input, isLive } = this.problem;
    const spells = (ids: number[], own: Int32Array): boolean =>
      own.subarray(start, end).every((id, index) => id === ids[index]);
    const found = [false, true].flatMap((byForm) =>
      direction.shelves
        .entries(entryKey(input, start, end, byForm), HEADWORDS, TRIED, isLive)
        .filter(({ item }) => (byForm ? spells(item.forms, input.key) : spells(item.lemmas, input.stem))),
    );
    const inputs = found.length ? this.nucleiIn(start, end) : [];
    const roots = inputs.filter((nucleus) => !inputs.includes(input.nuclei.governor[nucleus]));
    if (roots.length !== 1) return;
    const entries = found.filter(
      ({ example }, index) => found.findIndex((other) => other.example === example) === index,
    );
    const offers = entries.map((entry) => ({
      entry,
      fragments: this.fragmentsOf(entry, inputs, roots[0], entries.length),
    }));
    this.byRoot.set(roots[0], [...this.fragmentsAt(roots[0]), ...offers.flatMap(({ fragments }) => fragments)]);
    if (this.terms.some((term) => term.inputs.some((nucleus) => inputs.includes(nucleus)))) return;
    const [newest] = offers
      .filter(({ entry }) => direction.corpus.kinds[entry.example] === GLOSSARY)
      .map(({ entry, fragments }) => ({ entry, fragments: fragments.filter((fragment) => this.fitsClass(fragment)) }))
      .filter(({ fragments }) => fragments.length)
      .sort((a, b) => b.entry.example - a.entry.example);
    if (newest) this.terms.push({ root: roots[0], inputs, fragments: newest.fragments });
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

  private fragmentsOf({ item }: Entry<Headword>, inputs: number[], root: number, senses: number): Fragment[] {
    const { problem } = this;
    const index = inputs.indexOf(root);
    const shift =
      problem.input.nuclei.features[root] & Feature.Clause ? item.shift & ~problem.input.nuclei.meaning(root) : 0;
    // `Live` for a verb is the verb, though it could be an adjective too.
    const category = frameCategory(problem.input.nuclei.category(root));
    const alike = item.readings.filter(({ stem }) => frameCategory(stem.category) === category);
    return (alike.length ? alike : item.readings).flatMap((reading) => {
      const placed = mapPieces(reading, (piece) => ({ ...piece, site: -1, sources: [index] })) as Piece;
      const template = templateOf(
        placed,
        inputs.map((nucleus) => originalOf(problem, nucleus)),
        index,
        shift,
      );
      const tally = problem.scale
        .tally()
        .add(S.dictionary, 1)
        .add(S.forward, -Math.log(senses))
        .add(S.idioms, inputs.length - 1);
      return fitTemplate(problem, template, inputs, tally) ?? [];
    });
  }

  /** A noun does not translate a verb that is only spelt like it. */
  private fitsClass({ top, inputs }: Fragment): boolean {
    const { input, direction } = this.problem;
    if (inputs.length > 1 || !direction.grammar) return true;
    const isVerb = (category: Category): boolean => frameCategory(category) === Category.Verb;
    return isVerb(top.stem.category) === isVerb(input.nuclei.category(inputs[0])) || !direction.sourceLanguage.spaced;
  }
}
