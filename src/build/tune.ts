/**
 * Tunes the default model weights, and fits confidence, on development sets:
 *
 *     node dist/build/tune.js WEIGHTS.json CONFIDENCE.json ROUNDS BANK,PAIRS,FROM,TO[,IMPORTANCE]...
 *
 * It starts from the weights in the file, and writes them back after each round.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { type Bank, openBank } from '../bank/bank.js';
import { isShallow } from '../bank/setup.js';
import { bleuScore, bleuStats, type Stats, sentenceBleuScore, sumStats, tokenize13a } from '../evaluation/metrics.js';
import { readPairs } from '../formats/read.js';
import { tokenize } from '../language/japanese/tokenizer.js';
import { evidenceOf } from '../transfer/confidence.js';
import { FEATURE_NAMES, type Weights } from '../transfer/features.js';
import { MAX_WORDS } from '../transfer/models/material.js';
import { blendWeights, TRAIT_NAMES, traitsOf, type WeightSets } from '../transfer/weights.js';
import { Session } from '../translate/session.js';
import type { Sentence } from '../tree/sentence.js';
import { improve, type Pool, type Task } from './tuning/expected-bleu.js';
import { fitLogistic, type Observation } from './tuning/regression.js';

/** BLEU rewards leaving hard words out, so the penalties that guard meaning may not be tuned away. */
const CEILINGS: Partial<Weights> = {
  negationLost: -3,
  negationAdded: -1,
  negationChanged: -0.3,
  numberChanged: -0.5,
  droppedContent: -0.8,
  addedContent: -0.3,
  repeatedContent: -0.3,
};
const POOL_SIZE = 200;

interface Development extends Task {
  name: string;
  bank: Bank;
  from: string;
  to: string;
  sentences: { source: Sentence; reference: string[]; pool: Pool; seen: Map<number, true> }[];
}

const wordsOf = (text: string, lang: string): string[] =>
  lang === 'ja' ? tokenize(text).map(({ form }) => form) : tokenize13a(text);

async function load(specification: string): Promise<Development> {
  const [file, pairs, from, to, importance = '1'] = specification.split(',');
  const bank = openBank(file);
  const sentences: Development['sentences'] = [];
  for await (const draft of readPairs([pairs], { langs: [from, to] }).drafts) {
    const source = bank.parse(draft.source.text, from);
    if (source.nodes.length <= MAX_WORDS)
      sentences.push({
        source,
        reference: wordsOf(draft.target.text, to),
        pool: { values: [], statistics: [] },
        seen: new Map(),
      });
  }
  const side = bank.sideOf(from);
  const traits = bank.inspect((snapshot) =>
    traitsOf(snapshot.translator(side).direction, isShallow(snapshot.setup, side)),
  );
  const referenceLength = sentences.reduce((sum, { reference }) => sum + reference.length, 0);
  return {
    name: `${file} ${from}-${to}`,
    bank,
    from,
    to,
    sentences,
    traits,
    pools: sentences.map(({ pool }) => pool),
    referenceLength,
    importance: Number(importance),
  };
}

/** Translates a development set, adds the candidates to its pools, and returns the statistics of the best. */
function decode(
  { bank, from, to, sentences, traits }: Development,
  sets: WeightSets,
  observations: Observation[],
): Stats {
  const blended = blendWeights(traits, sets);
  const weights = Object.fromEntries(FEATURE_NAMES.map((name, feature) => [name, blended[feature]]));
  return bank.inspect((snapshot, store) => {
    const session = new Session(store, snapshot, bank.sideOf(from), { settings: { weights }, explain: true });
    return sumStats(
      sentences.map(({ source, reference, pool, seen }) => {
        const outcome = session.search(source);
        const statsOf = (index: number): number[] =>
          bleuStats(wordsOf(outcome.render(outcome.candidates[index]).text, to), [reference]);
        outcome.candidates.forEach((candidate, index) => {
          if (seen.has(candidate.hypothesis.hash)) return;
          seen.set(candidate.hypothesis.hash, true);
          pool.values.push(outcome.values(candidate));
          pool.statistics.push(statsOf(index).slice(2));
        });
        const excess = Math.max(0, pool.values.length - POOL_SIZE);
        for (const list of [pool.values, pool.statistics]) list.splice(0, excess);
        for (const hash of [...seen.keys()].slice(0, excess)) seen.delete(hash);
        const [best] = outcome.candidates;
        const evidence = evidenceOf(outcome, best, outcome.render(best).derivation);
        const stats = statsOf(0);
        observations.push({ evidence, outcome: Math.sqrt(sentenceBleuScore(stats) / 100) });
        return stats;
      }),
    );
  });
}

const [file, confidenceFile, rounds, ...specifications] = process.argv.slice(2);
let sets: WeightSets = JSON.parse(readFileSync(file, 'utf8'));
const tasks = await Promise.all(specifications.map(load));
const ceilings = Float64Array.from(FEATURE_NAMES, (name) => CEILINGS[name] ?? Infinity);
// A trait that all the banks have in the same measure cannot be told from the base.
const frozen = TRAIT_NAMES.flatMap((_, trait) =>
  trait && tasks.every(({ traits }) => traits[trait] === tasks[0].traits[trait]) ? [trait] : [],
);
for (let round = 0; round <= Number(rounds); round++) {
  const observations: Observation[] = [];
  const results = tasks.map((task) => decode(task, sets, observations));
  console.log(
    `round ${round}: ${results.map((stats) => `${bleuScore(stats).toFixed(2)} (${(stats[0] / stats[1]).toFixed(2)})`).join('  ')}`,
  );
  if (round === Number(rounds)) {
    writeFileSync(confidenceFile, `${JSON.stringify(fitLogistic(observations), null, 2)}\n`);
    break;
  }
  const vectors = TRAIT_NAMES.map((trait) => Float64Array.from(FEATURE_NAMES, (name) => sets[trait]?.[name] ?? 0));
  const named = improve(vectors, tasks, ceilings, frozen).map((set) =>
    Object.fromEntries(FEATURE_NAMES.map((name, feature) => [name, Number(set[feature].toFixed(3))])),
  );
  sets = Object.fromEntries(TRAIT_NAMES.map((trait, index) => [trait, named[index]])) as WeightSets;
  writeFileSync(file, `${JSON.stringify(sets, null, 2)}\n`);
}
