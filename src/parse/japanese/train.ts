/** Trains the chunker and the attacher on bunsetsu treebanks, whose words need not be the tokenizer's. */

import { seededRandom, shuffled } from '../../base/hash.js';
import { sum } from '../../base/lists.js';
import { tokenize } from '../../language/japanese/tokenizer.js';
import type { Word } from '../../tree/sentence.js';
import { ATTACHER_BITS, Attachment, ROOT } from './attach.js';
import { bunsetsuOf } from './bunsetsu.js';
import { atomOf, boundaryFeatures, CHUNKER_BITS, mustStart } from './chunker.js';
import { type Features, WEIGHT_SCALE } from './linear.js';

export interface BunsetsuTree {
  chunks: string[];
  /** Counted from 0; -1 for the root. */
  heads: number[];
}

/** The head-final tree of a UD sentence whose words carry bunsetsu labels. */
export function bunsetsuTreeOf(nodes: readonly Word[]): BunsetsuTree {
  const chunks: string[] = [];
  const chunkOf = nodes.map(({ form, misc }) => {
    if (!chunks.length || misc?.includes('BunsetuBILabel=B')) chunks.push('');
    chunks[chunks.length - 1] += form;
    return chunks.length - 1;
  });
  const heads = chunks.map(() => ROOT);
  for (const [position, { head, deprel }] of nodes.entries()) {
    if (head && deprel !== 'punct' && chunkOf[head - 1] !== chunkOf[position])
      heads[chunkOf[position]] = chunkOf[head - 1];
  }
  // A later conjunct depends on the first, so the two change places.
  for (const [later, first] of heads.entries()) {
    if (first !== ROOT && first < later) [heads[later], heads[first]] = [heads[first], later];
  }
  return { chunks, heads };
}

/** One decision: the features of each option, and the right option. */
interface Choice {
  options: Int32Array[];
  right: number;
  /** Whether it follows the conventions that the model should learn, or only helps with what is common to both. */
  isTarget: boolean;
}

const EPOCHS = 4;
const LEARNING_RATE = 0.03;
/** A treebank's own weights learn more slowly than the shared ones. */
const OWN_LEARNING_RATE = 0.015;
/** The target treebank is small, so each epoch shows it several times. */
const TARGET_REPEATS = 3;
const INITIAL_SQUARES = 0.1;
const SMALLEST_GRADIENT = 1e-3;
const SEED = 1;

const copy = ({ indexes, size }: Features): Int32Array => indexes.slice(0, size);
const NO_FEATURES = new Int32Array();

function collect(tree: BunsetsuTree, isTarget: boolean, boundaries: Choice[], attachments: Choice[]): void {
  const words = tokenize(tree.chunks.join(''));
  const atoms = words.map(atomOf);
  const chunkAt = tree.chunks.flatMap((text, index) => Array<number>(text.replace(/\s/g, '').length).fill(index));
  const starts: number[] = [];
  /** For each of our bunsetsu, the treebank's last one in it. A word that reaches across a boundary joins the two. */
  const originals: number[] = [];
  let offset = 0;
  for (const [position, { form }] of words.entries()) {
    const isForced = position === 0 || mustStart(words, position);
    const isStart = chunkAt[offset] !== chunkAt[offset - 1];
    if (isForced || isStart) starts.push(position);
    if (!isForced) {
      const options = [NO_FEATURES, copy(boundaryFeatures(atoms, position))];
      boundaries.push({ options, right: Number(isStart), isTarget });
    }
    offset += form.replace(/\s/g, '').length;
    originals[starts.length - 1] = chunkAt[offset - 1];
  }
  const attachment = new Attachment(atoms, bunsetsuOf(words, atoms, [...starts, words.length]));
  for (let dependent = starts.length - 2; dependent >= 0; dependent--) {
    // The parts of a bunsetsu that was split make a chain, and its dependents go to the first part.
    const original = originals[dependent];
    const wanted = originals[dependent + 1] === original ? original : tree.heads[original];
    const head = wanted < original ? ROOT : originals.findIndex((each, index) => index > dependent && each >= wanted);
    const candidates = attachment.candidates(dependent);
    const right = candidates.indexOf(head);
    if (right >= 0 && candidates.length > 1) {
      const options = candidates.map((_, rank) => copy(attachment.features(dependent, candidates, rank)));
      attachments.push({ options, right, isTarget });
    }
    attachment.attach(dependent, candidates.find((candidate) => candidate >= head) ?? candidates[0]);
  }
}

class AdaGrad {
  readonly weights: Float32Array;
  private readonly squares: Float32Array;

  constructor(
    bits: number,
    private readonly rate: number,
  ) {
    this.weights = new Float32Array(1 << bits);
    this.squares = new Float32Array(1 << bits).fill(INITIAL_SQUARES);
  }

  score(features: Int32Array): number {
    let score = 0;
    for (const index of features) score += this.weights[index];
    return score;
  }

  update(features: Int32Array, gradient: number): void {
    for (const index of features) {
      this.squares[index] += gradient * gradient;
      this.weights[index] += (this.rate * gradient) / Math.sqrt(this.squares[index]);
    }
  }
}

/**
 * Fits a log-linear model by AdaGrad. Each feature has a shared weight and one for each treebank, which absorbs that
 * treebank's own conventions (Daumé's feature augmentation). The result is the shared weight plus the target's.
 */
function estimate(choices: readonly Choice[], bits: number): Int16Array {
  const [shared, target, other] = [LEARNING_RATE, OWN_LEARNING_RATE, OWN_LEARNING_RATE].map(
    (rate) => new AdaGrad(bits, rate),
  );
  const shown = choices.flatMap((choice) => Array<Choice>(choice.isTarget ? TARGET_REPEATS : 1).fill(choice));
  const random = seededRandom(SEED);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const index of shuffled(shown.length, random)) {
      const { options, right, isTarget } = shown[index];
      const own = isTarget ? target : other;
      const odds = options.map((option) => Math.exp(shared.score(option) + own.score(option)));
      const total = sum(odds);
      for (const [rank, option] of options.entries()) {
        const gradient = Number(rank === right) - odds[rank] / total;
        if (Math.abs(gradient) < SMALLEST_GRADIENT) continue;
        shared.update(option, gradient);
        own.update(option, gradient);
      }
    }
  }
  return Int16Array.from(shared.weights, (weight, index) =>
    Math.round(WEIGHT_SCALE * (weight + target.weights[index])),
  );
}

export function trainJapanese(
  target: readonly BunsetsuTree[],
  other: readonly BunsetsuTree[],
): { chunker: Int16Array; attacher: Int16Array } {
  const boundaries: Choice[] = [];
  const attachments: Choice[] = [];
  for (const tree of target) collect(tree, true, boundaries, attachments);
  for (const tree of other) collect(tree, false, boundaries, attachments);
  return { chunker: estimate(boundaries, CHUNKER_BITS), attacher: estimate(attachments, ATTACHER_BITS) };
}
