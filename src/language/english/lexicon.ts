/** The lexicon that the build makes from WordNet and compromise. It is read on first use. */

import { readFileSync } from 'node:fs';
import { assetPath } from '../../base/assets.js';
import type { Token } from '../../tree/sentence.js';
import { WordTable } from '../word-table.js';

export const ENTRIES_FILE = 'generated/english-lexicon.bin';
export const IRREGULARS_FILE = 'generated/english-irregulars.json';

/** An entry is one integer. Each field is given as its lowest bit and its width. */
export const FIELDS = {
  // How common the lemma is in each word class: 0 never, 1 rare, 2 in use, 3 common.
  NOUN: [0, 2],
  VERB: [2, 2],
  ADJ: [4, 2],
  ADV: [6, 2],
  PROPN: [8, 2],
  /** The index in `WORD_CLASSES` of its commonest class. */
  usualClass: [10, 3],
  /** WordNet's lexicographer file for its first sense as a noun or name, such as `noun.time`. */
  nounSense: [13, 5],
  /** The complements that it takes as a verb, a bit for each kind. */
  frames: [18, 5],
  uncountable: [23, 1],
  /** Whether it takes `-er` and `-est`. */
  gradable: [24, 1],
  /** Whether it is mostly written with a capital, as `Japanese` is. */
  capitalised: [25, 1],
  /** 2 for a given name, and 1 for a common word that may be one. */
  givenName: [26, 2],
} as const;
/** The bit of `frames` for verbs such as `give`. */
export const TWO_OBJECTS = 1 << 2;
export type Field = keyof typeof FIELDS;

export const WORD_CLASSES = ['NOUN', 'VERB', 'ADJ', 'ADV', 'PROPN'] as const;
export type WordClass = (typeof WORD_CLASSES)[number];

/** The Penn tags of inflected forms, with the class that takes each and its regular ending. */
export const INFLECTED = {
  NNS: { wordClass: 'NOUN', ending: 's' },
  VBZ: { wordClass: 'VERB', ending: 's' },
  VBD: { wordClass: 'VERB', ending: 'ed' },
  VBN: { wordClass: 'VERB', ending: 'ed' },
  VBG: { wordClass: 'VERB', ending: 'ing' },
  JJR: { wordClass: 'ADJ', ending: 'er' },
  JJS: { wordClass: 'ADJ', ending: 'est' },
  RBR: { wordClass: 'ADV', ending: 'er' },
  RBS: { wordClass: 'ADV', ending: 'est' },
} as const;
export type InflectedTag = keyof typeof INFLECTED;

/** A form that the spelling rules do not give. Of several for one lemma and tag, the first is the one to write. */
export type Irregular = [tag: InflectedTag, lemma: string, form: string];

let entries: WordTable | undefined;
let irregulars: { forms: Map<string, string>; lemmas: Map<string, string> } | undefined;

/** A field of a lower-case lemma's entry; 0 for a word that the lexicon lacks. */
export function lookUp(lemma: string, field: Field): number {
  entries ??= new WordTable(new Int32Array(new Uint8Array(readFileSync(assetPath(ENTRIES_FILE))).buffer));
  const [shift, width] = FIELDS[field];
  return ((entries.get(lemma) ?? 0) >> shift) & ((1 << width) - 1);
}

function loadIrregulars(): NonNullable<typeof irregulars> {
  if (irregulars) return irregulars;
  const rows: Irregular[] = JSON.parse(readFileSync(assetPath(IRREGULARS_FILE), 'utf8'));
  irregulars = { forms: new Map(), lemmas: new Map() };
  for (const [tag, lemma, form] of rows.reverse()) {
    irregulars.forms.set(tag + lemma, form);
    irregulars.lemmas.set(tag + form, lemma);
  }
  return irregulars;
}

export function irregularForm(lemma: string, tag: InflectedTag): string | undefined {
  return loadIrregulars().forms.get(tag + lemma);
}

export function irregularLemma(form: string, tag: InflectedTag): string | undefined {
  return loadIrregulars().lemmas.get(tag + form);
}

/** Some of WordNet's lexicographer files. */
export enum NounClass {
  None = 0,
  Artifact = 6,
  Attribute = 7,
  Group = 14,
  Location = 15,
  Motive = 16,
  Person = 18,
  Quantity = 23,
  Time = 28,
}

export const YEAR = /^(?:1\d|20)\d\d$/;

export function nounClass({ lemma, upos, xpos }: Token): NounClass {
  if (upos === 'NUM' && YEAR.test(lemma)) return NounClass.Time;
  if (xpos === 'PRP') return lemma === 'it' ? NounClass.None : NounClass.Person;
  if (upos === 'PROPN' && lookUp(lemma.toLowerCase(), 'givenName') > 1) return NounClass.Person;
  return upos === 'NOUN' || upos === 'PROPN' ? lookUp(lemma.toLowerCase(), 'nounSense') : NounClass.None;
}
