/** How far apart two words are in meaning, by their most specific common abstraction (Sumita and Iida 1991). */
import type { ThesaurusEntry } from '../tree/example.js';
import * as format from './wordnet-table.js';
import { conceptOfKey, NUMBER_KEY, PERSON_KEY, type WordnetTable, wordnetTable, wordOfEntry } from './wordnet-table.js';

// V8 folds a module's own constants into loops, but not imported ones.
const { MAX_CLASSES, TOP_LEVEL } = format;
const { CLASS_SHIFT, HAS_NEXT, MAX_RARITY, NODE_SHIFT, RARITY_SHIFT } = format.SENSE;

export const NO_CONCEPT = -1;

/** Each step of a sense's rarity moves the distance this share of the way to 1. */
const RARITY_COST = 0.01;

const PARTS_OF_SPEECH = new Map<string, format.PartOfSpeech>([
  ['NOUN', 'n'],
  ['PROPN', 'n'],
  ['VERB', 'v'],
  ['ADJ', 'a'],
]);

const PERSONAL_PRONOUN =
  /^(?:i|me|my|we|us|our|you|your|he|him|his|she|her|they|them|their|whom?|\w+sel(?<!itsel)(?:f|ves)|(?:some|any|every|no ?)(?:one|body))$/;

interface UserConcept {
  path: string[];
  /** The built-in concept of the most specific class name that WordNet knows. */
  anchor: number;
}

const userKey = (lang: string, lemma: string): string => `${lang}\t${lemma.toLowerCase()}`;

/** Concepts are numbered alike by every thesaurus made from the same entries. */
export class Thesaurus {
  private readonly table: WordnetTable = wordnetTable();
  /** The user's concepts are numbered from here, after the built-in ones. */
  private readonly firstUserConcept = this.table.senses.length;
  private readonly userConcepts: UserConcept[] = [];
  private readonly userWords = new Map<string, number>();
  /** The level at which two broad classes meet, which settles most pairs of senses without climbing. */
  private readonly classLevels = new Uint8Array(MAX_CLASSES * MAX_CLASSES);

  /** Of several entries for one word, the last counts. */
  constructor(userEntries: readonly ThesaurusEntry[] = []) {
    for (let a = 0; a < MAX_CLASSES; a++) {
      for (let b = 0; b < MAX_CLASSES; b++) this.classLevels[a * MAX_CLASSES + b] = this.meetingLevel(a, b);
    }
    const numbers = new Map<string, number>();
    for (const entry of userEntries) {
      const path = entry.path.split('/').flatMap((name) => name.trim() || []);
      const key = path.join('/');
      if (!numbers.has(key)) {
        const anchors = path.map((name) => this.classNamed(name));
        const anchor = anchors.findLast((concept) => concept !== NO_CONCEPT) ?? NO_CONCEPT;
        numbers.set(key, this.firstUserConcept + this.userConcepts.push({ path, anchor }) - 1);
      }
      this.userWords.set(userKey(entry.lang, entry.lemma), numbers.get(key) as number);
    }
  }

  /** The user's concept for a word, else the built-in one, else `NO_CONCEPT`. */
  conceptOf(lang: string, lemma: string, upos: string): number {
    const own = this.userWords.size ? this.userWords.get(userKey(lang, lemma)) : undefined;
    if (own !== undefined) return own;
    if (upos === 'NUM') return conceptOfKey(this.table, NUMBER_KEY);
    if (lang !== 'en') return NO_CONCEPT;
    if (upos === 'PRON' && PERSONAL_PRONOUN.test(lemma.toLowerCase())) return conceptOfKey(this.table, PERSON_KEY);
    const part = PARTS_OF_SPEECH.get(upos);
    if (!part) return NO_CONCEPT;
    const concept = this.wordnetConcept(part, lemma, upos === 'PROPN');
    if (concept !== NO_CONCEPT || !lemma.includes(' ')) return concept;
    // A phrase that WordNet lacks is a kind of its head.
    const words = lemma.split(' ');
    return this.wordnetConcept(part, words[part === 'v' ? 0 : words.length - 1], upos === 'PROPN');
  }

  /** From 0 for the same concept to 1 for unrelated ones, and 1 when either is `NO_CONCEPT`. */
  distance(a: number, b: number): number {
    if (a < 0 || b < 0) return 1;
    if (a === b) return 0;
    if (a >= this.firstUserConcept || b >= this.firstUserConcept) return this.userDistance(a, b);
    const { senses } = this.table;
    let closeness = 0;
    for (let i = a, hasNextA = HAS_NEXT as number; hasNextA; i++) {
      const senseA = senses[i];
      const classA = (senseA >> CLASS_SHIFT) & (MAX_CLASSES - 1);
      hasNextA = senseA & HAS_NEXT;
      for (let j = b, hasNextB = HAS_NEXT as number; hasNextB; j++) {
        const senseB = senses[j];
        const classB = (senseB >> CLASS_SHIFT) & (MAX_CLASSES - 1);
        hasNextB = senseB & HAS_NEXT;
        const level =
          classA === classB
            ? this.meetingLevel(senseA >> NODE_SHIFT, senseB >> NODE_SHIFT)
            : this.classLevels[classA * MAX_CLASSES + classB];
        const rarity = ((senseA >> RARITY_SHIFT) & MAX_RARITY) + ((senseB >> RARITY_SHIFT) & MAX_RARITY);
        closeness = Math.max(closeness, (TOP_LEVEL - level) * (1 - rarity * RARITY_COST));
      }
    }
    return 1 - closeness / TOP_LEVEL;
  }

  /** The classes of a concept's commonest sense, from the most general down to itself. */
  pathOf(concept: number): string[] {
    if (concept < 0) return [];
    if (concept >= this.firstUserConcept) return [...this.userConcepts[concept - this.firstUserConcept].path];
    const { senses, parents, names } = this.table;
    const path: string[] = [];
    for (let node = senses[concept] >> NODE_SHIFT; node; node = parents[node]) {
      const name = wordOfEntry(this.table, names[node]);
      if (name !== path[0]) path.unshift(name);
    }
    return path;
  }

  /** Whether a concept is in a class, which is named in lower case: one of the user's, or one of WordNet's nouns. */
  isA(concept: number, name: string): boolean {
    if (concept < 0) return false;
    if (concept >= this.firstUserConcept) {
      const { path, anchor } = this.userConcepts[concept - this.firstUserConcept];
      return `/${path.join('/')}/`.toLowerCase().includes(`/${name}/`) || this.isA(anchor, name);
    }
    const { senses, parents } = this.table;
    const nodesOf = (first: number): number[] => [
      senses[first] >> NODE_SHIFT,
      ...(senses[first] & HAS_NEXT ? nodesOf(first + 1) : []),
    ];
    const named = this.classNamed(name);
    const classes = named === NO_CONCEPT ? [] : nodesOf(named);
    for (let node = nodesOf(concept)[0]; node; node = parents[node]) if (classes.includes(node)) return true;
    return false;
  }

  private meetingLevel(nodeA: number, nodeB: number): number {
    if (nodeA === nodeB) return 0;
    const { parents, levels } = this.table;
    let a = nodeA;
    let b = nodeB;
    while (a !== b) {
      if (a > b) a = parents[a];
      else b = parents[b];
    }
    return levels[a];
  }

  private userDistance(a: number, b: number): number {
    const userA = a < this.firstUserConcept ? undefined : this.userConcepts[a - this.firstUserConcept];
    const userB = b < this.firstUserConcept ? undefined : this.userConcepts[b - this.firstUserConcept];
    if (!userA || !userB) return this.distance(userA?.anchor ?? a, userB?.anchor ?? b);
    let shared = 0;
    while (shared < userA.path.length && userA.path[shared] === userB.path[shared]) shared++;
    return 1 - shared / Math.max(userA.path.length, userB.path.length);
  }

  private classNamed(name: string): number {
    return this.wordnetConcept('n', name.replaceAll('_', ' '), false);
  }

  /** WordNet keeps `China` and `china` apart, so the likelier spelling is tried first. */
  private wordnetConcept(part: format.PartOfSpeech, lemma: string, isName: boolean): number {
    const lower = lemma.toLowerCase();
    const likeliest = isName ? (lemma === lower ? titleCased(lower) : lemma) : lower;
    for (const spelling of new Set([likeliest, lemma, titleCased(lower), lower, lemma.toUpperCase()])) {
      const concept = conceptOfKey(this.table, part + spelling);
      if (concept !== NO_CONCEPT) return concept;
    }
    return NO_CONCEPT;
  }
}

function titleCased(words: string): string {
  return words.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** WordNet's one-word nouns, verbs and adjectives, each once, commonest first. Names have their capitals. */
export function wordnetLemmas(): Iterable<string> {
  const table = wordnetTable();
  const byCount: string[][] = [];
  for (const [entry, count] of table.counts.entries()) {
    const word = wordOfEntry(table, entry);
    if (table.concepts[entry] === NO_CONCEPT || !/^[A-Za-z]+$/.test(word)) continue;
    byCount[count] ??= [];
    byCount[count].push(word);
  }
  return new Set(byCount.reverse().flat());
}
