/** Evaluation on a bank's own examples, and on banks of growing size. The same bank always gives the same samples. */

import type { Bank } from '../bank/bank.js';
import { InputError } from '../base/errors.js';
import { seededRandom, shuffled } from '../base/hash.js';
import { type Example, PARTS, type SideName } from '../tree/example.js';
import type { Assessment } from './assess.js';
import { assessAll, type EvaluateOptions, evaluate, type Plan, planOf } from './evaluate.js';
import { type Evaluation, score } from './scoring.js';
import { withSubset } from './subset.js';
import { mergeRepeats, type TestSentence, testSentenceOf, textOf } from './test-set.js';

/** Each sentence costs a whole import when they are left out singly, so larger banks are cut into folds. */
export const MOST_LEFT_OUT_SINGLY = 50;
export const FOLDS = 10;
export const DEFAULT_SAMPLE = 2000;
const CURVE_POINTS = 7;
const SEED = 1;

export interface HeldOutOptions extends EvaluateOptions {
  /** Test at most this many of the bank's source sentences. */
  sample?: number;
  /** Leave out one in this many at a time. */
  folds?: number;
}

export interface HeldOutEvaluation extends Evaluation {
  /** The bank's different source sentences, how many were tested, the most left out at once, and the banks built. */
  heldOut: { sources: number; tested: number; atOnce: number; banks: number };
}

export interface CurveStep {
  /** Examples in the bank. */
  size: number;
  evaluation: Evaluation;
}

/** A bank's examples by their source, which are always left out together: one would give the other away. */
class Sources {
  /** In random order. */
  readonly texts: string[];
  private readonly part: SideName;

  constructor(
    private readonly bank: Bank,
    private readonly from: string,
  ) {
    this.part = PARTS[bank.sideOf(from)];
    const distinct = new Set<string>();
    for (const example of bank.examples()) if (example.kind === 'example') distinct.add(this.of(example));
    const texts = [...distinct];
    if (texts.length < 2) throw new InputError('the bank needs at least two examples with different sources');
    this.texts = Array.from(shuffled(texts.length, seededRandom(SEED)), (index) => texts[index]);
  }

  of(example: Example): string {
    return example[this.part].text;
  }

  /** In the order of import. */
  tests(texts: readonly string[]): TestSentence[] {
    const wanted = new Set(texts);
    const tests: TestSentence[] = [];
    for (const example of this.bank.examples()) {
      if (example.kind === 'example' && wanted.has(this.of(example))) tests.push(testSentenceOf(example, this.from));
    }
    return mergeRepeats(tests);
  }
}

/** Translates the bank's own sentences, each with a bank that is built again without it. */
export async function leaveOneOut(bank: Bank, options: HeldOutOptions): Promise<HeldOutEvaluation> {
  const plan = planOf(bank, options);
  const sources = new Sources(bank, plan.from);
  const { length } = sources.texts;
  const { sample = DEFAULT_SAMPLE, folds = length > MOST_LEFT_OUT_SINGLY ? FOLDS : length } = options;
  if (!(sample >= 1 && folds >= 2)) throw new InputError('the sample must be at least 1, and the folds at least 2');
  const tested = sources.texts.slice(0, sample);
  const atOnce = Math.min(tested.length, Math.ceil(length / folds));
  const banks = Math.ceil(tested.length / atOnce);
  const sentences = sources.tests(tested);
  const assessments = new Map<TestSentence, Assessment>();
  for (let fold = 0; fold < banks; fold++) {
    plan.onProgress?.(fold, banks);
    const out = new Set(tested.slice(fold * atOnce, (fold + 1) * atOnce));
    const tests = sentences.filter(({ input }) => out.has(textOf(input)));
    const keeps = (example: Example): boolean => !out.has(sources.of(example));
    const found = await withSubset(bank, keeps, plan.threads, (subset) => assessAll(subset, tests, quiet(plan)));
    for (const [index, test] of tests.entries()) assessments.set(test, found[index]);
  }
  const inOrder = sentences.map((sentence) => assessments.get(sentence) as Assessment);
  return { ...score(sentences, inOrder, plan), heldOut: { sources: length, tested: tested.length, atOnce, banks } };
}

const quiet = (plan: Plan): Plan => ({ ...plan, onProgress: undefined });

/** Scores nested random parts of a bank, each twice the one before. Without `sentences`, it holds some of its own out. */
export async function learningCurve(
  bank: Bank,
  sentences: readonly TestSentence[] | undefined,
  options: HeldOutOptions,
): Promise<CurveStep[]> {
  const plan = planOf(bank, options);
  const sources = new Sources(bank, plan.from);
  const { sample = DEFAULT_SAMPLE, folds = FOLDS } = options;
  const held = sentences ? 0 : Math.min(sample, Math.ceil(sources.texts.length / folds));
  const tests = sentences ?? sources.tests(sources.texts.slice(0, held));
  const rest = sources.texts.slice(held);
  const halvings = Array.from({ length: CURVE_POINTS }, (_, times) => Math.ceil(rest.length / 2 ** times));
  const sizes = [...new Set(halvings)].reverse();
  const whole = sizes.reduce((sum, size) => sum + size, 0);
  const steps: CurveStep[] = [];
  let done = 0;
  for (const size of sizes) {
    plan.onProgress?.(done, whole);
    const measure = async (subset: Bank): Promise<CurveStep> => ({
      size: subset.info().counts.example,
      evaluation: await evaluate(subset, tests, quiet(plan)),
    });
    const kept = new Set(rest.slice(0, size));
    const keeps = (example: Example): boolean => kept.has(sources.of(example));
    steps.push(await (size === sources.texts.length ? measure(bank) : withSubset(bank, keeps, plan.threads, measure)));
    done += size;
  }
  return steps;
}
