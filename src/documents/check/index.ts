/** Reviews a translated catalogue or a memory. */
import type { Bank } from '../../bank/bank.js';
import type { Langs } from '../../formats/languages.js';
import { MAX_SIDE_LENGTH } from '../../tree/validate.js';
import { carriedFaults } from './carried.js';
import { type Entry, readEntries } from './entries.js';
import type { Fault } from './fault.js';
import { negationFaults } from './negation.js';
import { numberFaults } from './numbers.js';
import { omissionFaults, usualRatio } from './omissions.js';
import { Prose } from './prose.js';

export interface CheckOptions {
  /** Its terms must be kept. */
  bank?: Bank;
  /** The source's and the target's, for a file that does not say them. By default they are the bank's. */
  langs?: Langs;
  encoding?: string;
  /** In characters, for entries that have no limit of their own. */
  maxLength?: number;
}

export interface FileFault extends Fault {
  source: string;
  target: string;
  line?: number;
}

export interface CheckResult {
  entries: number;
  /** In the file's order. */
  faults: FileFault[];
}

const INLINE_CODE = /<\/?g\d+>|<x\d+\/>/g;

function lengthFaults({ target }: Entry, limit = Infinity): Fault[] {
  const { length } = [...target.replace(INLINE_CODE, '').normalize()];
  return length > limit
    ? [{ kind: 'length', message: `the translation has ${length} characters, and may have ${limit}` }]
    : [];
}

function termFaults({ source, target, langs: [from, to] }: Entry, bank: Bank | undefined): Fault[] {
  return (bank?.termFaults(source, target, { from, to }) ?? []).map(({ message }) => ({ kind: 'term', message }));
}

/** Returns a function that is given each entry in turn, and tells whether its source was translated otherwise before. */
function consistency(): (entry: Entry) => Fault[] {
  const firsts = new Map<string, Entry>();
  return (entry) => {
    const key = JSON.stringify([entry.source.trim(), entry.context ?? '']);
    const first = firsts.get(key) ?? entry;
    firsts.set(key, first);
    if (first.target.trim() === entry.target.trim()) return [];
    return [
      {
        kind: 'inconsistency',
        message: `the same source is "${first.target}"${first.line ? ` at line ${first.line}` : ''}`,
      },
    ];
  };
}

export async function checkFile(file: string, options: CheckOptions = {}): Promise<CheckResult> {
  const entries = await readEntries(file, options, options.bank?.langs);
  const sidesOf = ({ source, target, langs }: Entry): [Prose, Prose] => [
    new Prose(source, langs[0]),
    new Prose(target, langs[1]),
  ];
  const ratio = usualRatio(entries.map(sidesOf));
  const inconsistencies = consistency();
  const meaningFaults = (entry: Entry): Fault[] => {
    if (Math.max(entry.source.length, entry.target.length) > MAX_SIDE_LENGTH) return [];
    const sides = sidesOf(entry);
    return [
      ...numberFaults(...sides),
      ...negationFaults(...sides),
      ...termFaults(entry, options.bank),
      ...omissionFaults(sides, ratio),
    ];
  };
  const faultsOf = (entry: Entry): Fault[] => {
    if (!entry.target.trim()) return [{ kind: 'omission', message: 'there is no translation' }];
    return [
      ...(entry.carried ?? carriedFaults(entry.source, entry.target)),
      ...meaningFaults(entry),
      ...lengthFaults(entry, entry.maxLength ?? options.maxLength),
      ...inconsistencies(entry),
    ];
  };
  const faults = entries.flatMap((entry) => {
    const { source, target, line } = entry;
    return faultsOf(entry).map(({ kind, message }) => ({ kind, source, target, message, line }));
  });
  return { entries: entries.length, faults };
}
