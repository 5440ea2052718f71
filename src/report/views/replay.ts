/** The target tree under the input's, coloured by where each word came from, and its replay. All steps have one layout. */
import { applyPatches, enablePatches } from 'immer';
import { intervalsOf, positionsOf } from '../../tree/intervals.js';
import type { Graft, Reply, Step, TargetWord } from '../../tree/reply.js';
import { type Figure, type FigureWord, figureTree } from '../draw/figure.js';
import { type Content, html, type Markup } from '../markup.js';
import { type Derivation, INPUT, OUTPUT, snodeLinks } from './derivation.js';
import { badge, excerpt, said } from './parts.js';
import type { Replay } from './sheet.js';

type Growing = readonly (TargetWord | null)[];

/** The target tree at a step, with the words of each tree that the step concerns. */
interface Stage {
  grown: Growing;
  fresh: [input: number[], output: number[]];
}

/** Follows the letter of a word that is not spelt as in its example. */
export const ALTERED = '*';

function treeAfter({ target }: Reply, steps: readonly Step[]): Growing {
  enablePatches();
  const bare: { nodes: Growing } = { nodes: target.nodes.map(() => null) };
  return applyPatches(
    bare,
    steps.flatMap(({ patches }) => patches),
  ).nodes;
}

function inputMarks({ reply, cited }: Derivation): Partial<FigureWord>[] {
  const marks: Partial<FigureWord>[] = [];
  for (const graft of reply.grafts) {
    const from = cited.get(graft.example);
    // A word that gave both a stem and an ending is marked for its stem.
    for (const position of positionsOf(graft.input))
      if (graft.kind !== 'frame' || !marks[position])
        marks[position] = { hue: from?.hue, notes: from && [from.letter] };
  }
  return marks;
}

function outputMark(derivation: Derivation, { origin, form }: TargetWord, graft?: Graft): Partial<FigureWord> {
  if (!('example' in origin)) return { notes: [origin.kind], states: ['foreign'] };
  const from = derivation.cited.get(origin.example);
  const sign = graft && !derivation.isAttested(graft, form) ? ALTERED : '';
  return { hue: from?.hue, notes: [from ? from.letter + sign : origin.kind] };
}

export function graftFigure(derivation: Derivation, stage?: Stage): Figure {
  const { reply, keys } = derivation;
  const { grown, fresh }: Stage = stage ?? { grown: reply.target.nodes, fresh: [[], []] };
  const freshness = (side: number, position: number): ['fresh'] | [] =>
    fresh[side].includes(position) ? ['fresh'] : [];
  const marks = inputMarks(derivation);
  const input = figureTree(INPUT, 'Input', reply.source, (position) => ({
    ...marks[position],
    states: freshness(0, position),
    keys: keys[0][position],
  }));
  const unrepaired = treeAfter(reply, reply.steps?.filter(({ action }) => action !== 'repair') ?? []);
  const grafts = new Map(reply.grafts.flatMap((graft) => positionsOf(graft.output).map((at) => [at, graft] as const)));
  const output = figureTree(OUTPUT, 'Output', reply.target, (position) => {
    const [final, node] = [reply.target.nodes[position], grown[position]];
    const { states = [], ...mark } = outputMark(derivation, node ?? final, grafts.get(position));
    const otherForms = [final.form, (unrepaired[position] ?? final).form];
    if (!node) return { otherForms, notes: mark.notes, states: ['pending'] };
    return { ...node, ...mark, otherForms, states: [...states, ...freshness(1, position)], keys: keys[1][position] };
  });
  const links = snodeLinks(reply).map((link) => ({
    ...link,
    hue: output.words[link.lower[0]].hue,
    pending: !link.lower.every((position) => grown[position]),
  }));
  return { title: 'The input and the grafted output', trees: [input, output], links };
}

const listed = (items: Content[]): Content => items.map((item, index) => [index > 0 && ', ', item]);

/** An example is credited only with the words that it has. */
function graftCaption(derivation: Derivation, graft: Graft, grown: Growing): Markup {
  const { reply, cited } = derivation;
  const from = cited.get(graft.example);
  const [input, placed] = [excerpt(reply.source, graft.input), excerpt(reply.target, graft.output, grown)];
  const credit = from && html` from ${badge(from.letter, from.hue)}`;
  const isWhole = positionsOf(graft.output).every((at) => derivation.isAttested(graft, grown[at]?.form ?? ''));
  return from && !isWhole
    ? html`graft ${input} → ${excerpt(from.example.target, graft.target)}${credit}, changed to ${placed}`
    : html`graft ${input} → ${placed}${credit}`;
}

function stepCaption(derivation: Derivation, step: Step, { grown, fresh }: Stage, before: Growing): Content {
  const { grafts, target } = derivation.reply;
  if (step.graft !== null) return graftCaption(derivation, grafts[step.graft], grown);
  if (step.action === 'repair') {
    const spelt = (tree: Growing, position: number): Markup => said(target.lang, tree[position]?.form);
    return html`repair ${listed(fresh[1].map((at) => html`${spelt(before, at)} → ${spelt(grown, at)}`))}`;
  }
  const made = (kind: string, tell: (words: Markup) => Markup): Markup[] => {
    const positions = fresh[1].filter((position) => grown[position]?.origin.kind === kind);
    return positions.length ? [tell(excerpt(target, intervalsOf(positions), grown))] : [];
  };
  return listed([
    ...made('copied', (words) => html`copy ${words} from the input`),
    ...made('generated', (words) => html`generate ${words} by rule`),
  ]);
}

export function replayOf(derivation: Derivation): Replay | undefined {
  const { reply } = derivation;
  const { steps } = reply;
  if (!steps?.length) return undefined;
  return {
    steps: steps.length,
    after(count) {
      const grown = treeAfter(reply, steps.slice(0, count));
      if (!count)
        return { figure: graftFigure(derivation, { grown, fresh: [[], []] }), caption: html`Before the first graft` };
      const step = steps[count - 1];
      const input = step.graft === null ? [] : positionsOf(reply.grafts[step.graft].input);
      const output = [...new Set(step.patches.map(({ path }) => Number(path[1])))].sort((a, b) => a - b);
      const stage: Stage = { grown, fresh: [input, output] };
      const caption = stepCaption(derivation, step, stage, treeAfter(reply, steps.slice(0, count - 1)));
      return {
        figure: graftFigure(derivation, stage),
        caption: html`${count} of ${steps.length}: ${caption}`,
        graft: step.graft,
      };
    },
  };
}
