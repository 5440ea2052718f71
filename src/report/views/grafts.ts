/** The target tree under the input's, coloured by where each word came from, and its replay graft by graft. */
import { applyPatches, enablePatches } from 'immer';
import { intervalsOf, positionsOf } from '../../tree/intervals.js';
import type { Graft, Origin, Step, TargetWord } from '../../tree/reply.js';
import { type Figure, type FigureWord, figureTree } from '../draw/figure.js';
import { html, type Markup } from '../markup.js';
import { type Derivation, INPUT, OUTPUT, snodeLinks } from './derivation.js';
import { badge, covers, excerpt, numberCell, said, table } from './parts.js';
import type { Replay, Sheet } from './sheet.js';

type Growing = readonly (TargetWord | null)[];

function originMark({ cited }: Derivation, origin: Origin): Partial<FigureWord> {
  if (!('example' in origin)) return { notes: [origin.kind], states: ['foreign'] };
  const from = cited.get(origin.example);
  return { hue: from?.hue, notes: [from?.letter ?? origin.kind], states: [] };
}

/** `grown` is the target tree so far, and `before` what it was a step earlier. */
export function graftFigure(
  derivation: Derivation,
  grown: Growing = derivation.reply.target.nodes,
  before = grown,
): Figure {
  const { reply, cited, keys } = derivation;
  const sources: Partial<FigureWord>[] = [];
  for (const graft of reply.grafts) {
    const from = cited.get(graft.example);
    // A word that gave both a stem and an ending is marked for its stem.
    for (const position of positionsOf(graft.input))
      if (graft.kind !== 'frame' || !sources[position])
        sources[position] = { hue: from?.hue, notes: from && [from.letter] };
  }
  const input = figureTree(INPUT, 'Input', reply.source, (position) => ({
    ...sources[position],
    keys: keys[0][position],
  }));
  const output = figureTree(OUTPUT, 'Output', reply.target, (position) => {
    const [final, node] = [reply.target.nodes[position], grown[position]];
    // A word yet to come keeps its final size, so that nothing moves during the replay.
    if (!node) return { notes: originMark(derivation, final.origin).notes, states: ['pending'] };
    const mark = originMark(derivation, (node.origin ?? final.origin) as Origin);
    if (node !== before[position]) mark.states?.push('fresh');
    return { ...node, ...mark, ...(node.form !== final.form && { reading: undefined }), keys: keys[1][position] };
  });
  const links = snodeLinks(reply)
    .filter(({ lower }) => lower.every((position) => grown[position]))
    .map((link) => ({ ...link, hue: output.words[link.lower[0]].hue }));
  return { title: 'The input and the grafted output', trees: [input, output], links };
}

function stepCaption({ reply, cited }: Derivation, step: Step, grown: Growing, before: Growing): Markup {
  if (step.graft !== null) {
    const graft = reply.grafts[step.graft];
    const from = cited.get(graft.example);
    const words = html`${excerpt(reply.source, graft.input)} → ${excerpt(reply.target, graft.output)}`;
    return html`graft ${words} ${from && html`from ${badge(from.letter, from.hue)}`}`;
  }
  const changed = intervalsOf([...grown.keys()].filter((position) => grown[position] !== before[position]));
  return html`${step.action} ${excerpt(reply.target, changed)}`;
}

function replayOf(derivation: Derivation, steps: Step[]): Replay {
  const treeAfter = (count: number): { nodes: Growing } => {
    const bare = { nodes: derivation.reply.target.nodes.map(() => null) };
    const patches = steps.slice(0, count).flatMap((step) => step.patches);
    return applyPatches(bare, patches);
  };
  return {
    steps: steps.length,
    after(count) {
      enablePatches();
      const before = treeAfter(Math.max(0, count - 1));
      if (!count) return { figure: graftFigure(derivation, before.nodes), caption: html`Before the first graft` };
      const { nodes } = applyPatches(before, steps[count - 1].patches);
      const caption = stepCaption(derivation, steps[count - 1], nodes, before.nodes);
      return {
        figure: graftFigure(derivation, nodes, before.nodes),
        caption: html`${count} of ${steps.length}: ${caption}`,
      };
    },
  };
}

const SUPPLIES = { fragment: 'stems', frame: 'ending', punctuation: 'marks' };

function supplied({ kind, features }: Graft): string {
  return (kind ? SUPPLIES[kind] : 'whole') + (features ? `: ${features.join(', ')}` : '');
}

function graftRow({ reply, cited }: Derivation, graft: Graft, index: number): Markup {
  const from = cited.get(graft.example);
  const taken = from && { [from.trees[0]]: graft.source, [from.trees[1]]: graft.target };
  return html`<tr ${covers({ [INPUT]: graft.input, [OUTPUT]: graft.output, ...taken })}>${numberCell(index + 1)}
<td>${excerpt(reply.source, graft.input)}</td><td>${excerpt(reply.target, graft.output)}</td><td>${supplied(graft)}</td>
<td class="muted">${from ? html`${badge(from.letter, from.hue)} ${said(reply.source.lang, from.example.source.text)}` : graft.example}</td></tr>`;
}

export function graftsView(derivation: Derivation, sheet: Sheet): Markup {
  const { reply } = derivation;
  const replay = reply.steps?.length ? replayOf(derivation, reply.steps) : undefined;
  const rows = reply.grafts.map((graft, index) => graftRow(derivation, graft, index));
  return html`<section><h3>Grafts <small>A word's letter and colour name the example that it came from.</small></h3>
<div class="beside">${sheet.show({ name: 'grafts', figure: graftFigure(derivation), replay, graph: reply })}
${rows.length > 0 && table(['#Graft', 'Input', 'Output', 'Supplies', 'Example'], rows)}</div></section>`;
}
