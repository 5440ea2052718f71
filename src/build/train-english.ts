/** The recipe for the shipped English model: `node dist/build/train-english.js EWT-TRAIN.conllu GUM-TRAIN.conllu`. */
import { readFileSync, writeFileSync } from 'node:fs';
import { assetPath } from '../base/assets.js';
import { seededRandom } from '../base/hash.js';
import { parseConllu } from '../formats/treebanks/conllu.js';
import { trainModel } from '../parse/train.js';
import { ENGLISH_MODEL } from '../parse/trained/index.js';
import type { Sentence, Word } from '../tree/sentence.js';

const EPOCHS = 30;
const SEED = 0x1b873593;
/** The share of sentences that are rewritten as software writes its messages. */
const TERSE_SHARE = 0.08;

/** Takes out words that have no dependents. */
function without(nodes: Word[], isUnwanted: (word: Word, position: number) => boolean): Word[] {
  const heads = new Set(nodes.map(({ head }) => head));
  const kept = nodes.filter((word, position) => !word.head || heads.has(position + 1) || !isUnwanted(word, position));
  return kept.map((word) => ({ ...word, head: kept.indexOf(nodes[word.head - 1]) + 1 }));
}

/** `I could not open the file.` becomes `could not open file`. */
function terse(sentence: Sentence): Sentence {
  const { nodes: words } = sentence;
  const nodes = without(words, ({ form, upos, deprel }, position) => {
    if (position === 0 && deprel === 'nsubj' && /^(?:I|We|It)$/.test(form)) return words[1]?.xpos === 'MD';
    return (upos === 'DET' && /^(?:the|an?)$/i.test(form)) || (form === '.' && position === words.length - 1);
  });
  const [first] = nodes;
  if (first.lemma === first.lemma.toLowerCase()) first.form = first.form.toLowerCase();
  return { ...sentence, nodes };
}

const files = process.argv.slice(2);
if (!files.length) throw new Error('name the treebanks to train on');
const random = seededRandom(SEED);
const sentences = files
  .flatMap((file) => parseConllu(readFileSync(file, 'utf8'), { lang: 'en', file }))
  .map((sentence) => (random() < TERSE_SHARE ? terse(sentence) : sentence));
const onProgress = (done: number, total: number): void => console.error(`pass ${done} of ${total}`);
writeFileSync(assetPath(ENGLISH_MODEL), trainModel(sentences, { lang: 'en', epochs: EPOCHS, onProgress }));
