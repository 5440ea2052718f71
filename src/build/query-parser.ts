import { readFileSync, writeFileSync } from 'node:fs';
import peggy from 'peggy';
import { assetPath } from '../base/assets.js';

/** Compiles the grammar of queries into a parser that needs no library. */
export function build(): void {
  const grammar = readFileSync(assetPath('src/query/grammar.peggy'), 'utf8');
  const code = peggy.generate(grammar, { output: 'source', format: 'commonjs', allowedStartRules: ['Request', 'Key'] });
  writeFileSync(assetPath('generated/query-parser.cjs'), code);
}
