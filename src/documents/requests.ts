/** The fewest requests that translate a document's segments. */
import type { Bank, TranslateOptions } from '../bank/bank.js';
import type { Translating } from '../bank/tasks.js';
import { languageFor } from '../language/index.js';
import { sentencesOf } from '../translate/segments.js';
import { otherSide, PARTS } from '../tree/example.js';
import type { Segment } from './document.js';

type Options = Pick<TranslateOptions, 'from' | 'to' | 'method' | 'style' | 'context'>;

/**
 * Returns a function that names what a context does to a text's translation. It only chooses among stored
 * translations, so contexts that have the same one, or none, are alike. A request reads all of a text's examples, and
 * one for each context would take quadratic time.
 */
function contextEffects(bank: Bank, from: string): (text: string, context: string) => string {
  const side = bank.sideOf(from);
  const stored = new Map<string, Map<string, Set<string>>>();
  const byContext = (text: string): Map<string, Set<string>> => {
    const translations = new Map<string, Set<string>>();
    for (const example of bank.inspectStack((stack) => stack.withText(side, text).flat())) {
      const { kind, context = '', [PARTS[otherSide(side)]]: translation } = example;
      translations.set(context, (translations.get(context) ?? new Set<string>()).add(`${kind} ${translation.text}`));
    }
    return translations;
  };
  const effect = (text: string, context: string): unknown => {
    if (!stored.has(text)) stored.set(text, byContext(text));
    const translations = [...(stored.get(text)?.get(context) ?? [])];
    return translations.length > 1 ? context : translations;
  };
  return (text, context) => {
    const sentences = sentencesOf(text, languageFor(from)).map((sentence) => sentence.text);
    return JSON.stringify([text, ...sentences].map((piece) => effect(piece, context)));
  };
}

/** The requests, and which of them each segment is. */
export function distinctRequests(
  bank: Bank,
  segments: readonly Segment[],
  options: Options,
): { requests: Translating[]; places: number[] } {
  const { from, to, method, style } = options;
  const effectOf = contextEffects(bank, from);
  const requests: Translating[] = [];
  const known = new Map<string, number>();
  const lastContexts = new Map(segments.map(({ text, context }) => [text, context]));
  const varied = new Set(segments.flatMap(({ text, context }) => (context === lastContexts.get(text) ? [] : text)));
  const places = segments.map(({ text, context = options.context }) => {
    const key = (varied.has(text) ? effectOf(text, context ?? '') : '[]') + text;
    if (!known.has(key)) known.set(key, requests.push({ input: text, context, from, to, method, style }) - 1);
    return known.get(key) as number;
  });
  return { requests, places };
}
