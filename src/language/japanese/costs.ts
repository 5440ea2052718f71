/** IPADIC's costs come from newspapers, which seldom have 昨日本を or 古くない. These mend the readings that it gets wrong. */
import type { Entry } from './lexicon.js';
import { isRelativeTime } from './times.js';

/** What is added to the cost of the words with some tags. */
interface CostCorrection {
  tags: RegExp;
  cost: number;
}

const STEP = 3000;
const SURNAME: CostCorrection = { tags: /人名-姓$/, cost: -2 * STEP };
const TIME: CostCorrection = { tags: /副詞可能|代名詞/, cost: -STEP };
const NO_WORD: CostCorrection = { tags: /^/, cost: 2 * STEP };
const NO_NOUN: CostCorrection = { tags: /^[名副]詞/, cost: 2 * STEP };
const NO_SUFFIX: CostCorrection = { tags: /^名詞-接尾/, cost: 2 * STEP };
export const NO_CORRECTIONS: readonly CostCorrection[] = [];

const TIME_SUFFIXES = '中度末分版頃号';
const TIME_STARTS = '昨今毎来先去明い';
const [DENIED, DENIAL_LENGTH] = [/^は?(?:ありませ|な[いか])/, 5];
/** What follows the だけ of いただける, and never the particle. */
const POTENTIAL = /^(?:ま[すせし]|る|れば)/;
/** Before these, 十分 is ten minutes and not `enough`. */
const [DURATION, DURATION_LENGTH] = [/^(?:かか[らりるっ]|ほど|[くぐ]らい|[前後間]|遅れ|以[内上])/, 3];
const [HONORIFIC, HONORIFIC_STARTS] = [/^(?:さん|氏(?!名)|くん|君|先生|教授)/, 'さ氏く君先教'];

function bySpelling(run: string, from: number, to: number): CostCorrection | undefined {
  const last = run[to - 1];
  if (last === 'け' && to - from === 2 && run[from] === 'だ' && POTENTIAL.test(run.slice(to, to + 2))) return NO_WORD;
  if (last === '分' && run.slice(from, to) === '十分' && DURATION.test(run.slice(to, to + DURATION_LENGTH)))
    return NO_WORD;
  if (last === 'く') return DENIED.test(run.slice(to, to + DENIAL_LENGTH)) ? NO_NOUN : undefined;
  if (to - from === 1) {
    const followsTime = from > 1 && TIME_STARTS.includes(run[from - 2]) && isRelativeTime(run.slice(from - 2, from));
    return followsTime && !TIME_SUFFIXES.includes(last) ? NO_SUFFIX : undefined;
  }
  const form = TIME_STARTS.includes(run[from]) ? run.slice(from, to) : '';
  return form && form !== '今日' && isRelativeTime(form) ? TIME : undefined;
}

/** For the words that are spelt from `from` to `to` in a run of text. The first that fits a word counts. */
export function correctionsFor(run: string, from: number, to: number): readonly CostCorrection[] {
  const own = bySpelling(run, from, to);
  const others = own ? [own] : NO_CORRECTIONS;
  const isHonoured = to < run.length && HONORIFIC_STARTS.includes(run[to]) && HONORIFIC.test(run.slice(to, to + 3));
  return isHonoured ? [SURNAME, ...others] : others;
}

export const extraCostOf = ({ tag }: Entry, corrections: readonly CostCorrection[]): number =>
  corrections.find(({ tags }) => tags.test(tag))?.cost ?? 0;
