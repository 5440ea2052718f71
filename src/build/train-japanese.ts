/**
 * Makes models/ja.bin, the same on every run:
 *
 *   node dist/build/train-japanese.js GSD.conllu WIKIPEDIA.jsonl
 *
 * The first file is UD Japanese with `BunsetuBILabel` in MISC; its conventions are the ones learnt. The second has one
 * `{ chunks, heads }` a line.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { assetPath } from '../base/assets.js';
import { parseConllu } from '../formats/treebanks/conllu.js';
import { MODEL_PATH } from '../parse/japanese/index.js';
import { type BunsetsuTree, bunsetsuTreeOf, trainJapanese } from '../parse/japanese/train.js';

const [conllu, jsonl] = process.argv.slice(2);
if (!jsonl) {
  console.error('usage: train-japanese GSD.conllu WIKIPEDIA.jsonl');
  process.exit(2);
}
const target = parseConllu(readFileSync(conllu, 'utf8'), { lang: 'ja', file: conllu }).map(({ nodes }) =>
  bunsetsuTreeOf(nodes),
);
const lines = readFileSync(jsonl, 'utf8').split('\n').filter(Boolean);
const { chunker, attacher } = trainJapanese(
  target,
  lines.map((line): BunsetsuTree => JSON.parse(line)),
);
writeFileSync(assetPath(MODEL_PATH), Buffer.concat([chunker, attacher].map(({ buffer }) => new Uint8Array(buffer))));
