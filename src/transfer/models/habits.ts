/** How a bank writes its target language: spacing, capitals, and the width and spelling of each word. */

import { hashText, mix } from '../../base/hash.js';
import { withRoom } from '../../base/packed.js';
import { PairTable } from '../../base/pair-table.js';
import type { Corpus } from '../../corpus/corpus.js';
import { Feature } from '../../corpus/grammar.js';
import { FORM, KEY, NO_STRING, type Side, TRAITS } from '../../corpus/side.js';
import { CARRIED, NUMBER, PUNCTUATION } from '../../corpus/traits.js';
import type { Language } from '../../language/language.js';
import { otherSide, type SideIndex } from '../../tree/example.js';
import type { Style } from '../../tree/reply.js';

/** A habit is a yes-or-no question about a situation. Its record is a hash of both, then the counts of no and yes. */
const HABIT = 3;
const BUCKETS = 1 << 14;
const MOST_PROBES = 32;
const SPACE = 1;
const CAPITAL = 2;
const FULL_WIDTH = 3;
const WORD_SPACE = 4;
const COPIES_FIGURES = mix(5, 0);
/** Spacing classes, besides the hashes of single keys. */
const ANY = 0;
const UNSPACED_WORD = 1;
const DIGITS = 2;
const SPACED_WORD = 3;
/** How many sightings the default is worth. */
const DEFAULT_WEIGHT = 0.9;

const UPPER = /^\P{L}*\p{Lu}/u;
const LOWER = /^\P{L}*\p{Ll}/u;
const LETTERS_OR_DIGITS = /^[\p{L}\p{N}](?:.*[\p{L}\p{N}.])?$/u;
const UNSPACED_SCRIPT = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}\u3000-\u303fー]/u;
const ENDS_SENTENCE = /^[.!?。]$/;
const MARKED_NUMBER = /^\d+(?:,\d+)+(?:\.\d+)?$/;
const FULL_WIDTH_OFFSET = 0xfee0;
const FULL_WIDTH_DIGIT = /[０-９]/;
const HUGS_LEFT = /^(?:[.,:;!?%)\]}”’»/…]+|\n["']|n't|'\p{L}+)$/u;
const HUGS_RIGHT = /^(?:[([{“‘«„$£€¥#/"'`]|\p{L}+')$/u;

/** A bank has a register if this share of its sentences are in it. */
const CLEAR_SHARE = 0.85;

/** `registers` counts the plain sentences and the polite ones. */
export type PackedHabits = { records: Int32Array; usualForms: Int32Array; registers: Int32Array };

/** Ordinary words are spaced alike, by script. Marks, clitics and classes each have their own habits. */
function spacingClass(key: string): number {
  if (key.includes("'") || !LETTERS_OR_DIGITS.test(key)) return hashText(key);
  return UNSPACED_SCRIPT.test(key) ? UNSPACED_WORD : /^\d/.test(key) ? DIGITS : SPACED_WORD;
}

const isSpacedScript = (spacing: number): boolean => spacing === DIGITS || spacing === SPACED_WORD;
const wordsHabit = (left: string, right: string): number => mix(mix(WORD_SPACE, hashText(left)), hashText(right));
const caseOf = (text: string): number => (UPPER.test(text) ? 1 : LOWER.test(text) ? 2 : 3);
const spaceHabit = (left: number, right: number): number => mix(mix(SPACE, left), right);
const capitalHabit = (sourceStart: string, lastKey: string): number =>
  mix(mix(CAPITAL, caseOf(sourceStart)), ENDS_SENTENCE.test(lastKey) ? 1 : 0);
const widthHabit = (digits: string): number => mix(FULL_WIDTH, Math.min(2, digits.length));

function recordOf(records: Int32Array, habit: number): number {
  let bucket = habit & (BUCKETS - 1);
  for (
    let probes = 0;
    probes < MOST_PROBES && records[bucket * HABIT] && records[bucket * HABIT] !== (habit | 1);
    probes++
  )
    bucket = (bucket + 1) & (BUCKETS - 1);
  return bucket * HABIT;
}

/** For each key, its commonest form, not counting the first words of sentences. */
function usualFormsOf(side: Side, sentences: number[]): Int32Array {
  const pairs = new PairTable();
  let counts = new Int32Array(0);
  const best = new Int32Array(side.strings.size);
  const forms = new Int32Array(side.strings.size);
  for (const example of sentences) {
    for (let token = side.starts[example] + 1; token < side.starts[example + 1]; token++) {
      const [key, form] = [side.field(token, KEY), side.field(token, FORM)];
      if (form !== key && side.field(token - 1, TRAITS) & PUNCTUATION && UPPER.test(side.strings.text(form))) continue;
      const pair = pairs.intern(key, form);
      counts = withRoom(counts, pair + 1);
      if (++counts[pair] > best[key]) [best[key], forms[key]] = [counts[pair], form];
    }
  }
  return forms;
}

export function learnHabits(corpus: Corpus, from: SideIndex): PackedHabits {
  const [source, target] = [corpus.sides[from], corpus.sides[otherSide(from)]];
  const records = new Int32Array(BUCKETS * HABIT);
  const note = (habit: number, answer: boolean): void => {
    const record = recordOf(records, habit);
    records[record] ||= habit | 1;
    if (records[record] === (habit | 1)) records[record + (answer ? 2 : 1)]++;
  };
  const classes = new Int32Array(target.strings.size);
  const classOf = (token: number): number =>
    (classes[target.field(token, KEY)] ||= spacingClass(target.text(token, KEY)));
  const sentences = corpus.sentences();
  const glued = new PairTable();
  const registers = new Int32Array(2);
  for (const example of sentences) {
    const [first, last] = [target.starts[example], target.starts[example + 1] - 1];
    if (LOWER.test(target.text(first, KEY))) {
      note(
        capitalHabit(source.text(source.starts[example], FORM), target.text(last, KEY)),
        UPPER.test(target.text(first, FORM)),
      );
    }
    for (let token = first; token <= last; token++) {
      if (target.parent[token] < 0 && target.features[token] & Feature.Tensed)
        registers[target.features[token] & Feature.Polite ? 1 : 0]++;
      const number = target.field(token, TRAITS) & NUMBER ? target.text(token, FORM) : '';
      if (/^[\d０-９]/.test(number)) note(widthHabit(number), FULL_WIDTH_DIGIT.test(number));
      if (MARKED_NUMBER.test(number))
        note(
          COPIES_FIGURES,
          source.nodes(example).some(({ form }) => form === number),
        );
      if (token === last) break;
      const [left, right, spaced] = [classOf(token), classOf(token + 1), target.spaced[token] === 1];
      if (isSpacedScript(left) && isSpacedScript(right)) {
        const [leftKey, rightKey] = [target.field(token, KEY), target.field(token + 1, KEY)];
        if (!spaced) glued.intern(leftKey, rightKey);
        if (glued.find(leftKey, rightKey) >= 0)
          note(wordsHabit(target.text(token, KEY), target.text(token + 1, KEY)), spaced);
      }
      note(spaceHabit(left, right), spaced);
      note(spaceHabit(left, ANY), spaced);
      note(spaceHabit(ANY, right), spaced);
    }
  }
  return { records, usualForms: usualFormsOf(target, sentences), registers };
}

export class Habits {
  constructor(
    private readonly packed: PackedHabits,
    private readonly language: Language,
    private readonly below?: Habits,
  ) {}

  /** These habits, with another bank's wherever this one shows little. */
  over(below: Habits): Habits {
    return below.packed === this.packed ? this : new Habits(this.packed, this.language, below);
  }

  /** Whether any of the bank's sentences has a register at all. */
  get hasRegister(): boolean {
    return this.packed.registers.some(Boolean);
  }

  /** The register of nearly all the bank's sentences, if there is one. */
  get style(): Style | undefined {
    const [plain, polite] = this.packed.registers;
    return Math.max(plain, polite) < CLEAR_SHARE * (plain + polite) ? undefined : polite >= plain ? 'polite' : 'plain';
  }

  /** Whether it leaves the marks in a number as the source has them, whatever its language's convention. */
  get copiesFigures(): boolean {
    return this.share(COPIES_FIGURES, false) > CLEAR_SHARE;
  }

  /** Whether a space goes between words with these keys. */
  spaces(left: string, right: string): boolean {
    const [leftClass, rightClass] = [spacingClass(left), spacingClass(right)];
    const bothLatin = isSpacedScript(leftClass) && isSpacedScript(rightClass);
    // Two words of a spaced script run together only where the bank has those very two do so, as in "cannot".
    if (bothLatin) return this.share(wordsHabit(left, right), true) > 0.5;
    const after = this.share(spaceHabit(leftClass, ANY), this.language.spaced && !HUGS_RIGHT.test(left));
    const before = this.share(spaceHabit(ANY, rightClass), this.language.spaced && !HUGS_LEFT.test(right));
    return this.share(spaceHabit(leftClass, rightClass), Math.min(after, before) > 0.5) > 0.5;
  }

  /** Whether a translation starts with a capital, given its source's first word and its own last key. */
  capitalises(sourceStart: string, lastKey: string): boolean {
    const usual = UPPER.test(sourceStart) || (!LOWER.test(sourceStart) && ENDS_SENTENCE.test(lastKey));
    return this.share(capitalHabit(sourceStart, lastKey), usual) > 0.5;
  }

  /** A number in the width in which the bank writes numbers as long. */
  digits(number: string): string {
    if (this.share(widthHabit(number), false) <= 0.5) return number;
    return number.replace(/[\d,.]/g, (digit) => String.fromCharCode(digit.charCodeAt(0) + FULL_WIDTH_OFFSET));
  }

  /** The form that a token's key usually has, if the bank has it inside a sentence. */
  usualForm(side: Side, token: number): string | undefined {
    const form = side.field(token, TRAITS) & CARRIED ? NO_STRING : this.packed.usualForms[side.field(token, KEY)];
    return form ? side.strings.text(form) : undefined;
  }

  private share(habit: number, usual: boolean): number {
    const { records } = this.packed;
    const record = recordOf(records, habit);
    const [no, yes] = records[record] === (habit | 1) ? [records[record + 1], records[record + 2]] : [0, 0];
    return (yes + (this.below?.share(habit, usual) ?? Number(usual)) * DEFAULT_WEIGHT) / (no + yes + DEFAULT_WEIGHT);
  }
}
