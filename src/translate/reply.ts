/** Joins the passages of a text into one reply, applying their grafts to the target tree. */

import { createRequire } from 'node:module';
import type * as Immer from 'immer';
import { sum } from '../base/lists.js';
import { once } from '../base/memo.js';
import { conversionsOf, isPositional } from '../language/printf.js';
import { distinctFaults } from '../terms/faults.js';
import type { Match } from '../tree/edits.js';
import type { Link } from '../tree/example.js';
import { intervalsOf } from '../tree/intervals.js';
import type { Alternative, Graft, Reply, Scores, Step, TargetWord } from '../tree/reply.js';
import { headsOf, type Sentence } from '../tree/sentence.js';
import { linkingOfLinks, unitsOf } from '../tree/units.js';
import { shifted } from './items.js';
import type { Part, Passage } from './passage.js';

/** Makes one text of the passages' translations. */
type Join = (translations: string[]) => string;

/** Plain translation builds no reply, so immer loads on first use. */
const editor = once((): Immer.Immer => {
  const library: typeof Immer = createRequire(import.meta.url)('immer');
  library.enablePatches();
  return new library.Immer({ autoFreeze: false });
});

/** The part of the target tree that a passage fills. */
type Tree = { nodes: (TargetWord | null)[] };

class Assembly {
  readonly nodes: TargetWord[] = [];
  readonly links: Link[] = [];
  readonly grafts: Graft[] = [];
  readonly steps: Step[] = [];
  readonly matches: Match[] = [];
  private inputs = 0;
  private root = 0;

  add({ grafted, written, parts, links, matches, size }: Passage): void {
    const [inputs, outputs] = [this.inputs, this.nodes.length];
    this.root ||= grafted.findIndex(({ head }) => head === 0) + 1;
    let tree: Tree = { nodes: grafted.map(() => null) };
    for (const part of parts) {
      tree = this.apply(tree, this.stepFor(part), (draft) => {
        for (const position of part.output) draft.nodes[position] = shifted(grafted[position], outputs, this.root);
      });
    }
    tree = this.apply(tree, { graft: null, action: 'repair' }, (draft) => {
      for (const [position, { form, xpos, feats }] of written.entries()) {
        if (form === grafted[position].form) continue;
        const node = draft.nodes[position] as TargetWord;
        node.form = form;
        for (const [field, value] of [
          ['xpos', xpos],
          ['feats', feats],
        ] as const) {
          if (value) node[field] = value;
          else delete node[field];
        }
      }
    });
    for (const node of tree.nodes) this.nodes.push(node as TargetWord);
    for (const [source, target] of links) this.links.push([source + inputs, target + outputs]);
    for (const match of matches) this.matches.push(inputs ? moved(match, inputs) : match);
    this.inputs += size;
  }

  /** Lists a part among the grafts, if it is one. */
  private stepFor({ example, input, output, kind, features }: Part): Omit<Step, 'patches'> {
    if (!example) return { graft: null, action: 'copy' };
    this.grafts.push({
      example: example.id,
      ...(example.bank && { bank: example.bank }),
      source: example.source,
      target: example.target,
      input: intervalsOf(input.map((word) => word + this.inputs)),
      output: intervalsOf(output.map((word) => word + this.nodes.length)),
      ...(kind && { kind }),
      ...(features && { features }),
    });
    return { graft: this.grafts.length - 1, action: 'graft' };
  }

  private apply(tree: Tree, step: Omit<Step, 'patches'>, recipe: (draft: Tree) => void): Tree {
    const [next, own] = editor().produceWithPatches(tree, recipe);
    const patches = own.map((patch) => ({
      ...patch,
      path: patch.path.with(1, this.nodes.length + Number(patch.path[1])),
    }));
    if (patches.length || step.action === 'graft') this.steps.push({ ...step, patches });
    return next;
  }
}

/** A match of an input that starts at a later word of the whole. */
function moved(match: Match, offset: number): Match {
  const edits = match.edits.map((edit) =>
    edit.input ? { ...edit, input: { ...edit.input, position: edit.input.position + offset } } : edit,
  );
  return { ...match, edits };
}

/** The passages with their conversions and fields numbered as they are in the whole translation. */
function renumbered(passages: Passage[], translation: string): Passage[] {
  const forms = conversionsOf(translation, isPositional).reverse();
  if (!forms.length) return passages;
  const isSpelt =
    passages.flatMap(({ written }) => written).filter(({ form }) => isPositional(form)).length === forms.length;
  if (!isSpelt) return passages;
  return passages.map((passage) => ({
    ...passage,
    written: passage.written.map((word) => (isPositional(word.form) ? { ...word, form: forms.pop() as string } : word)),
  }));
}

const round = (value: number): number => Math.round(value * 1000) / 1000;

function totalScores(all: Scores[]): Scores {
  const total: Scores = {};
  for (const scores of all)
    for (const [name, share] of Object.entries(scores)) total[name] = round((total[name] ?? 0) + share);
  return total;
}

/** The text, confidence and scores of the whole, when each passage reads as in `chosen`. */
function overall(passages: Passage[], chosen: Alternative[], join: Join): Required<Alternative> {
  const words = sum(passages.map(({ size }) => size));
  const weighed = sum(chosen.map(({ confidence }, index) => confidence * passages[index].size));
  return {
    translation: join(chosen.map(({ translation }) => translation)),
    confidence: words ? round(weighed / words) : 1,
    scores: totalScores(chosen.map(({ scores }) => scores ?? {})),
  };
}

/** Each alternative changes one passage, the surest changes first. */
function variantsOf(passages: Passage[], best: Alternative[], count: number): Alternative[][] {
  const changes = passages.flatMap(({ alternatives, confidence, size }, index) =>
    alternatives.map((alternative) => ({ index, alternative, loss: size * (confidence - alternative.confidence) })),
  );
  return changes
    .sort((a, b) => a.loss - b.loss)
    .slice(0, count)
    .map(({ index, alternative }) => best.with(index, alternative));
}

export interface ReplyOptions {
  /** The language of the translation. */
  to: string;
  join: Join;
  alternatives?: number;
  explain?: boolean;
}

export function replyOf(
  source: Sentence,
  passages: Passage[],
  { to, join, alternatives, explain }: ReplyOptions,
): Reply {
  const best = passages.map(({ text, confidence, scores }) => ({ translation: text, confidence, scores }));
  const { translation, confidence, scores } = overall(passages, best, join);
  const assembly = new Assembly();
  for (const passage of renumbered(passages, translation)) assembly.add(passage);
  const { nodes, links, matches, grafts, steps } = assembly;
  const reply: Reply = {
    translation,
    confidence,
    source,
    target: { lang: to, text: translation, nodes },
    units: unitsOf(headsOf(source.nodes), headsOf(nodes), linkingOfLinks(links, source.nodes.length, nodes.length)),
    matches,
    grafts,
    untranslated: passages.flatMap(({ untranslated }) => untranslated),
  };
  const termFaults = distinctFaults(passages.flatMap((passage) => passage.termFaults ?? []));
  if (termFaults.length) reply.termFaults = termFaults;
  if (alternatives) {
    reply.alternatives = variantsOf(passages, best, alternatives).map((variant) => {
      const { scores, ...rest } = overall(passages, variant, join);
      const isScored = best.every((own, index) => own === variant[index] || Object.keys(own.scores).length > 0);
      return explain && isScored ? { ...rest, scores } : rest;
    });
  }
  return explain ? { ...reply, scores, steps } : reply;
}
