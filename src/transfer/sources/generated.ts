/** Translations that need no example: numbers by their value, loanwords by their sound, and copies. */

import { Category, Feature, Flag, frameCategory, Part, Person } from '../../corpus/grammar.js';
import { wordsOf } from '../../corpus/nuclei.js';
import { CARRIED, NUMBER } from '../../corpus/traits.js';
import { LARGEST_PLAIN_NUMBER, MONTH, normalised, numberStyle } from '../../language/describe.js';
import type { Language } from '../../language/language.js';
import { monthWords } from '../../language/months.js';
import { categoryOfClass } from '../../language/nucleus-tree.js';
import { opaqueKind } from '../../language/placeholders.js';
import { figuresOf, valueIn, valueToken, writeValue } from '../../language/values.js';
import { isContent, type Token } from '../../tree/sentence.js';
import { originalIn } from '../examples/cutter.js';
import { NO_MARKS, type Original, type Piece, type Stem, type Template } from '../examples/pieces.js';
import { asPiece, asStem } from '../examples/shapes.js';
import type { Problem } from '../problem.js';
import { measureRepetition } from '../scoring/meaning.js';
import { S } from '../scoring/scores.js';
import { isOrdinal } from './fit.js';
import type { Fragment } from './source.js';

const LETTER = /\p{L}/u;
/** A smaller number may be a year. */
const LEAST_GROUPED = 10_000;

/** An input nucleus as the original of a template that has no example. */
export function originalOf({ input: { nuclei } }: Problem, nucleus: number): Original {
  return originalIn(nuclei, nucleus, true);
}

/** A template for a piece that translates some input nuclei as one, in whatever frame. */
export function templateOf(top: Piece, originals: Original[], root: number, shift = 0): Template {
  const own = asPiece({ ...top, site: 0, sources: [root, ...[...originals.keys()].filter((index) => index !== root)] });
  return {
    top: own,
    originals,
    root,
    slots: [],
    hasOwnFrame: false,
    needsOwnFrame: false,
    shift,
    isNominalised: false,
    isStree: false,
    governor: 0,
    forwardCost: 0,
    backwardCost: 0,
  };
}

function stemWords({ input }: Problem, nucleus: number): number[] {
  return wordsOf(input.nuclei, [nucleus], Part.Head, Part.Stem);
}

/** The word that gives a nucleus a value, as a number or a placeholder has; -1 if it has none. */
export function valuedWord(problem: Problem, nucleus: number): number {
  return stemWords(problem, nucleus).find((word) => problem.input.descriptions[word].value) ?? -1;
}

function copyOf(problem: Problem, nucleus: number): Stem {
  const { input, direction } = problem;
  const { nuclei, sentence, traits } = input;
  const head = nuclei.word[nucleus];
  // The する of 認識する only makes it a verb.
  const positions = stemWords(problem, nucleus).filter(
    (word) => word !== head + 1 || sentence.nodes[word].upos !== 'AUX',
  );
  const tokens = positions.map((word): Token => {
    const { form, lemma, upos } = sentence.nodes[word];
    const isFigure = traits[word] & CARRIED && !opaqueKind(form);
    return { form: isFigure ? normalised(form) : form, lemma, upos };
  });
  const own = tokens[positions.indexOf(head)];
  const category = nuclei.category(nucleus);
  const isAdjective = category === Category.Adjective || category === Category.AdjectivalNoun;
  const fitted =
    isAdjective && direction.grammar ? direction.grammar.categories({ ...own, form: '', lemma: '' })[0] : category;
  const isUntranslated = positions.some(
    (word, index) => !(traits[word] & CARRIED) && (isContent(tokens[index].upos) || LETTER.test(tokens[index].form)),
  );
  const stem = direction.writer.stemOf(
    tokens,
    fitted === Category.Copula ? Category.Verb : fitted,
    positions.indexOf(head),
  );
  const words = stem.words.map((word, index) => direction.cutter.types.uniform({ ...word, copies: positions[index] }));
  return { ...stem, words, flags: nuclei.layout[nucleus] & (Flag.Asks | Flag.Denies), isCopied: true, isUntranslated };
}

/** `1.2 million` and 120万 are each written as the other; so are `20,000` and 2万. */
function roundNumber(value: string, language: Language): Token {
  const figures = Number(value) >= LEAST_GROUPED ? figuresOf(language.code) : undefined;
  const [numeral] = language.numerals(value);
  const form = figures?.shorten(value) ?? figures?.write(value, true) ?? numeral.form;
  return { ...numeral, form, lemma: form };
}

/** A number is copied, unless its marks would mean something else in the target. */
function inFigures(problem: Problem, nucleus: number, word: number): Stem {
  const { input, direction } = problem;
  const { nodes } = input.sentence;
  const [{ value }, form] = [input.descriptions[word], normalised(nodes[word].form)];
  const copy = copyOf(problem, nucleus);
  const [from, to] = /\d[.,]\d/.test(form)
    ? [direction.sourceLanguage, direction.targetLanguage].map(({ code }) => figuresOf(code))
    : [];
  // `Section 4.2` is no fraction.
  const isLabel = form === value && /^(?:NOUN|PROPN)$/.test(nodes[word - 1]?.upos) && nodes[word + 1]?.upos !== 'NOUN';
  if (!from || !to || from.decimalMark === to.decimalMark || isLabel || direction.models.habits.copiesFigures)
    return copy;
  const [numeral] = direction.targetLanguage.numerals(value);
  return direction.writer.stemOf([{ ...numeral, form: to.write(value, form.length > value.length) }], Category.Numeral);
}

/** The stems with a nucleus's value. Figures stay figures and words stay words, but small numbers may change. */
export function byValue(problem: Problem, nucleus: number, model?: string): Stem[] {
  const { input, direction } = problem;
  const { targetLanguage: language, writer } = direction;
  const word = valuedWord(problem, nucleus);
  if (word < 0) return [];
  const { inflection, traits } = input.descriptions[word];
  const whole = valueIn(input.sentence.nodes[word]);
  if (whole) {
    const form = whole.kind === 'Figures' ? undefined : writeValue(whole, language, model);
    const token = valueToken({ form: form ?? '' }, whole);
    return [form ? writer.stemOf([token], categoryOfClass(token.upos)) : copyOf(problem, nucleus)];
  }
  const currency = traits & (CARRIED | NUMBER) ? undefined : input.descriptions[word].value;
  if (currency) {
    const name = language.currencies?.[currency];
    return name ? [writer.stemOf([{ form: name, lemma: name, upos: 'NOUN' }], Category.Noun)] : [];
  }
  const long = input.longNumbers.get(input.nuclei.word[nucleus]);
  const value = long ?? input.descriptions[word].value;
  const isSeveral =
    !long && stemWords(problem, nucleus).some((other) => other !== word && input.traits[other] & CARRIED);
  if (!(traits & NUMBER) || isSeveral) return [copyOf(problem, nucleus)];
  if (inflection === MONTH) {
    const tokens = monthWords(value, language);
    return tokens.length ? [writer.stemOf(tokens, tokens.length > 1 ? Category.Noun : Category.Name)] : [];
  }
  const stemOf = (tokens: Token[]): Stem =>
    writer.stemOf(tokens, tokens[0].upos === 'ADJ' ? Category.Adjective : Category.Numeral);
  const numerals = language.numerals(value);
  if (traits & CARRIED && !long) {
    const isPlain = !LETTER.test(input.sentence.nodes[word].form);
    const ordinals = numerals.filter(
      (numeral) => numberStyle(numeral) === 'figures ordinal' && Number(value) < LEAST_GROUPED,
    );
    return [
      isPlain ? inFigures(problem, nucleus, word) : stemOf([roundNumber(value, language)]),
      ...ordinals.map((ordinal) => stemOf([ordinal])),
    ];
  }
  const words = inflection.startsWith('figures') ? [] : language.numberWords(value);
  if (long && !words.length) return [stemOf([roundNumber(value, language)])];
  const figures =
    words.length && Number(value) > LARGEST_PLAIN_NUMBER
      ? []
      : numerals.filter(({ form }) => form === normalised(form));
  return [...figures.map((numeral) => [numeral]), ...words].map(stemOf);
}

/** A loanword's spelling on strong evidence; else the word in the target's script, listed as untranslated. */
function bySound(problem: Problem, nucleus: number): Stem | undefined {
  const { input, direction } = problem;
  const { sourceLanguage, targetLanguage, models, writer } = direction;
  const tokens = stemWords(problem, nucleus).map((position) => input.sentence.nodes[position]);
  const category = input.nuclei.category(nucleus);
  // A verb's other words only make it a verb.
  const form = (category === Category.Verb ? tokens.slice(0, 1) : tokens).map((token) => token.form).join('');
  const word = form === tokens[0].form ? tokens[0] : { ...tokens[0], form, lemma: form };
  const romanised = targetLanguage.spaced ? sourceLanguage.romanise?.(word) : undefined;
  if (!romanised) return undefined;
  const isName = category === Category.Name;
  const spelling = sourceLanguage.soundKey?.(word.form) ? models.loanwords.spell(word.form, isName) : undefined;
  const spelt = spelling ?? (isName ? romanised.replace(/\b\p{L}/gu, (letter) => letter.toUpperCase()) : romanised);
  const fitted = category === Category.AdjectivalNoun ? Category.Adjective : category;
  return { ...writer.stemOf([{ form: spelt, lemma: spelt, upos: word.upos }], fitted), isUntranslated: !spelling };
}

function fragmentOf(problem: Problem, nucleus: number, made: Stem): Fragment {
  const stem = asStem(made);
  const framework = problem.direction.writer.bare('dep', stem);
  const piece = {
    stem,
    framework,
    marks: NO_MARKS,
    dependents: [],
    site: 0,
    sources: [0],
    isLinked: true,
    isTwin: false,
    isBound: false,
  };
  const template = templateOf(piece, [originalOf(problem, nucleus)], 0);
  const measure = problem.scale.tally().add(stem.isUntranslated ? S.copied : S.generated, 1);
  if (frameCategory(stem.category) === frameCategory(problem.input.nuclei.category(nucleus)))
    measure.add(S.sameClass, 1);
  if (stem.person) measureRepetition(problem, nucleus, measure);
  return { template, top: template.top, inputs: [nucleus], keepsFrame: false, measure };
}

/** What can be made for a nucleus. One that `isTranslated` by examples is neither guessed at nor copied. */
export function generate(problem: Problem, nucleus: number, isTranslated: boolean): Fragment[] {
  if (problem.isPartial) return [];
  const { input, direction } = problem;
  const { nuclei } = input;
  const stems = byValue(problem, nucleus).filter(
    (stem) => !(nuclei.features[nucleus] & Feature.Cardinal && isOrdinal(stem)),
  );
  const person = nuclei.pronounPerson(nucleus);
  if (person && person !== Person.Thing && direction.grammar) stems.push(direction.writer.pronoun(person));
  if (!stems.length && !isTranslated) stems.push(bySound(problem, nucleus) ?? copyOf(problem, nucleus));
  else if (!stems.length && stemWords(problem, nucleus).every((word) => input.isLiteral(word)))
    stems.push({ ...copyOf(problem, nucleus), isUntranslated: false });
  return stems.map((stem) => fragmentOf(problem, nucleus, stem));
}
