/** Unfolds a tree of nuclei into output words, each with its head, its origin and its links. */

import { Part } from '../../corpus/grammar.js';
import { wordsOf } from '../../corpus/nuclei.js';
import { CONTENT, NEGATION } from '../../corpus/traits.js';
import type { NucleusWord } from '../../language/grammar.js';
import type { Link } from '../../tree/example.js';
import { type Word, wordOf } from '../../tree/sentence.js';
import type { Citation } from '../examples/pieces.js';
import type { Problem } from '../problem.js';
import type { Nucleus, Phrase } from '../search/phrase.js';
import { attach } from './arcs.js';

export interface OutputWord {
  /** Its `head` counts from 1 among the output words. */
  word: Word;
  key: string;
  traits: number;
  origin: 'example' | 'copied' | 'generated';
  /** What it was written from, and in which nucleus. */
  source?: NucleusWord;
  nucleus?: Nucleus;
  /** Where its example was cut, if it has one. */
  citation?: Citation;
  /** The input word that it copies. */
  copies?: number;
  isUntranslated: boolean;
  /** The input words that it translates. */
  links: number[];
}

/** The input words of some nuclei that have one of some parts. */
const inputWords = ({ input }: Problem, nuclei: readonly number[], first: Part, last: Part): number[] =>
  wordsOf(input.nuclei, nuclei, first, last);

/** A stem is linked to stems, a marker to markers and an auxiliary to auxiliaries. An article stands for nothing. */
function linksOf(problem: Problem, nucleus: Nucleus, { part, copies, token }: NucleusWord, traits: number): number[] {
  const { sources, framed, absorbed, translates } = nucleus;
  const { input } = problem;
  const isArticle = (word: number): boolean => input.sentence.nodes[word].upos === 'DET';
  if (copies !== undefined) return [copies];
  if (part <= Part.Stem) {
    if (translates === 'stem') return inputWords(problem, sources, Part.Head, Part.Stem);
    if (translates === 'nothing') return inputWords(problem, sources.slice(1), Part.Head, Part.Stem);
    const inflection = inputWords(problem, [framed], Part.Inflection, Part.Inflection);
    const kin = inflection.filter((word) => isArticle(word) === (token.upos === 'DET'));
    return kin.length ? kin : inputWords(problem, [framed], Part.Marker, Part.Marker);
  }
  const own = inputWords(problem, [framed], part, part);
  if (part === Part.Punctuation) {
    const isLast = nucleus.words.at(-1)?.token === token;
    return isLast && own.length && own[own.length - 1] > input.nuclei.word[framed] ? own.slice(-1) : [];
  }
  if (absorbed >= 0 && (token.upos === 'DET' || !own.length || part === Part.Marker))
    return inputWords(problem, [absorbed], Part.Head, Part.Stem);
  if (part === Part.Marker) return own;
  return token.upos === 'DET'
    ? []
    : own.filter((word) => !isArticle(word) && !((input.traits[word] ^ traits) & NEGATION));
}

/** Every content word of the input is linked: one that its fragment only implies joins the stem that accounts for it. */
function linkImplied({ input }: Problem, words: OutputWord[]): void {
  const { nuclei } = input;
  const linked = new Set(words.flatMap(({ links }) => links));
  for (let word = 0; word < input.size; word++) {
    if (linked.has(word) || !(input.traits[word] & CONTENT)) continue;
    let host: OutputWord | undefined;
    for (let above = nuclei.owner[word]; above >= 0 && !host; above = nuclei.governor[above])
      host = words.find(
        ({ nucleus, source }) =>
          source?.part === Part.Head && (nucleus?.sources.includes(above) || nucleus?.absorbed === above),
      );
    (host ?? words[0]).links.push(word);
  }
}

export function derive(problem: Problem, top: Phrase): OutputWord[] {
  const { types } = problem.direction.cutter;
  const words: OutputWord[] = [];
  const positions = new Map<Phrase, number[]>();
  const unfold = (phrase: Phrase): void => {
    const { nucleus } = phrase;
    const own: number[] = [];
    positions.set(phrase, own);
    phrase.walk((index) => {
      const source = nucleus.words[index];
      const { key, traits } = types.of(source);
      const { citation } =
        source.part <= Part.Stem ? nucleus.stem : source.part === Part.Punctuation ? nucleus.marks : nucleus.framework;
      const origin =
        source.copies !== undefined ? 'copied' : source.origin !== undefined && citation ? 'example' : 'generated';
      own.push(words.length);
      words.push({
        word: wordOf(source.token, 0, source.deprel),
        key,
        traits,
        origin,
        source,
        nucleus,
        citation: origin === 'example' ? citation : undefined,
        copies: source.copies,
        isUntranslated:
          nucleus.stem.isUntranslated === true &&
          source.part <= Part.Stem &&
          (source.part === Part.Head || source.copies !== undefined),
        links: linksOf(problem, nucleus, source, traits),
      });
    }, unfold);
  };
  unfold(top);
  attach(top, positions, words);
  linkImplied(problem, words);
  return words;
}

export function linksBetween(words: readonly OutputWord[]): Link[] {
  return words.flatMap(({ links }, position) => links.map((word): Link => [word, position]));
}
