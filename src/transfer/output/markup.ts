/** Puts the input's tags back around the translation of what they enclosed. */
import { Part, partOf } from '../../corpus/grammar.js';
import { pairTags, tagOf } from '../../language/tags.js';
import { wordOf } from '../../tree/sentence.js';
import type { Input } from '../input/input.js';
import type { OutputWord } from './derivation.js';

/** A run of output words, from the gap before its first to the gap after its last. */
type Span = [start: number, end: number];

/** The words that translate some of the input. Its function words count only if all that they translate is there. */
function spanOf(words: readonly OutputWord[], first: number, last: number, input: Input): Span | undefined {
  const isInside = (word: number): boolean => word > first && word < last;
  const isEnclosed = ({ links, nucleus }: OutputWord): boolean => {
    if (links.length) return links.some(isInside);
    const framed = nucleus?.framed ?? -1;
    return (
      framed >= 0 &&
      input.nuclei.owner
        .subarray(0, input.size)
        .every((owner, word) => owner !== framed || isInside(word) || partOf(input.layout[word]) >= Part.Punctuation) &&
      isVerbal(nucleus, input)
    );
  };
  const start = words.findIndex(isEnclosed);
  return start < 0 ? undefined : [start, words.findLastIndex(isEnclosed) + 1];
}

/** The ending of a verb is part of its word, which the particle of a noun is not. */
const isVerbal = (nucleus: OutputWord['nucleus'], { nuclei }: Input): boolean =>
  nucleus !== undefined && !nuclei.isNominal(nucleus.framed);

/** The gap where a tag that encloses nothing goes: before the translation of the next word, or at the edge that it had. */
function gapOf(words: readonly OutputWord[], tag: number, input: Input): number {
  const isWord = (word: number): boolean => partOf(input.layout[word]) !== Part.Markup;
  const positions = [...input.sentence.nodes.keys()].filter(isWord);
  if (tag < positions[0]) return 0;
  const next = positions.find((word) => word > tag && words.some(({ links }) => links.includes(word)));
  return next === undefined ? words.length : words.findIndex(({ links }) => links.includes(next));
}

/** Spans that cross are widened or cut so that they nest. Pairs come innermost first. */
function nested(spans: Span[], pairs: [number, number][]): void {
  for (const [index, span] of spans.entries()) {
    for (const [other, earlier] of spans.slice(0, index).entries()) {
      const holds = pairs[index][0] < pairs[other][0];
      const crosses = span[0] < earlier[1] && earlier[0] < span[1] && !(earlier[0] <= span[0] && span[1] <= earlier[1]);
      if (holds || crosses) [span[0], span[1]] = [Math.min(span[0], earlier[0]), Math.max(span[1], earlier[1])];
    }
  }
}

export function withTags(input: Input, words: OutputWord[]): OutputWord[] {
  const { nodes } = input.sentence;
  const tags = nodes.map(({ form }, word) => (partOf(input.layout[word]) === Part.Markup ? tagOf(form) : undefined));
  if (!tags.some(Boolean)) return words;
  const pairs = pairTags(tags);
  const spans = pairs.map(
    ([open, close]): Span =>
      spanOf(words, open, close, input) ?? [gapOf(words, close, input), gapOf(words, close, input)],
  );
  nested(spans, pairs);
  // In one gap, closing tags come first, the innermost leading; then opening ones, the outermost leading.
  const placed = pairs.flatMap(([open, close], index) => {
    const [start, end] = spans[index];
    const opening = { tag: open, gap: start, order: [1, -end, open] };
    return [opening, { tag: close, gap: end, order: start === end ? [1, -end, close] : [0, -start, index] }];
  });
  for (const [tag, own] of tags.entries())
    if (own && !pairs.some((pair) => pair.includes(tag)))
      placed.push({ tag, gap: gapOf(words, tag, input), order: [own.opens ? 2 : -1, tag, 0] });
  placed.sort((a, b) => a.gap - b.gap || (a.order.map((value, at) => value - b.order[at]).find(Boolean) ?? 0));
  const shifted = (position: number): number => position + placed.filter(({ gap }) => gap <= position).length;
  const root = shifted(words.findIndex(({ word }) => !word.head)) + 1;
  for (const { word } of words) if (word.head) word.head = shifted(word.head - 1) + 1;
  const all = [...words];
  for (const [index, { tag, gap }] of placed.entries()) {
    const { key, traits } = input.descriptions[tag];
    const { form, lemma } = nodes[tag];
    all.splice(gap + index, 0, {
      word: wordOf({ form, lemma, upos: 'PUNCT' }, root, 'punct'),
      key,
      traits,
      origin: 'copied',
      copies: tag,
      isUntranslated: false,
      links: [tag],
    });
  }
  return all;
}
