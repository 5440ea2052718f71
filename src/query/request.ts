/** A request in Grew's syntax, as `grammar.peggy` reads it. */
import { createRequire } from 'node:module';
import { assetPath } from '../base/assets.js';
import { InputError } from '../base/errors.js';

const MAX_REQUEST_LENGTH = 10_000;
/** Stands at one end of an edge or link for any word, named or not. */
export const ANY = '*';

/** Holds of a feature that has one of the values, or if `negated`, another. Without values, it asks whether it is there. */
export interface Test {
  feature: string;
  negated?: boolean;
  values?: (string | Pick<RegExp, 'test'>)[];
}

/** Something that a match has a value for. An `owner` names a word or an edge. */
export type Key =
  | { kind: 'feature'; owner: string; feature: string }
  | { kind: 'metadata'; feature: string }
  | { kind: 'delta' | 'length' | 'order'; left: string; right: string };

export type Comparison = '=' | '<>' | '<' | '<=' | '>' | '>=';
export type Order = '<' | '<<' | '>' | '>>' | '><' | '<>';

export type Clause =
  | { kind: 'word'; word: string; options: Test[][] }
  | { kind: 'edge'; name?: string; head: string; dependent: string; tests: Test[] }
  | { kind: 'link' | 'dominance'; left: string; right: string }
  | { kind: 'order'; left: string; operator: Order; right: string }
  | { kind: 'feature'; owner: string; test: Test }
  | { kind: 'metadata'; test: Test }
  | { kind: 'comparison'; left: Key; operator: Comparison; right: Key | string };

export type Request = { keyword: 'pattern' | 'with' | 'without'; clauses: Clause[] }[];

export function accepts({ values, negated = false }: Test, value: string | undefined): boolean {
  if (!values) return (value !== undefined) !== negated;
  if (value === undefined) return false;
  return values.some((wanted) => (typeof wanted === 'string' ? wanted === value : wanted.test(value))) !== negated;
}

export function refuseQuery(cause: string): never {
  throw new InputError(cause, { code: 'bad_query' });
}

interface Parser {
  parse(text: string, options: { startRule: string }): unknown;
  SyntaxError: new () => Error & { location: { start: { line: number; column: number } } };
}

function parse(text: unknown, startRule: 'Request' | 'Key'): unknown {
  const what = startRule.toLowerCase();
  if (typeof text !== 'string' || !text.trim() || text.length > MAX_REQUEST_LENGTH)
    refuseQuery(`a ${what} must be text of 1 to ${MAX_REQUEST_LENGTH} characters`);
  const parser: Parser = createRequire(import.meta.url)(assetPath('generated/query-parser.cjs'));
  try {
    return parser.parse(text, { startRule });
  } catch (error) {
    if (!(error instanceof parser.SyntaxError)) throw error;
    if (startRule === 'Key') refuseQuery(`"${text}" is no key; use one such as X.upos, e.label, X#Y or meta.kind`);
    const { line, column } = error.location.start;
    refuseQuery(`the request, line ${line}, column ${column}: ${error.message}`);
  }
}

export const parseRequest = (text: unknown): Request => parse(text, 'Request') as Request;
export const parseKey = (text: unknown): Key => parse(text, 'Key') as Key;
