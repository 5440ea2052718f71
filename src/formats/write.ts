/** Exports, as streams of text. */

import { readFileSync } from 'node:fs';
import { assetPath } from '../base/assets.js';
import { replaceFile } from '../base/replace-file.js';
import type { Example, Resource, SideName } from '../tree/example.js';
import { positionsOf } from '../tree/intervals.js';
import { withDetails } from './details.js';
import type { Langs } from './languages.js';
import { type Exported, statusText } from './statuses.js';
import { DETAIL_COLUMNS, tsvRow } from './tables/rows.js';
import { formatConllu, sentenceNamer } from './treebanks/conllu.js';

export { tsvRow } from './tables/rows.js';

export function* exportJsonl(...lists: Iterable<Example | Resource>[]): Generator<string> {
  for (const list of lists) for (const value of list) yield `${JSON.stringify(value)}\n`;
}

export function* exportTsv(pairs: Iterable<Exported>, langs: Langs): Generator<string> {
  yield tsvRow([...langs, ...DETAIL_COLUMNS]);
  for (const pair of pairs) {
    const { source, target, kind, context, date } = pair;
    yield tsvRow([source.text, target.text, kind, context, date, statusText(pair)]);
  }
}

/** Asynchronous only so that the XML library is not loaded for other formats. */
export async function* exportTmx(pairs: Iterable<Exported>, langs: Langs): AsyncGenerator<string> {
  const { writeTmx } = await import('./xml/tmx-writer.js');
  const { version } = JSON.parse(readFileSync(assetPath('package.json'), 'utf8'));
  yield* writeTmx(pairs, langs[0], version);
}

export function* exportConllu(examples: Iterable<Example>, side: SideName): Generator<string> {
  const named = sentenceNamer();
  for (const example of examples) yield formatConllu(named(withDetails(example, side), example.id));
}

/** One line of links for each example. Every source word of an Snode unit is linked to every target word. */
function* exportPharaoh(examples: Iterable<Example>): Generator<string> {
  for (const { units } of examples) {
    const links = units.snode.flatMap((unit) => {
      const [sources, targets] = unit.map(positionsOf);
      return sources.flatMap((source) => targets.map((target) => `${source}-${target}`));
    });
    yield `${links.join(' ')}\n`;
  }
}

/** Writes `STEM.en.conllu`, `STEM.ja.conllu` and `STEM.align`, and returns their paths. The examples are read thrice. */
export async function writeTreebanks(stem: string, examples: () => Iterable<Example>, langs: Langs): Promise<string[]> {
  const paths = [`${stem}.${langs[0]}.conllu`, `${stem}.${langs[1]}.conllu`, `${stem}.align`];
  await replaceFile(paths[0], exportConllu(examples(), 'source'));
  await replaceFile(paths[1], exportConllu(examples(), 'target'));
  await replaceFile(paths[2], exportPharaoh(examples()));
  return paths;
}
