/** A query's result as a file for a spreadsheet, a treebank tool, a paper or a browser. */
import { InputError } from '../base/errors.js';
import type { QueryMatch, QueryResult } from '../curation/query.js';
import { exportConllu, tsvRow } from '../formats/write.js';
import { featureOf } from '../query/features.js';
import { valuesOf } from '../query/groups.js';
import { type Example, otherSide, PARTS, type SideIndex, type SideName } from '../tree/example.js';
import { linkingOfUnits, membersOf } from '../tree/units.js';
import { texEscaped } from './draw/tex-text.js';
import { queryPage } from './query-page.js';
import { positionsIn } from './views/query.js';

export const QUERY_FORMATS = ['tsv', 'conllu', 'gb4e', 'html'] as const;
export type QueryFormat = (typeof QUERY_FORMATS)[number];

export const MATCHES_A_PAGE = 1000;

/** How many matches to list unless told otherwise. A page holds both trees of each. */
export const listedIn = (format: QueryFormat): number => (format === 'html' ? MATCHES_A_PAGE : Infinity);

const WORD_COLUMNS = ['form', 'lemma', 'upos', 'deprel'] as const;

export function countsTsv(keys: readonly string[], counts: readonly [group: string, count: number][]): string {
  return [[...keys, 'count'], ...counts.map(([group, count]) => [...valuesOf(group), count])].map(tsvRow).join('');
}

function matchesTsv({ langs, names, keys, results }: QueryResult): string {
  const columns = names.flatMap((name) => ['lang', 'position', ...WORD_COLUMNS].map((column) => `${name}.${column}`));
  const rows = results.map(({ example, words, group }) => {
    const cells = Object.values(words).flatMap(({ side, position }) => {
      const { lang, nodes } = example[side];
      return [lang, position + 1, ...WORD_COLUMNS.map((column) => nodes[position][column])];
    });
    return [
      example.id,
      example.source.text,
      example.target.text,
      ...(group === undefined ? [] : valuesOf(group)),
      ...cells,
    ];
  });
  return [['id', ...langs, ...keys, ...columns], ...rows].map(tsvRow).join('');
}

/** Each sentence once, with a comment for each match that gives its words' IDs. */
function matchesConllu({ results }: QueryResult, side: SideName): string {
  const examples = new Map<string, Example>();
  for (const { example, words } of results) {
    const sentence = (examples.get(example.id) ?? example)[side];
    const ids = Object.entries(words).flatMap(([name, word]) =>
      word.side === side ? `${name}:${word.position + 1}` : [],
    );
    const comments = [...(sentence.comments ?? []), ...(ids.length ? [`match = ${ids.join(' ')}`] : [])];
    examples.set(example.id, { ...example, [side]: { ...sentence, comments } });
  }
  return [...exportConllu(examples.values(), side)].join('');
}

/** A word's gloss is the treebank's own, or else the words that it is linked to. */
function glossed(match: QueryMatch, index: SideIndex): string {
  const { id, source, target, units } = match.example;
  const [{ lang, nodes }, other] = [match.example[PARTS[index]], match.example[PARTS[otherSide(index)]]];
  const linking = linkingOfUnits(units.snode, source.nodes.length, target.nodes.length);
  const [partners, matched] = [membersOf(linking[otherSide(index)]), positionsIn(match, PARTS[index])];
  const glosses = nodes.map(
    (word, position) =>
      featureOf(word, lang, 'Gloss') ??
      partners[linking[index][position]]?.map((at) => other.nodes[at].form).join('.') ??
      '',
  );
  const line = (texts: string[]): string =>
    texts
      .map((text, position) => `{${matched.includes(position) ? `\\textbf{${texEscaped(text)}}` : texEscaped(text)}}`)
      .join(' ');
  return `\\ex % ${texEscaped(id)}
\\gll ${line(nodes.map(({ form }) => form))}\\\\
${line(glosses)}\\\\
\\glt \`${texEscaped(other.text)}'\n`;
}

/** CoNLL-U and gb4e set out one side. Unless a language is asked for, it is that of the first word of the first match. */
export function exportedSide({ langs, results }: QueryResult, lang?: string): SideIndex {
  if (lang === undefined) return Object.values(results[0]?.words ?? {})[0]?.side === 'target' ? 1 : 0;
  if (!langs.includes(lang)) throw new InputError(`the languages are ${langs.join(' and ')}, not "${lang}"`);
  return lang === langs[0] ? 0 : 1;
}

export function exportQuery(result: QueryResult, format: QueryFormat, lang?: string): string {
  const side = exportedSide(result, lang);
  if (format === 'html') return queryPage(result);
  if (format === 'tsv') return matchesTsv(result);
  if (format === 'conllu') return matchesConllu(result, PARTS[side]);
  const items = result.results.map((match) => glossed(match, side));
  return items.length ? `\\begin{exe}\n${items.join('')}\\end{exe}\n` : '';
}
