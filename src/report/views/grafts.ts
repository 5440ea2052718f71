/** The section on grafts: their figure with its replay, and their table. */
import { positionsOf } from '../../tree/intervals.js';
import type { Graft } from '../../tree/reply.js';
import { html, type Markup } from '../markup.js';
import { type Derivation, INPUT, OUTPUT, standingOf } from './derivation.js';
import { aside, badge, covers, excerpt, numberCell, said, table } from './parts.js';
import { ALTERED, graftFigure, replayOf } from './replay.js';
import type { Sheet } from './sheet.js';

const SUPPLIES = { fragment: 'stems', frame: 'ending', punctuation: 'marks' };

function supplied({ kind, features }: Graft): string {
  return (kind ? SUPPLIES[kind] : 'whole') + (features ? `: ${features.join(', ')}` : '');
}

function isAltered(derivation: Derivation, graft: Graft): boolean {
  const { nodes } = derivation.reply.target;
  return positionsOf(graft.output).some((position) => !derivation.isAttested(graft, nodes[position].form));
}

function graftRow(derivation: Derivation, graft: Graft, index: number): Markup {
  const { reply, cited } = derivation;
  const from = cited.get(graft.example);
  const taken = from && { [from.trees[0]]: graft.source, [from.trees[1]]: graft.target };
  const original =
    from &&
    isAltered(derivation, graft) &&
    html` <small class="whole">${ALTERED} was ${excerpt(from.example.target, graft.target)}</small>`;
  const example =
    from &&
    html`${badge(from.letter, from.hue)} ${said(reply.source.lang, from.example.source.text)}${aside(standingOf(from))}`;
  return html`<tr data-graft="${index}" ${covers({ [INPUT]: graft.input, [OUTPUT]: graft.output, ...taken })}>${numberCell(index + 1)}
<td>${excerpt(reply.source, graft.input)}</td><td>${excerpt(reply.target, graft.output)}${original}</td><td>${supplied(graft)}</td>
<td class="muted sentence">${example ?? graft.example}</td></tr>`;
}

export function graftsView(derivation: Derivation, sheet: Sheet): Markup {
  const { reply } = derivation;
  const rows = reply.grafts.map((graft, index) => graftRow(derivation, graft, index));
  const altered =
    reply.grafts.some((graft) => isAltered(derivation, graft)) &&
    ` ${ALTERED} marks a form that the example does not have.`;
  return html`<section><h3>Grafts <small>A word's letter and colour name the example that it came from.${altered}</small></h3>
<div class="beside">${sheet.show({ name: 'grafts', figure: graftFigure(derivation), replay: replayOf(derivation), graph: reply })}
${rows.length > 0 && table(['#Graft', 'Input', 'Output', 'Supplies', 'Example'], rows)}</div></section>`;
}
