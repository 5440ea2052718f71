/** How Japanese writes dates, times, era years and tenths. */
import { DAY, dateOf, type Notation, timeOf, type Value } from '../values.js';
import { valueOfNumeral } from './numbers.js';

/** The year before each era's first. */
const ERAS: Record<string, number> = { 明治: 1867, 大正: 1911, 昭和: 1925, 平成: 1988, 令和: 2018 };
const SMALL = String.raw`(?:\d{1,2}|[一二三四五六七八九十]{1,3})`;
const ERA_YEAR = `(?<era>${Object.keys(ERAS).join('|')})(?<count>元|${SMALL})`;
const ALONE = String.raw`(?<![\d.,〇一二三四五六七八九十百千万])`;
const YEAR = String.raw`(?:${ERA_YEAR}|${ALONE}(?<year>[12]\d{3}))年の?`;
const MONTH = String.raw`${ALONE}(?<month>\d{1,2})月`;
const HALF = '(?<half>午[前後])の?';

const numberOf = (numeral: string | undefined): number => Number(valueOfNumeral(numeral ?? '') ?? 0);

function yearOf({ era, count, year }: Partial<Record<string, string>>): number | undefined {
  return era ? ERAS[era] + (numberOf(count) || 1) : Number(year) || undefined;
}

const readTime: Notation[1] = ({ half, hour, minute, halfPast }) =>
  timeOf(
    numberOf(hour) || (half ? 12 : 0),
    halfPast ? 30 : numberOf(minute),
    half ? (half === '午前' ? 'am' : 'pm') : undefined,
  );

const ROWS: [string, Notation[1]][] = [
  [
    `(?:${YEAR})?${MONTH}(?:${DAY}日(?![間目]))?`,
    (groups) => dateOf(yearOf(groups), Number(groups.month), Number(groups.day) || undefined),
  ],
  [`${ERA_YEAR}(?=年)`, (groups) => String(yearOf(groups))],
  [String.raw`(?:${HALF})?${ALONE}(?<hour>\d{1,2})時(?:(?<minute>\d{1,2})分(?![前間])|(?<halfPast>半))`, readTime],
  [String.raw`${HALF}(?<hour>\d{1,2})(?:時(?![間\d])|:(?<minute>\d\d))`, readTime],
  [
    `${ALONE}(?<tenths>${SMALL})割(?![合りれるっ])(?:(?<hundredths>${SMALL})分)?`,
    ({ tenths, hundredths }) => ({ kind: 'Share', text: String(10 * numberOf(tenths) + numberOf(hundredths)) }),
  ],
];

export const notations = ROWS.map(([source, read]): Notation => [new RegExp(source, 'g'), read]);

export const standIns = { Date: '月曜日', Month: '月曜日', Time: '正午', Share: '半分' };

export function writeValue({ kind, text }: Value): string | undefined {
  if (kind === 'Range') return text.replace('-', '〜');
  if (kind !== 'Time') return undefined;
  const [hour, minute, half] = text.split(/[: ]/);
  const clock = half ? `${half === 'am' ? '午前' : '午後'}${Number(hour) % 12}` : hour;
  return `${clock}時${Number(minute) ? `${Number(minute)}分` : ''}`;
}
