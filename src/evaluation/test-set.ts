import { InputError } from '../base/errors.js';
import { type Draft, opposite } from '../tree/example.js';
import type { Sentence } from '../tree/sentence.js';

export interface TestSentence {
  /** Text, or a tree that is not parsed again. */
  input: string | Sentence;
  references: string[];
  context?: string;
}

export const textOf = (input: string | Sentence): string => (typeof input === 'string' ? input : input.text);

/** A pair as a test from one of its languages. Only a tree that the user supplied counts as given. */
export function testSentenceOf(pair: Draft, from: string): TestSentence {
  const given = pair.source.lang === from ? 'source' : 'target';
  const { lang, text, nodes } = pair[given];
  const input = nodes && pair.supplied?.includes(given) ? { lang, text, nodes } : text;
  return { input, references: [pair[opposite(given)].text], context: pair.context };
}

/** Sentences with the same source and context become one, with all their references. */
export function mergeRepeats(sentences: Iterable<TestSentence>): TestSentence[] {
  const merged = new Map<string, TestSentence>();
  for (const sentence of sentences) {
    const key = JSON.stringify([textOf(sentence.input), sentence.context ?? '']);
    const first = merged.get(key);
    if (first) first.references.push(...sentence.references);
    else merged.set(key, { ...sentence, references: [...sentence.references] });
  }
  return [...merged.values()];
}

/** Above any test set in use, and as many as the scores and their resampling hold with ease. */
const MAX_TEST_SENTENCES = 200_000;

/** The pairs of files in any format that `import` reads, in order. */
export async function readTestSet(
  files: string[],
  { from, langs, encoding }: { from: string; langs: [string, string]; encoding?: string },
): Promise<{ sentences: TestSentence[]; skipped: Map<string, number>; notes: string[] }> {
  const { readPairs } = await import('../formats/read.js');
  const { drafts, skipped, notes } = readPairs(files, { langs, encoding });
  const sentences: TestSentence[] = [];
  for await (const draft of drafts) {
    if (sentences.push(testSentenceOf(draft, from)) <= MAX_TEST_SENTENCES) continue;
    throw new InputError(`a test set may have at most ${MAX_TEST_SENTENCES} sentences`, draft);
  }
  return { sentences, skipped, notes };
}
