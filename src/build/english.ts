/** Compiles English's lexicon from WordNet and compromise, so that neither is loaded at run time. */

import { writeFileSync } from 'node:fs';
import nlp from 'compromise/two';
import { assetPath } from '../base/assets.js';
import { sum } from '../base/lists.js';
import {
  ENTRIES_FILE,
  FIELDS,
  type Field,
  INFLECTED,
  type InflectedTag,
  IRREGULARS_FILE,
  type Irregular,
  NounClass,
  WORD_CLASSES,
  type WordClass,
} from '../language/english/lexicon.js';
import { addEnding } from '../language/english/spelling.js';
import { WordTable } from '../language/word-table.js';
import * as listed from './english-irregulars.js';
import { countGlossWords, readUsages, type Usage } from './english-wordnet.js';

/** The parts of compromise's model and methods that are used here; the package leaves them untyped. */
interface Model {
  one: { lexicon: Record<string, string | string[]> };
  two: { switches: Record<string, string>; uncountable: Record<string, boolean> };
}
interface Transform {
  noun: { toPlural(lemma: string, model: Model): string };
  verb: { conjugate(lemma: string, model: Model): { Gerund: string } };
}

const model = nlp.model() as Model;
const { transform } = (nlp.methods() as { two: { transform: Transform } }).two;

const COMPROMISE_CLASSES: [tags: RegExp, wordClass: WordClass, nounSense?: number][] = [
  [/Name$/, 'PROPN', NounClass.Person],
  [/^(?:City|Country|Region|Place)/, 'PROPN', NounClass.Location],
  [/^(?:Organization|ProperNoun)/, 'PROPN'],
  [/^(?:Singular|Uncountable|Actor)/, 'NOUN'],
  [/^Infinitive/, 'VERB'],
  [/^Adjective/, 'ADJ'],
];
/** The least counts of a rare word, a word in use and a common one. */
const FREQUENCY_STEPS = [0.1, 1, 12];

/** compromise knows given names and recent words that WordNet lacks. */
function addCompromiseWords(usages: Map<string, Usage>): void {
  for (const [word, tags] of Object.entries(model.one.lexicon)) {
    const [, wordClass, nounSense = 0] = COMPROMISE_CLASSES.find(([pattern]) => pattern.test(String(tags))) ?? [];
    if (!wordClass || !/^[a-z]+$/.test(word)) continue;
    const usage = usages.get(word) ?? { counts: {}, capitals: 0, nounSense, frames: 0 };
    usage.counts[wordClass] ??= FREQUENCY_STEPS[0];
    if (nounSense) usage.counts.PROPN = Math.max(usage.counts.PROPN ?? 0, FREQUENCY_STEPS[1]);
    usages.set(word, usage);
  }
}

type Attested = (form: string) => number;

function isGradable(lemma: string, { counts }: Usage, attested: Attested): boolean {
  if (!counts.ADJ && !counts.ADV) return false;
  if (listed.DEGREES.some(([base]) => base === lemma)) return true;
  const comparative = addEnding(lemma, 'er');
  const isShort = /^[^aeiou]*[aeiou]+[^aeiou]*(?:e|y|ow)?$/.test(lemma);
  if (isShort && model.one.lexicon[comparative] === 'Comparative') return true;
  return attested(addEnding(lemma, 'est')) > 0 && attested(comparative) > 0;
}

function entryOf(lemma: string, usage: Usage, attested: Attested): number {
  const counts = WORD_CLASSES.map((wordClass) => usage.counts[wordClass] ?? 0);
  const [NOUN, VERB, ADJ, ADV, PROPN] = counts.map((count) => FREQUENCY_STEPS.filter((step) => count >= step).length);
  const values: Record<Field, number> = {
    ...{ NOUN, VERB, ADJ, ADV, PROPN },
    usualClass: counts.indexOf(Math.max(...counts)),
    nounSense: usage.nounSense,
    frames: usage.frames,
    uncountable: Number(Object.hasOwn(model.two.uncountable, lemma) && !attested(addEnding(lemma, 's'))),
    gradable: Number(isGradable(lemma, usage, attested)),
    givenName: /(?:Male|Female|First)Name/.test(String(model.one.lexicon[lemma]))
      ? 2
      : Number(/^Person\|/.test(model.two.switches[lemma])),
    capitalised: Number(2 * usage.capitals > sum(counts)),
  };
  return Object.entries(FIELDS).reduce((entry, [field, [shift]]) => entry | (values[field as Field] << shift), 0);
}

function listedForms(usages: Map<string, Usage>): Irregular[] {
  const forms: Irregular[] = [];
  const add = (tag: InflectedTag, lemma: string, spellings: string, prefix = ''): void => {
    for (const form of spellings.split('/')) forms.push([tag, prefix + lemma, prefix + form]);
  };
  for (const prefix of listed.VERB_PREFIXES) {
    const exists = ([base]: string[]): boolean =>
      Boolean(usages.get(prefix + base)?.counts.VERB) && !listed.LOOKALIKES.has(prefix + base);
    for (const [base, past = base, participle = past] of listed.VERBS.filter(exists)) {
      add('VBD', base, past, prefix);
      add('VBN', base, participle, prefix);
    }
    for (const [base, form] of listed.THIRD_PERSONS.filter(exists)) add('VBZ', base, form, prefix);
  }
  for (const [base, form] of listed.GERUNDS) add('VBG', base, form);
  for (const [base, plural = base] of listed.PLURALS) add('NNS', base, plural);
  for (const [base, comparative, superlative] of listed.DEGREES) {
    const isAdverb = base === 'well' || base === 'badly';
    add(isAdverb ? 'RBR' : 'JJR', base, comparative);
    add(isAdverb ? 'RBS' : 'JJS', base, superlative);
  }
  return forms;
}

const UNSTRESSED = /(?:[ea][lrt]|[ie]d|ut|ur)$/;

/** Stress decides whether a longer verb doubles its consonant: the glosses show it, or else compromise guesses. */
function doubledForms(lemma: string, attested: Attested): Irregular[] {
  if (!/(?:[^aeiou]|qu)[aeiou][bcdglmnprt]$/.test(lemma)) return [];
  const stem = lemma + (lemma.endsWith('c') ? 'k' : lemma.at(-1));
  const uses = (base: string): number => attested(`${base}ed`) + attested(`${base}ing`);
  const isGuessed = !UNSTRESSED.test(lemma) && transform.verb.conjugate(lemma, model).Gerund === `${stem}ing`;
  const doubles = uses(stem) - uses(lemma) || Number(isGuessed);
  if (doubles <= 0) return [];
  return (['VBD', 'VBN', 'VBG'] as const).map((tag) => [tag, lemma, stem + INFLECTED[tag].ending]);
}

function pluralForms(lemma: string, attested: Attested): Irregular[] {
  if (lemma.endsWith('man') && !listed.NOT_MEN.test(lemma)) return [['NNS', lemma, `${lemma.slice(0, -2)}en`]];
  const plural = transform.noun.toPlural(lemma, model);
  return plural !== lemma && attested(plural) > attested(addEnding(lemma, 's')) ? [['NNS', lemma, plural]] : [];
}

function irregularsOf(usages: Map<string, Usage>, attested: Attested): Irregular[] {
  const forms = listedForms(usages);
  const settled = new Set(forms.map(([tag, lemma]) => tag + lemma));
  const derived = [...usages].flatMap(([lemma, { counts }]) => [
    ...(counts.VERB ? doubledForms(lemma, attested) : []),
    ...(counts.NOUN ? pluralForms(lemma, attested) : []),
  ]);
  const isNew = ([tag, lemma, form]: Irregular): boolean =>
    !settled.has(tag + lemma) && form !== addEnding(lemma, INFLECTED[tag].ending);
  return [...forms, ...derived.filter(isNew)];
}

export function build(): void {
  const usages = readUsages();
  addCompromiseWords(usages);
  const glossWords = countGlossWords();
  const attested: Attested = (form) => glossWords.get(form) ?? 0;
  const entries = WordTable.of(Array.from(usages, ([lemma, usage]) => [lemma, entryOf(lemma, usage, attested)]));
  writeFileSync(assetPath(ENTRIES_FILE), entries.cells);
  writeFileSync(assetPath(IRREGULARS_FILE), JSON.stringify(irregularsOf(usages, attested)));
}
