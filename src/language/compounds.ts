/** Splits a word that the bank lacks into words that it has: パーティションインデックス, Sicherheitskontext. */
import type { Sentence, Word } from '../tree/sentence.js';
import type { Language } from './language.js';

const MAX_PARTS = 3;
/** A known part that is this many times the shortest can be split from one that is not known. */
const SURE_LENGTH = 1.5;
/** What may join two parts. */
const LINKING = /(?:e?s|e?n)$/;

interface Constituent {
  form: string;
  lemma: string;
}

/** The split whose rarest part is commonest. */
function partsOf(
  form: string,
  shortest: number,
  countOf: (lemma: string) => number,
  parts: number,
): { parts: Constituent[]; count: number } {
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

/** The longest known end of a word, or else its longest known start, and the rest. */
function knownEdge(form: string, shortest: number, countOf: (lemma: string) => number): Constituent[] {
  const least = Math.ceil(SURE_LENGTH * shortest);
  for (let rest = least + 1; rest <= form.length - least; rest++) {
    const split = [rest, form.length - rest].find((at, index) =>
      countOf((index ? form.slice(0, at) : form.slice(at)).toLowerCase()),
    );
    if (split)
      return [form.slice(0, split), form.slice(split)].map((part) => ({ form: part, lemma: part.toLowerCase() }));
  }
  return [];
}

/** The sentence with each unknown compound as several nodes, of which the last heads the others. `countOf` says how often the bank translates a word. */
export function splitCompounds(
  sentence: Sentence,
  { compounds, spaced }: Language,
  countOf: (lemma: string) => number,
): Sentence {
  if (!compounds || !sentence.nodes.some(({ form }) => compounds.shape.test(form))) return sentence;
  const { shape, shortest } = compounds;
  const split = sentence.nodes.map(({ form, lemma, upos }) => {
    if (!shape.test(form) || upos === 'PROPN' || countOf(lemma.toLowerCase())) return [];
    const { parts } = partsOf(form, shortest, countOf, MAX_PARTS);
    // In a spaced language the whole word is better copied than a piece of it.
    return parts.length > 1 || spaced ? parts : knownEdge(form, shortest, countOf);
  });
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
  // Its ranges count the words as they were.
  return { ...sentence, nodes, extraRows: undefined };
}
