// What each scoring model contributes: BLEU with its weights at 0. The weight of `words` is then set to restore the output's
// length, since the models also act as length penalties. Nothing else is tuned again.

import { readFileSync } from 'node:fs';
import { bleuScore, bleuStats, sumStats, tokenize13a } from '../src/base/metrics.js';
import { openBank, type Settings } from '../src/index.js';
import { tokenize } from '../src/language/japanese/tokenizer.js';
import { figure, refuse, table } from './common.js';

type Weights = NonNullable<Settings['weights']>;

const GROUPS: Record<string, (keyof Weights)[]> = {
  'Language model': ['languageModel'],
  'Neural model': ['networkWord', 'networkPlace', 'networkUnlinked', 'wordPrior'],
  'Expected words': ['expectedWords', 'repeatedExpected'],
  "Nearest examples' votes": [
    'votedWords',
    'votedBigrams',
    'votedTrigrams',
    'votedFourgrams',
    'votedLinks',
    'repeatedVotes',
  ],
  'Repeated words': ['repeatedExpected', 'repeatedVotes', 'repeatedContent'],
  'Fragment counts': ['forward', 'backward', 'frequency', 'seenOnce', 'lexicalForward', 'lexicalBackward'],
  'Fit of slots and context': ['sameContext', 'slotRelation', 'slotMeaning', 'slotOrder'],
  'Government and valency': ['government', 'valency'],
  'Word order model': ['order'],
};
/** A kind of fragment is left out by making it too dear to use. */
const KINDS: Record<string, keyof Weights> = {
  'Analogy fragments': 'analogies',
  'Substitutes by lemma': 'substitutes',
};
const PROHIBITIVE = -100;
/** The length is set on this many sentences, by bisection within this distance of the default weight. */
const [SAMPLE, STEPS, REACH] = [300, 7, 3];

const [file, pairFile, from, to] = process.argv.slice(2);
if (!to) refuse("usage: node dist/bench/ablation.js BANK PAIRS.tsv FROM TO    (the columns are in the bank's order)");

const bank = openBank(file);
const side = bank.sideOf(from);
const wordsOf = (text: string): string[] => (to === 'ja' ? tokenize(text).map(({ form }) => form) : tokenize13a(text));
const pairs = (readFileSync(pairFile, 'utf8').match(/^.*\t.*$/gm) ?? []).map((line) => line.split('\t'));
const statsOf = (weights: Weights, some = pairs): ReturnType<typeof sumStats> =>
  sumStats(
    some.map((pair) =>
      bleuStats(wordsOf(bank.translate(pair[side], { from, to, settings: { weights } })), [wordsOf(pair[1 - side])]),
    ),
  );
const lengthOf = (weights: Weights): number => statsOf(weights, pairs.slice(0, SAMPLE))[0];

const usualLength = lengthOf({});
const { scores, target } = bank.transfer({ from, to, text: pairs[0][side], explain: true });
const usualWeight = (scores?.words ?? 0) / target.nodes.length;

function withUsualLength(weights: Weights): Weights {
  let words = usualWeight;
  for (let step = 1; step <= STEPS; step++)
    words += (Math.sign(usualLength - lengthOf({ ...weights, words })) * REACH) / 2 ** step;
  return { ...weights, words };
}

const row = table('Without', `BLEU, ${from} to ${to}`);
const usual = bleuScore(statsOf({}));
row('Nothing', figure(usual, 1));
for (const [name, weights] of [
  ...Object.entries(GROUPS).map(([name, models]) => [name, Object.fromEntries(models.map((model) => [model, 0]))]),
  ...Object.entries(KINDS).map(([name, model]) => [name, { [model]: PROHIBITIVE }]),
] as [string, Weights][])
  row(name, figure(bleuScore(statsOf(withUsualLength(weights))) - usual, 1));
