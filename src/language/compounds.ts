/** Splits a word that the bank lacks into words that it has: パーティションインデックス, Sicherheitskontext. */
import type { Sentence, Word } from '../tree/sentence.js';
import type { Language } from './language.js';

const MAX_PARTS = 3;
/** What may join two parts. */
const LINKING = /(?:e?s|e?n)$/;

interface Part {
  form: string;
  lemma: string;
}

/** The split whose rarest part is commonest. */
function partsOf(
  form: string,
  shortest: number,
  countOf: (lemma: string) => number,
  parts: number,
): { parts: Part[]; count: number } {
  const lemma = form.toLowerCase();
  let best = { parts: [{ form, lemma }], count: countOf(lemma) };
  for (let split = shortest; parts > 1 && !countOf(lemma) && split <= form.length - shortest; split++) {
    const whole = lemma.slice(0, split);
    const first = countOf(whole) ? whole : whole.replace(LINKING, '');
    if (first.length < shortest || !countOf(first)) continue;
    const rest = partsOf(form.slice(split), shortest, countOf, parts - 1);
    const count = Math.min(countOf(first), rest.count) / rest.parts.length;
    if (count > best.count) best = { parts: [{ form: form.slice(0, split), lemma: first }, ...rest.parts], count };
  }
  return best;
}

/** The sentence with each unknown compound as several nodes, of which the last heads the others. `countOf` says how often the bank translates a word. */
export function splitCompounds(
  sentence: Sentence,
  { compounds }: Language,
  countOf: (lemma: string) => number,
): Sentence {
  if (!compounds || !sentence.nodes.some(({ form }) => compounds.shape.test(form))) return sentence;
  const { shape, shortest } = compounds;
  const split = sentence.nodes.map(({ form, lemma, upos }) =>
    shape.test(form) && upos !== 'PROPN' && !countOf(lemma.toLowerCase())
      ? partsOf(form, shortest, countOf, MAX_PARTS).parts
      : [],
  );
  if (split.every((parts) => parts.length < 2)) return sentence;
  const numbers = [0];
  for (const parts of split) numbers.push(numbers[numbers.length - 1] + (parts.length || 1));
  const nodes = sentence.nodes.flatMap((word, position): Word[] => {
    const moved = { ...word, head: numbers[word.head] };
    const parts = split[position];
    if (parts.length < 2) return [moved];
    return parts.map((part, index) =>
      index === parts.length - 1
        ? { ...moved, ...part }
        : { ...word, ...part, head: numbers[position + 1], deprel: 'compound' },
    );
  });
  return { ...sentence, nodes };
}
