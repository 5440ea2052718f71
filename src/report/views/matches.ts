/** The input's tree against those of the nearest examples, edit by edit. */

import { capitalised } from '../../base/strings.js';
import type { Edit, EditCost, Match } from '../../tree/edits.js';
import { intervalsOf } from '../../tree/intervals.js';
import { type Figure, type FigureLink, type FigureWord, figureTree } from '../draw/figure.js';
import type { Hue } from '../draw/palette.js';
import { ATTRIBUTES, editsByWord, SIGNS, signedCost, weightNotes } from '../edits.js';
import { type Content, html, type Markup } from '../markup.js';
import { decimal, percent } from '../text.js';
import { type Cited, type Derivation, INPUT, standingOf } from './derivation.js';
import { aside, badge, covers, numberCell, said, table } from './parts.js';
import type { Sheet } from './sheet.js';

const EDIT_HUES: Record<Edit['op'], Hue | undefined> = {
  keep: undefined,
  substitute: 'purple',
  insert: 'green',
  delete: 'red',
};

function editMark(edit: Edit | undefined, side: 'input' | 'example'): Partial<FigureWord> {
  if (!edit) return {};
  const hue = EDIT_HUES[edit.op];
  return {
    hue,
    arcHue: edit.costs.deprel || !edit.input || !edit.example ? hue : undefined,
    states: edit.input ? [] : ['absent'],
    notes: [signedCost(edit), ...weightNotes(edit, side)],
  };
}

function matchFigure({ reply, keys }: Derivation, match: Match, cited: Cited): Figure {
  const [ofInput, ofExample] = [editsByWord(match.edits, 'input'), editsByWord(match.edits, 'example')];
  const links = match.edits.flatMap(({ op, input, example }): FigureLink[] =>
    input && example
      ? [{ upper: [input.position], lower: [example.position], hue: EDIT_HUES[op], dashed: op !== 'keep' }]
      : [],
  );
  return {
    title: `The input against example ${cited.letter}`,
    trees: [
      figureTree(INPUT, 'Input', reply.source, (at) => ({ ...editMark(ofInput[at], 'input'), keys: keys[0][at] })),
      figureTree(cited.trees[0], `Example ${cited.letter}`, cited.example.source, (at) => ({
        ...editMark(ofExample[at], 'example'),
        keys: cited.keys[0][at],
      })),
    ],
    links,
  };
}

function editTable(match: Match, { example, trees }: Cited): Content {
  const edits = match.edits.filter((edit) => edit.op !== 'keep' || edit.cost);
  const attributes = (Object.keys(ATTRIBUTES) as (keyof EditCost)[]).filter((name) =>
    edits.some((edit) => edit.costs[name]),
  );
  const interval = (end: Edit['input']): string => intervalsOf(end ? [end.position] : []);
  const word = (end: Edit['input']): Markup => html`<td>${end && said(example.source.lang, end.form)}</td>`;
  const rows = edits.map((edit) => {
    const costs = attributes.map((name) => numberCell(edit.costs[name] ? decimal(edit.costs[name]) : ''));
    return html`<tr ${covers({ [INPUT]: interval(edit.input), [trees[0]]: interval(edit.example) })}>
<td class="whole">${badge(SIGNS[edit.op], EDIT_HUES[edit.op])} ${edit.op}</td>${word(edit.example)}${word(edit.input)}
${numberCell(`×${decimal(edit.weight ?? 1)}`)}${costs}${numberCell(html`<b>${decimal(edit.cost)}</b>`)}</tr>`;
  });
  const headings = [
    'Edit',
    'Example',
    'Input',
    '#Weight',
    ...attributes.map((name) => `#${capitalised(ATTRIBUTES[name])}`),
    '#Cost',
  ];
  return rows.length > 0 && table(headings, rows);
}

export function matchesView(derivation: Derivation, sheet: Sheet): Content {
  const blocks = derivation.reply.matches.flatMap((match, index) => {
    const cited = derivation.cited.get(match.example);
    if (!cited) return [];
    const { source, target } = cited.example;
    return html`<details class="match" ${!index && 'open'}><summary>${badge(cited.letter, cited.hue)}
<span class="texts">${said(source.lang, source.text)} <span class="muted">↔ ${said(target.lang, target.text)}</span>${aside(standingOf(cited))}</span>
<span class="muted whole">distance ${decimal(match.distance)}, similarity ${percent(match.similarity)}</span></summary>
<div class="beside">${sheet.show({ name: `edits-${cited.letter}`, figure: matchFigure(derivation, match, cited) })}${editTable(match, cited)}</div></details>`;
  });
  const key =
    'Edits turn the example into the input: = keep, ≠ substitute, + insert, − delete. ' +
    'A cost includes the × weight of its word, or the mean of two.';
  return blocks.length > 0 && html`<section><h3>Nearest examples <small>${key}</small></h3>${blocks}</section>`;
}
