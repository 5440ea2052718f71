/** What the figures of one reply share: a letter and hue for each example, and which words are partners. */
import type { Example, LinkedPair } from '../../tree/example.js';
import { facing } from '../../tree/facing.js';
import { graftLinks } from '../../tree/graph.js';
import { positionsOf } from '../../tree/intervals.js';
import type { Graft, Reply } from '../../tree/reply.js';
import { linkingOfUnits, UNLINKED } from '../../tree/units.js';
import type { FigureLink } from '../draw/figure.js';
import { type Hue, hueAt } from '../draw/palette.js';

/** For each word of each side, the keys that it shares with its partners. */
export type Keys = [source: string[][], target: string[][]];

export interface Cited {
  /** Turned to the direction of the request. */
  example: Example;
  /** In a stack, the name of its bank. */
  bank?: string;
  letter: string;
  /** Only examples that gave a graft have one. */
  hue?: Hue;
  /** The ids of its two trees. */
  trees: [source: string, target: string];
  keys: Keys;
}

export const INPUT = 'input';
export const OUTPUT = 'output';
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A to Z, then AA. */
function letterAt(index: number): string {
  const rounds = Math.floor(index / ALPHABET.length);
  return (rounds ? letterAt(rounds - 1) : '') + ALPHABET[index % ALPHABET.length];
}

/** The words of one Snode unit share one list, so a key that is added for one of them holds for all. */
export function unitKeys({ source, target, units }: LinkedPair, prefix: string): Keys {
  const shared: string[][] = [];
  const keysOf = (linking: ArrayLike<number>, side: string): string[][] =>
    Array.from(linking, (unit, position) => {
      if (unit === UNLINKED) return [`${prefix}-${side}${position}`];
      shared[unit] ??= [`${prefix}-${unit}`];
      return shared[unit];
    });
  const linking = linkingOfUnits(units.snode, source.nodes.length, target.nodes.length);
  return [keysOf(linking[0], 's'), keysOf(linking[1], 't')];
}

/** A link for each Snode unit that has words on both sides. */
export function snodeLinks({ units }: LinkedPair): FigureLink[] {
  return units.snode
    .filter(([source, target]) => source && target)
    .map(([source, target]) => ({ upper: positionsOf(source), lower: positionsOf(target) }));
}

/** What sets a cited example apart from an ordinary one: its kind, and its bank in a stack. */
export function standingOf({ example: { kind, correction }, bank }: Cited): string | undefined {
  return [correction && 'correction', kind !== 'example' && kind, bank].filter(Boolean).join(', ') || undefined;
}

export class Derivation {
  readonly keys: Keys;
  /** By id: first the examples that gave grafts, in order, then the other near ones. */
  readonly cited = new Map<string, Cited>();

  constructor(readonly reply: Reply) {
    this.keys = unitKeys(reply, 'reply');
    const examples = new Map(reply.examples?.map((example) => [example.id, example]));
    const grafted = new Set(reply.grafts.map((graft) => graft.example));
    const banks = new Map([...reply.grafts, ...reply.matches].map(({ example, bank }) => [example, bank]));
    for (const [id, bank] of banks) {
      const stored = examples.get(id);
      if (!stored) continue;
      const example = facing(stored, reply.source.lang);
      const letter = letterAt(this.cited.size);
      const hue = grafted.has(id) ? hueAt(this.cited.size) : undefined;
      const trees: Cited['trees'] = [`${letter}-source`, `${letter}-target`];
      this.cited.set(id, { example, bank, letter, hue, trees, keys: unitKeys(example, letter) });
    }
    this.joinPartners();
  }

  /** Whether a graft's example has such a word among those taken. Capitals aside, grammar may have changed it. */
  isAttested(graft: Graft, form: string): boolean {
    const nodes = this.cited.get(graft.example)?.example.target.nodes;
    return !nodes || positionsOf(graft.target).some((at) => nodes[at].form.toLowerCase() === form.toLowerCase());
  }

  private joinPartners(): void {
    const { reply } = this;
    const join = ({ keys }: Cited, side: number, inExample: number, inReply: number): void => {
      const [key] = this.keys[side][inReply];
      if (!keys[side][inExample].includes(key)) keys[side][inExample].push(key);
    };
    for (const graft of reply.grafts) {
      const cited = this.cited.get(graft.example);
      if (!cited) continue;
      const { source, target } = cited.example;
      for (const link of graftLinks(source, graft.source, reply.source, graft.input)) join(cited, 0, ...link);
      for (const link of graftLinks(target, graft.target, reply.target, graft.output)) join(cited, 1, ...link);
    }
    for (const match of reply.matches) {
      const cited = this.cited.get(match.example);
      for (const { input, example } of match.edits) {
        if (cited && input && example) join(cited, 0, example.position, input.position);
      }
    }
  }
}
