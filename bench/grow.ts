// Writes a large, varied corpus as TSV: a bank's own pairs, and then new ones in which linked subtrees and words are
// exchanged for others of their kind. No source is repeated. The pairs are for timing, and need not make sense.

import { pipeline } from 'node:stream/promises';
import { parseArgs } from 'node:util';
import { seededRandom } from '../src/base/hash.js';
import { batched } from '../src/base/replace-file.js';
import { type Bank, type Example, openBank, type Sentence, type Word } from '../src/index.js';
import { positionsOf } from '../src/tree/intervals.js';
import { isContent, spacesAfter } from '../src/tree/sentence.js';
import { refuse } from './common.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { pairs: { type: 'string', default: '750000' }, seed: { type: 'string', default: '1' } },
});
const wanted = Number(values.pairs);
if (!positionals[0] || !(wanted > 0))
  refuse('usage: node dist/bench/grow.js BANK [--pairs 750000] [--seed 1] > PAIRS.tsv');

const MOST_EXCHANGES = 4;
const MOST_FAILURES = 10_000;
/** The share of exchanged nouns that become invented words. */
const COINED = 0.3;
/** Their ranks have a Pareto tail, so that their number grows as in Heaps' law: as the text's length to the power 0.6. */
const [RANK_SCALE, RANK_POWER] = [500, 1.5];
const SYLLABLES: Record<string, string[]> = {
  latin:
    'ka ki ku ke ko sa su se so ta te to na ni no ma mi mu me mo ra ri ru re ro ba bi bo ga go da do pa pi po'.split(
      ' ',
    ),
  ja: [...'カキクケコサスセソタテトナニノマミムメモラリルレロバビボガゴダドパピポ'],
};

interface Spelled {
  text: string;
  starts: number[];
  nodes: Word[];
}

interface Stretch {
  start: number;
  end: number;
  head: Word;
  size: number;
}

/** A place in both texts of an example, and the places whose words can take it. */
interface Slot {
  texts: string[];
  starts: number[];
  ends: number[];
  fillers: Slot[];
  isNoun: boolean;
}

interface Frame {
  texts: string[];
  slots: Slot[];
}

const random = seededRandom(Number(values.seed));
const pick = <T>(list: T[]): T => list[Math.floor(random() * list.length)];

function coinedPair(langs: string[]): string[] {
  const base = SYLLABLES.ja.length;
  const rank = Math.floor(RANK_SCALE * ((1 - random()) ** -RANK_POWER - 1));
  // Three syllables at least, so that few are real words.
  const digits = [...(rank + base * base).toString(base)].map((digit) => Number.parseInt(digit, base)).reverse();
  return langs.map((lang) => digits.map((digit) => (SYLLABLES[lang] ?? SYLLABLES.latin)[digit]).join(''));
}

/** A sentence's text, and where each word starts in it. */
function spelled(sentence: Sentence): Spelled {
  const spaces = spacesAfter(sentence);
  let text = '';
  const starts = sentence.nodes.map(({ form }, position) => {
    const start = text.length;
    text += form + (spaces[position] ? ' ' : '');
    return start;
  });
  return { text: text.replace(/\s/g, ' '), starts, nodes: sentence.nodes };
}

/** The characters of unbroken intervals, with the word that heads them. */
function stretchOf({ starts, nodes }: Spelled, intervals: string): Stretch | undefined {
  if (!intervals || intervals.includes('+')) return undefined;
  const positions = positionsOf(intervals);
  const [first, last] = [positions[0], positions[positions.length - 1]];
  const head = nodes.slice(first, last + 1).find((word) => word.head <= first || word.head > last + 1) as Word;
  const isWhole = positions.length === nodes.length;
  return isWhole
    ? undefined
    : { start: starts[first], end: starts[last] + nodes[last].form.length, head, size: positions.length };
}

/** The places in an example that can be exchanged. Each is also added to the fillers of its kind. */
function frameOf({ source, target, units }: Example, fillersByKind: Map<string, Slot[]>): Frame {
  const sides = [source, target].map(spelled);
  const texts = sides.map(({ text }) => text);
  const slots: Slot[] = [];
  for (const level of ['snode', 'stree'] as const) {
    for (const unit of units[level]) {
      const [a, b] = sides.map((side, index) => stretchOf(side, unit[index]));
      if (!a || !b || !isContent(a.head.upos) || !isContent(b.head.upos)) continue;
      // A word keeps its inflection, and a subtree its relation.
      const kind =
        [a, b].map(({ head }) => `${head.upos} ${level === 'snode' ? head.xpos : head.deprel}`).join() + level;
      const fillers = fillersByKind.get(kind) ?? [];
      fillersByKind.set(kind, fillers);
      const isNoun = level === 'snode' && a.size === 1 && ['NOUN', 'PROPN'].includes(a.head.upos);
      const slot = { texts, starts: [a.start, b.start], ends: [a.end, b.end], fillers, isNoun };
      fillers.push(slot);
      slots.push(slot);
    }
  }
  return { texts, slots };
}

const overlap = (a: Slot, b: Slot): boolean =>
  a.starts.some((start, side) => start < b.ends[side] && b.starts[side] < a.ends[side]);

function variantOf({ texts, slots }: Frame, langs: string[]): string[] {
  const exchanges: { slot: Slot; filling: string[] }[] = [];
  for (let left = 1 + Math.floor(random() * MOST_EXCHANGES); left > 0; left--) {
    const slot = pick(slots);
    if (exchanges.some((other) => overlap(other.slot, slot))) continue;
    const donor = pick(slot.fillers);
    const isCoined = slot.isNoun && random() < COINED;
    const filling = isCoined
      ? coinedPair(langs)
      : donor.texts.map((text, side) => text.slice(donor.starts[side], donor.ends[side]));
    exchanges.push({ slot, filling });
  }
  return texts.map((text, side) => {
    const lastFirst = exchanges.sort((a, b) => b.slot.starts[side] - a.slot.starts[side]);
    const made = lastFirst.reduce(
      (rest, { slot, filling }) => rest.slice(0, slot.starts[side]) + filling[side] + rest.slice(slot.ends[side]),
      text,
    );
    return made[0].toUpperCase() + made.slice(1);
  });
}

function* candidates(bank: Bank): Generator<string[]> {
  const { langs } = bank;
  const frames: Frame[] = [];
  const fillersByKind = new Map<string, Slot[]>();
  for (const example of bank.examples()) {
    if (example.kind !== 'example') continue;
    const frame = frameOf(example, fillersByKind);
    if (frame.slots.length) frames.push(frame);
    yield frame.texts;
  }
  while (frames.length) yield variantOf(pick(frames), langs);
}

function* lines(bank: Bank): Generator<string> {
  const seen = new Set<string>();
  let failures = 0;
  for (const [source, target] of candidates(bank)) {
    if (seen.has(source)) {
      if (++failures > MOST_FAILURES) break;
      continue;
    }
    failures = 0;
    yield `${source}\t${target}\n`;
    if (seen.add(source).size >= wanted) return;
  }
  console.error(`the bank gave only ${seen.size} different pairs`);
  process.exitCode = 1;
}

await pipeline(batched(lines(openBank(positionals[0]))), process.stdout);
