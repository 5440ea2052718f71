/**
 * Tunes the default model weights, and fits confidence, on development sets:
 *
 *     node dist/build/tune.js WEIGHTS.json CONFIDENCE.json ROUNDS SETS BANK,SET,FROM,TO[,IMPORTANCE[,letters]]...
 *
 * SETS names the sets of weights to tune, parted by commas, so that one kind of bank can be tuned by itself.
 * It starts from the weights in the file, and writes them back after each round.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { type Bank, openBank } from '../bank/bank.js';
import { bleuScore, type Stats, sentenceBleuScore, sumStats } from '../base/metrics.js';
import { evidenceOf } from '../transfer/confidence.js';
import { MAX_WORDS } from '../transfer/models/training-set.js';
import { SCORE_NAMES, type Weights } from '../transfer/scoring/scores.js';
import { blendWeights, TRAIT_NAMES, traitsOf, type WeightSets } from '../transfer/weights.js';
import { Session } from '../translate/session.js';
import type { Sentence } from '../tree/sentence.js';
import { type CandidatePool, improve, type Objective } from './tuning/ascent.js';
import { judge, type Question, readQuestions } from './tuning/judges.js';
import { fitLogistic, type Observation } from './tuning/regression.js';

/** BLEU rewards leaving hard words out, so the penalties that guard meaning and grammar may not be tuned away. */
const CEILINGS: Partial<Weights> = {
  negationLost: -14,
  negationAdded: -1,
  negationChanged: -7,
  shiftedPolarity: -0.7,
  tenseChanged: -2,
  moodChanged: -3,
  modalityChanged: -1.2,
  voiceChanged: -0.7,
  styleChanged: -40,
  personChanged: -3,
  questionWordChanged: -4,
  numberChanged: -0.5,
  droppedContent: -2.2,
  addedContent: -1,
  omittedArgument: -0.7,
  repeatedContent: -0.3,
  roleSwapped: -1.5,
  possessorLost: -2.5,
  senseLost: -3,
  senseMissed: -1.5,
  innerSenseLost: -1,
  innerClashes: -1,
  clausesSwapped: -1,
  senseAdded: -0.8,
  senseShifted: -0.2,
  rehung: -0.3,
  addedPerson: -0.6,
  futureChanged: -0.3,
  aspectChanged: -1,
  bareNouns: -0.6,
  deletions: 0,
  elliptical: 0,
  guessedSubject: 0,
  addedFunction: 0.3,
  focusLost: -1.5,
  literalLost: -1,
  repeatedPronoun: -2,
  pairsChanged: -0.7,
  outOfSequence: -0.3,
  twinRoles: -0.3,
  degreeChanged: -0.8,
  copied: -2,
  clashes: -6,
  misleads: -6,
  lacks: -5,
};
const POOL_SIZE = 120;
const CANDIDATES = 40;
/** A translation this near to its one reference counts as needing no edit. */
const SAME_AS_REFERENCE = 60;

interface Development extends Objective {
  bank: Bank;
  from: string;
  to: string;
  sentences: {
    source: Sentence;
    question: Question;
    pool: CandidatePool;
    seen: Map<string, number[]>;
    texts: string[];
  }[];
}

async function load(specification: string, banks: Map<string, Bank>): Promise<Development> {
  const [file, set, from, to, importance = '1', unit] = specification.split(',');
  const bank = banks.get(file) ?? openBank(file);
  banks.set(file, bank);
  const sentences = (await readQuestions(set, from, to, unit === 'letters'))
    .map((question) => ({
      source: bank.parse(question.text, from),
      question,
      pool: { values: [], statistics: [] },
      seen: new Map(),
      texts: [],
    }))
    .filter(({ source }) => source.nodes.length <= MAX_WORDS);
  const side = bank.sideOf(from);
  const traits = bank.inspect((snapshot) => traitsOf(snapshot.translator(side).direction, snapshot.isShallow(side)));
  const referenceLength = sentences.reduce((sum, { question }) => sum + (question.reference?.length ?? 0), 0);
  return {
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
  const weights = Object.fromEntries(SCORE_NAMES.map((name, model) => [name, blended[model]]));
  return bank.inspectStack((stack) => {
    const session = new Session(stack, bank.sideOf(from), { settings: { weights }, explain: true });
    return sumStats(
      sentences.map(({ source, question, pool, seen, texts }) => {
        const outcome = session.search(source);
        const [stats] = outcome.candidates.slice(0, CANDIDATES).map((candidate) => {
          const { text } = outcome.render(candidate);
          const judged = seen.get(text) ?? judge(question, text, to);
          seen.set(text, judged);
          const place = texts.includes(text) ? texts.indexOf(text) : texts.push(text) - 1;
          pool.values[place] = outcome.values(candidate);
          pool.statistics[place] = question.reference ? judged.slice(2) : judged;
          return judged;
        });
        const excess = Math.max(0, texts.length - POOL_SIZE);
        for (const list of [pool.values, pool.statistics, texts]) list.splice(0, excess);
        const [best] = outcome.candidates;
        const isRight = question.reference ? Number(sentenceBleuScore(stats) >= SAME_AS_REFERENCE) : stats[0];
        observations.push({ evidence: evidenceOf(outcome, best, outcome.render(best).words), outcome: isRight });
        return stats;
      }),
    );
  });
}

const [file, confidenceFile, rounds, tuned, ...specifications] = process.argv.slice(2);
let sets: WeightSets = JSON.parse(readFileSync(file, 'utf8'));
const banks = new Map<string, Bank>();
const tasks: Development[] = [];
for (const specification of specifications) tasks.push(await load(specification, banks));
const ceilings = Float64Array.from(SCORE_NAMES, (name) => CEILINGS[name] ?? Infinity);
const frozen = TRAIT_NAMES.flatMap((name, trait) => (tuned.split(',').includes(name) ? [] : trait));

for (let round = 0; round <= Number(rounds); round++) {
  const observations: Observation[] = [];
  const results = tasks.map((task) => {
    const stats = decode(task, sets, observations);
    return task.referenceLength
      ? `${bleuScore(stats).toFixed(2)} (${(stats[0] / stats[1]).toFixed(2)})`
      : `${((100 * stats[0]) / task.pools.length).toFixed(1)}%`;
  });
  console.log(`round ${round}: ${results.join('  ')}`);
  if (round === Number(rounds)) {
    writeFileSync(confidenceFile, `${JSON.stringify(fitLogistic(observations), null, 2)}\n`);
    break;
  }
  const vectors = TRAIT_NAMES.map((trait) => Float64Array.from(SCORE_NAMES, (name) => sets[trait]?.[name] ?? 0));
  const named = improve(vectors, tasks, ceilings, frozen).map((set) =>
    Object.fromEntries(SCORE_NAMES.map((name, model) => [name, Number(set[model].toFixed(3))])),
  );
  sets = Object.fromEntries(TRAIT_NAMES.map((trait, index) => [trait, named[index]])) as WeightSets;
  writeFileSync(file, `${JSON.stringify(sets, null, 2)}\n`);
}
