// What the benchmarks share.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

export const COMMAND = resolve(import.meta.dirname, '../bin/treebank.js');

export function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

/** One sentence a line; only a TSV's first column is read. */
export function readTexts(file: string): string[] {
  const lines = readFileSync(file, 'utf8').split('\n');
  return lines.map((line) => line.split('\t')[0].trim()).filter(Boolean);
}

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export const figure = (value: number, digits = 0): string =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** Starts a Markdown table, and returns the function that adds a row, so that a long run shows results as they come. */
export function table(...headings: string[]): (...cells: (string | number)[]) => void {
  const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);
  console.log();
  row(...headings);
  console.log(`${'|---'.repeat(headings.length)}|`);
  return row;
}
