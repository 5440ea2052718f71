/** Where the two languages' trees part ways. Each table is a query, counted by two keys. */
import type { Bank } from '../bank/bank.js';
import { otherSide } from '../tree/example.js';
import { type QueryOptions, type QueryResult, query } from './query.js';

/** Links within one Snode unit say nothing of structure, so the two words of an edge must be in different units. */
const APART = ' without { A ~ Y }';
const TABLES = [
  {
    name: 'relations',
    title: 'Relation against relation',
    clauses: 'e: A -> B; A ~ X; B ~ Y; f: X -> Y',
    filter: APART,
    countBy: ['e.label', 'f.label'],
  },
  { name: 'classes', title: 'Class against class', clauses: 'A ~ X', filter: '', countBy: ['A.upos', 'X.upos'] },
  {
    name: 'switches',
    title: 'Head switches',
    clauses: 'e: A -> B; A ~ X; B ~ Y; f: Y -> X',
    filter: APART,
    countBy: ['e.label', 'f.label'],
  },
] as const;

export interface DivergenceOptions extends Pick<QueryOptions, 'perGroup' | 'timeout'> {
  /** The language of the rows; by default the bank's first. */
  from?: string;
}

/** A group's name is a row's value and a column's. Run `request` with that group for all of a cell's examples. */
export interface DivergenceTable extends QueryResult {
  name: (typeof TABLES)[number]['name'];
  title: string;
}

export interface Divergences {
  from: string;
  to: string;
  tables: DivergenceTable[];
}

/** Lists no matches, unless `perGroup` asks for some of each cell's. */
export function divergences(bank: Bank, { from, perGroup = 0, timeout }: DivergenceOptions = {}): Divergences {
  const { langs } = bank;
  const side = from === undefined ? 0 : bank.sideOf(from);
  const tables = TABLES.map(({ name, title, clauses, filter, countBy }): DivergenceTable => {
    const request = `pattern { A [lang=${langs[side]}]; ${clauses} }${filter}`;
    const options = { countBy: [...countBy], perGroup, limit: Infinity, timeout };
    return { name, title, ...query(bank, request, options) };
  });
  return { from: langs[side], to: langs[otherSide(side)], tables };
}
