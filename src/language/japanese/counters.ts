/** How a number and its counter sound together, which the dictionary does not say: 一人 is ひとり, and 三本 さんぼん. */
import { isKatakana } from './katakana.js';
import { valueOfNumeral } from './numbers.js';

const DIGITS = ['れい', 'いち', 'に', 'さん', 'よん', 'ご', 'ろく', 'なな', 'はち', 'きゅう'];
const SMALL_UNITS = [
  ['', ''],
  ['十', 'じゅう'],
  ['百', 'ひゃく'],
  ['千', 'せん'],
];
const LARGE_UNITS = ['', 'まん', 'おく', 'ちょう'];
const WHOLE_NUMBER = /^(?:0|[1-9]\d{0,15})$/;
const VAGUE_NUMBERS = new Map([
  ['何', 'なん'],
  ['数', 'すう'],
]);

/** By value, the native numbers that some counters take. */
type Natives = Readonly<Record<string, string>>;
const ONE_AND_TWO: Natives = { 1: 'ひと', 2: 'ふた' };
const THINGS: Natives = {
  ...ONE_AND_TWO,
  3: 'みっ',
  4: 'よっ',
  5: 'いつ',
  6: 'むっ',
  7: 'なな',
  8: 'やっ',
  9: 'ここの',
};
const DAYS: Natives = {
  ...THINGS,
  1: '',
  2: 'ふつ',
  6: 'むい',
  7: 'なの',
  8: 'よう',
  10: 'とお',
  14: 'じゅうよっ',
  20: 'はつ',
  24: 'にじゅうよっ',
};
const NATIVE_COUNTERS = /^(?:晩|箱|組|言|皿|袋|切れ|口|部屋|粒|束|桁|通り|駅|夏|冬|握り|回り)$/;

/** The last digit's other name before some counters. */
const OTHER_NAMES: [counter: RegExp, usual: RegExp, other: string][] = [
  [/^(?:にん|じ(?:かん|はん)?$|ねん|えん)/, /よん$/, 'よ'],
  [/^がつ/, /よん$/, 'し'],
  [/^(?:じ(?:はん)?$|がつ|にち)/, /なな$/, 'しち'],
  [/^(?:じ(?:かん|はん)?$|がつ|にち)/, /きゅう$/, 'く'],
];
/** The ends of numbers that double the first consonant of what follows. Loanwords double it only after ten. */
const DOUBLING: [next: RegExp, end: RegExp][] = [
  [/^[かきくけこはひふへほ]/, /(?<=い|は)ち$|(?<=ろ|[ひびぴ]ゃ)く$|(?<=じゅ)う$/],
  [/^[さしすせそたちつてと]/, /(?<=い|は)ち$|(?<=じゅ)う$/],
  [/^[カキクケコサシスセソタチツテトパピプペポ]/, /(?<=じゅ)う$/],
];
/** These are voiced after ん. Any other that starts with h then starts with p. */
const VOICED = /^[本匹杯票俵遍階軒足百千]/;
const [VOICING_MARK, P_MARK] = ['\u3099', '\u309a'];

const marked = (reading: string, mark: string): string => (reading[0] + mark).normalize() + reading.slice(1);

/** The readings of a number and of the word after it, each changed by the other. */
function assimilated(number: string, form: string, reading: string): [string, string] {
  const start = isKatakana(form) ? form : reading;
  const startsWithH = /^[はひふへほ]/.test(start);
  const end = DOUBLING.find(([next]) => next.test(start))?.[1];
  if (end?.test(number)) return [number.replace(end, 'っ'), startsWithH ? marked(reading, P_MARK) : reading];
  const isNasal = number.endsWith('ん') && (!number.endsWith('よん') || form.startsWith('分'));
  if (isNasal && VOICED.test(form)) return [number, marked(reading, VOICING_MARK)];
  return [number, isNasal && startsWithH ? marked(reading, P_MARK) : reading];
}

function readGroup(digits: string): string {
  const places = [...digits].reverse().map((digit, place) => {
    if (digit === '0') return '';
    const [unit, reading] = SMALL_UNITS[place];
    return digit === '1' && unit ? reading : assimilated(DIGITS[Number(digit)], unit, reading).join('');
  });
  return places.reverse().join('');
}

/** The reading of a whole number in kanji or digits, or of the 何 or 数 that stands for one. */
export function readNumber(form: string): string | undefined {
  const value = /つ$/.test(form) ? undefined : valueOfNumeral(form);
  if (value === undefined || !WHOLE_NUMBER.test(value)) return VAGUE_NUMBERS.get(form);
  const groups = value.split(/(?=(?:\d{4})+$)/).reverse();
  const readings = groups
    .map(readGroup)
    .map((group, unit) => group && assimilated(group, '', LARGE_UNITS[unit]).join(''));
  const reading = readings.reverse().join('') || DIGITS[0];
  // In 数万 the unit stands for itself.
  return /^[万億兆]$/.test(form) ? reading.replace(/^い[ちっ]/, '') : reading;
}

export const takesNativeNumbers = (form: string): boolean => NATIVE_COUNTERS.test(form);

export interface Count {
  number: string;
  /** The number's reading, if the word before has changed it. */
  spoken?: string;
  counter: string;
  /** The counter's reading by itself. */
  reading: string;
  /** The text on either side. */
  before: string;
  after: string;
}

/** The readings of a count that is named by a native word. */
function readNative({ number, counter, reading, before, after }: Count): [string, string] | undefined {
  const value = valueOfNumeral(number) ?? '';
  const named = (natives: Natives, sound: string): [string, string] | undefined =>
    natives[value] ? [natives[value], sound] : undefined;
  if (counter === 'つ') return named(THINGS, counter);
  if (counter === '人') return /^[前称]/.test(after) ? undefined : named(ONE_AND_TWO, 'り');
  if (counter === '日' && value === '1' && /(?:[\d０-９一二三四五六七八九十]|[毎来先今])月の?$/.test(before))
    return ['つい', 'たち'];
  if (/^日[間目]?$/.test(counter)) return named(DAYS, reading.replace('にち', 'か'));
  if (/^[歳才]$/.test(counter)) return number === '二十' ? ['はた', 'ち'] : undefined;
  return takesNativeNumbers(counter)
    ? (named(ONE_AND_TWO, reading) ?? [readNumber(number) as string, reading])
    : undefined;
}

/** The readings of a number and of its counter, if it is a number. */
export function readCount(count: Count): [number: string, counter: string] | undefined {
  const { counter, reading } = count;
  const plain = count.spoken ?? readNumber(count.number);
  if (plain === undefined) return undefined;
  const named = OTHER_NAMES.reduce(
    (number, [counters, usual, other]) => (counters.test(reading) ? number.replace(usual, other) : number),
    plain,
  );
  return readNative(count) ?? assimilated(named, counter, reading);
}
