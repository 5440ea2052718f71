/** Requests in Grew's syntax over a bank's linked trees. */
import { runInNewContext } from 'node:vm';
import type { Bank } from '../bank/bank.js';
import { InputError } from '../base/errors.js';
import { PairGraph } from '../query/graph.js';
import { groupOf } from '../query/groups.js';
import { type Binding, Matcher } from '../query/matcher.js';
import { PackedGraph } from '../query/packed-graph.js';
import { parseKey, parseRequest, type Request, refuseQuery } from '../query/request.js';
import { type Example, type LinkedPair, opposite } from '../tree/example.js';
import { checkPaging, liveExamples, type Paging, storedExample } from './listing.js';

/** In seconds. */
export const DEFAULT_TIMEOUT = 20;
const MAX_TIMEOUT = 86_400;
const MAX_MATCHES = 10_000_000;
/** These are held in memory. */
const MAX_LISTED = 1_000_000;
const MAX_KEYS = 8;

export interface QueryOptions extends Paging {
  /** Keys such as `X.upos`, `e.label` and `X#Y`. */
  countBy?: string | string[];
  /** List only the matches of this group. */
  group?: string;
  /** List at most so many matches of each group. */
  perGroup?: number;
  /** In seconds; 20 unless given. */
  timeout?: number;
}

export interface QueryMatch {
  example: Example;
  /** In a stack: the name of its bank. */
  bank?: string;
  /** Where each named word is. */
  words: Binding;
  group?: string;
}

export interface QueryResult {
  request: string;
  langs: [string, string];
  /** The names of the pattern's words, and the keys. */
  names: string[];
  keys: string[];
  /** How many matches there are, and in how many examples, whatever is listed. */
  total: number;
  examples: number;
  /** With `countBy`, how many matches have each value. A tab joins the values of several keys. */
  groups?: Record<string, number>;
  /** In the order of import. */
  results: QueryMatch[];
}

const tooLarge = (cause: string): InputError => new InputError(cause, { code: 'too_large' });
const stopped = (when: string): InputError =>
  tooLarge(`the query was stopped ${when}; say more about its words, or join them by edges`);

/** Only the runtime can stop a regular expression that backtracks for ever. */
function within(seconds: number, work: () => void): void {
  if (!(seconds > 0 && seconds <= MAX_TIMEOUT)) refuseQuery(`timeout must be over 0 and at most ${MAX_TIMEOUT}`);
  try {
    runInNewContext('work()', { work }, { timeout: Math.ceil(seconds * 1000) });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw stopped(`after ${seconds} s`);
  }
}

/** Counts matches, and chooses those to list. */
class Tally {
  total = 0;
  readonly groups = new Map<string, number>();
  private eligible = 0;
  private readonly page: Required<Paging>;

  constructor(private readonly options: QueryOptions) {
    this.page = checkPaging(options);
  }

  /** Returns whether the match is to be listed. */
  add(group: string): boolean {
    const { group: wanted = group, perGroup = Infinity } = this.options;
    const count = (this.groups.get(group) ?? 0) + 1;
    this.groups.set(group, count);
    if (++this.total > MAX_MATCHES) throw stopped(`at ${MAX_MATCHES} matches`);
    if (group !== wanted || count > perGroup) return false;
    const rank = this.eligible++ - this.page.offset;
    if (rank < 0 || rank >= this.page.limit) return false;
    if (rank === MAX_LISTED) throw tooLarge(`at most ${MAX_LISTED} matches can be listed; give a limit`);
    return true;
  }
}

function pairMatcher(request: Request): (pair: LinkedPair, isWanted?: (index: number) => boolean) => Binding[] {
  const graph = new PairGraph();
  const matcher = new Matcher(graph, request);
  return (pair, isWanted = () => true) => {
    const bindings: Binding[] = [];
    let index = 0;
    graph.show(pair);
    matcher.forEach(() => {
      if (isWanted(index++)) bindings.push(matcher.binding());
    });
    return bindings;
  };
}

/** The matches in one pair, such as a reply. */
export function queryPair(pair: LinkedPair, request: string): Binding[] {
  return pairMatcher(parseRequest(request))(pair);
}

/** A match in a pair whose sides are then exchanged. */
const turned = (words: Binding): Binding =>
  Object.fromEntries(Object.entries(words).map(([name, word]) => [name, { ...word, side: opposite(word.side) }]));

/** The packed corpus gives the counts, and narrows the bank to the examples that are listed. Only those become graphs. */
export function query(bank: Bank, text: string, options: QueryOptions = {}): QueryResult {
  const request = parseRequest(text);
  const keys = [options.countBy ?? []].flat();
  const tally = new Tally(options);
  if (keys.length > MAX_KEYS) refuseQuery(`matches can be counted by at most ${MAX_KEYS} keys`);
  if (options.group !== undefined && !keys.length) refuseQuery('a group needs a key to count by');
  return bank.inspectStack((stack) => {
    const searches = stack.banks.map((each) => {
      const snapshot = each.snapshot();
      const load = (example: number): Example => storedExample(snapshot, each.store, example);
      const packed = new PackedGraph(snapshot.corpus, snapshot.setup.langs, load);
      const matcher = new Matcher(packed, request);
      const readers = keys.map((key) => matcher.valueReader(parseKey(key)));
      /** For each example to list, the groups of its listed matches, by their index among its matches. */
      const listed = new Map<number, Map<number, string>>();
      return { each, snapshot, load, packed, matcher, readers, listed };
    });
    let examples = 0;
    within(options.timeout ?? DEFAULT_TIMEOUT, () => {
      for (const { snapshot, packed, matcher, readers, listed } of searches) {
        for (const example of liveExamples(snapshot)) {
          let index = 0;
          packed.show(example);
          matcher.forEach(() => {
            const group = groupOf(readers.map((read) => read()));
            if (tally.add(group)) listed.set(example, (listed.get(example) ?? new Map()).set(index, group));
            index++;
          });
          if (index) examples++;
        }
      }
    });
    const matchesIn = pairMatcher(request);
    const results = searches.flatMap(({ each, load, listed }) =>
      [...listed].flatMap(([number, wanted]) => {
        const [stored, groups] = [load(number), [...wanted.values()]];
        const place = { example: stack.faced(each, stored), ...stack.placeOf(each) };
        return matchesIn(stored, (index) => wanted.has(index)).map((words, index) => ({
          ...place,
          words: each.isReversed ? turned(words) : words,
          ...(keys.length > 0 && { group: groups[index] }),
        }));
      }),
    );
    const [{ snapshot, matcher }] = searches;
    const { langs } = snapshot.setup;
    const groups = keys.length > 0 && { groups: Object.fromEntries([...tally.groups].sort((a, b) => b[1] - a[1])) };
    return { request: text, langs, names: matcher.names, keys, total: tally.total, examples, ...groups, results };
  });
}
