/** A negative that only one side of a pair has. */
import { negatorsOf } from '../../language/negators.js';
import type { Fault } from './fault.js';
import type { Prose } from './prose.js';

function countsOf(prose: Prose): Record<'plain' | 'implied' | 'loose', number> | undefined {
  const { text, language } = prose;
  const negators = negatorsOf(language.code);
  if (!negators) return undefined;
  const plain = negators.plain
    ? (text.match(negators.plain) ?? [])
    : prose.words.filter((_, position, words) => language.isNegation(words, position));
  const count = (pattern?: RegExp): number => (pattern && text.match(pattern)?.length) || 0;
  return { plain: plain.length, implied: count(negators.implied), loose: count(negators.loose) };
}

export function negationFaults(source: Prose, target: Prose): Fault[] {
  const [given, written] = [countsOf(source), countsOf(target)];
  if (!given || !written || Boolean(given.plain) === Boolean(written.plain)) return [];
  const [negative, other] = given.plain ? [given, written] : [written, given];
  // `not valid` may be one word, but a word that both sides have cannot also stand for the `not`.
  if (other.implied + other.loose > negative.implied) return [];
  const message = given.plain
    ? 'the source is negative and the translation is not'
    : 'the translation is negative and the source is not';
  return [{ kind: 'negation', message }];
}
