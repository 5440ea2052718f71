/** Dates as people and spreadsheets write them, as ISO 8601. */

/** Which comes first in a date such as 03/04/2024. */
export type DateOrder = 'day' | 'month';

const ISO = /^\d{4}-\d\d-\d\d(?:T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?)?$/;
/** As in TMX. */
const COMPACT = /^(\d{4})(\d\d)(\d\d)(?:T?(\d\d)(\d\d)(\d\d)Z?)?$/;
const TIME =
  /(?:T|\b)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*(?:([ap])\.?m\.?)?\s*(Z|UTC|GMT)?\s*(?:([+-]\d\d):?(\d\d))?$/i;
/** A spreadsheet's count of days, between 1954 and 2091. */
const SERIAL = /^[2-6]\d{4}(?:[.,]\d+)?$/;
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);
const DAY = 86_400_000;
const MONTHS = 12;
/** Years of two digits from this one on are of the 1900s, as in POSIX. */
const CENTURY_PIVOT = 69;
/** A month's name, or enough of it. */
const WORD = /\p{L}{3,}/gu;
const MAX_LENGTH = 80;

const padded = (value: number | string): string => String(value).padStart(2, '0');

function calendarDate(year: string, month: number | string, day: string): string | undefined {
  const century = year.length > 2 ? '' : Number(year) < CENTURY_PIVOT ? '20' : '19';
  const date = `${century}${year}-${padded(month)}-${padded(day)}`;
  // The parser lets 30 February run over into March.
  return ISO.test(date) && new Date(date).getUTCDate() === Number(day) ? date : undefined;
}

const monthNames = new Map<string, string[]>();

function monthNamed(word: string, langs: readonly string[]): number | undefined {
  for (const lang of ['en', ...langs]) {
    const format = (month: number): string =>
      new Date(2000, month).toLocaleDateString(lang, { day: 'numeric', month: 'long' }).toLowerCase();
    const names = monthNames.get(lang) ?? Array.from({ length: MONTHS }, (_, month) => format(month));
    monthNames.set(lang, names);
    const found = names.flatMap((name, month) => (` ${name}`.includes(` ${word}`) ? [month + 1] : []));
    if (found.length === 1) return found[0];
  }
  return undefined;
}

type Readings = Record<DateOrder, string | undefined>;

const either = (date: string | undefined): Readings => ({ day: date, month: date });

function dayReadings(text: string, langs: readonly string[]): Readings {
  const [a = '', b, c, surplus] = text.match(/\d+/g) ?? [];
  const words = text.toLowerCase().match(WORD) ?? [];
  // The last, since a weekday comes first and `mar` may be Tuesday.
  const month = words.map((word) => monthNamed(word, langs)).findLast(Boolean);
  const isYear = a.length === 4;
  if (surplus || !a || (month && c)) return either(undefined);
  if (month) return either(isYear ? calendarDate(a, month, b ?? '1') : b && calendarDate(b, month, a));
  if (isYear) return either(calendarDate(a, b ?? 1, c ?? '1'));
  if (!c) return either(undefined);
  const day = calendarDate(c, b, a);
  // No country writes the month first with full stops.
  return /^\d+\./.test(text) && day ? either(day) : { day, month: calendarDate(c, a, b) };
}

/** What a text means if the day comes before the month, and if after. `langs` are those in which it may name a month. */
export function dateReadings(written: string, langs: readonly string[] = []): Readings {
  const text = written.normalize('NFKC').trim();
  if (text.length > MAX_LENGTH) return either(undefined);
  if (ISO.test(text) && !Number.isNaN(Date.parse(text))) return either(text);
  if (SERIAL.test(text)) {
    const time = new Date(SERIAL_EPOCH + Number(text.replace(',', '.')) * DAY).toISOString();
    return either(time.replace(/T00:00:00.000Z|\.\d+Z/, ''));
  }
  const spaced = text.replace(COMPACT, (_, year, month, day, ...time) =>
    time[0] ? `${year}-${month}-${day} ${time.slice(0, 3).join(':')}Z` : `${year}-${month}-${day}`,
  );
  const [clock = '', hour, minute, second = '00', half, utc, zoneHours, zoneMinutes] = TIME.exec(spaced) ?? [];
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hour;
  const zone = zoneHours ? `${zoneHours}:${zoneMinutes}` : utc ? 'Z' : '';
  const time = clock && `T${padded(hours)}:${minute}:${second}${zone}`;
  const timed = (date?: string): string | undefined =>
    date && !Number.isNaN(Date.parse(date + time)) ? date + time : undefined;
  const { day, month } = dayReadings(spaced.slice(0, spaced.length - clock.length), langs);
  return { day: timed(day), month: timed(month) };
}

/** The date that a text can only mean. */
export function plainDate(text: string | undefined): string | undefined {
  const { day, month } = dateReadings(text ?? '');
  return day && month && day !== month ? undefined : (day ?? month);
}
