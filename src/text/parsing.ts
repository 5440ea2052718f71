/** Parses a text by its plain words, and gives the tree the words as they were written. */
import type { Language } from '../language/language.js';
import { MARKUP } from '../language/nucleus-tree.js';
import { standInOf, valueToken } from '../language/values.js';
import { type Sentence, spansOf, type Word } from '../tree/sentence.js';
import { rewritten, type Stretch } from './stretch.js';
import { stretchesOf } from './stretches.js';

/** A node to be, by the offset where it starts. `index` is its place in the plain tree; markup has none. */
interface Cut {
  start: number;
  word: Word;
  index?: number;
}

export const markupWord = (form: string, head: number): Word => ({
  form,
  lemma: form,
  upos: 'PUNCT',
  feats: MARKUP,
  head,
  deprel: head ? 'punct' : 'root',
});

/** Markup is a node of its own, on the word beside it, unless it stands inside a word. A value is one word. */
export function parseText(text: string, language: Language, parse: (plain: string) => Sentence): Sentence {
  const stretches = stretchesOf(text, language);
  if (!stretches.length) return parse(text);
  const spell = ({ value, plain }: Stretch): string => (value ? ` ${standInOf(value, language)} ` : plain);
  const { text: plain, origins } = rewritten(text, stretches, spell);
  const tree = parse(plain);
  if (!tree.nodes.length) return { ...tree, text, nodes: [markupWord(text, 0)] };
  const values = new Map(stretches.map(({ start, value }) => [start, value]));
  const isInWord = new Uint8Array(text.length);
  const cuts = spansOf(tree).map(({ start, end }, index): Cut => {
    const [word, value] = [tree.nodes[index], values.get(origins[start])];
    isInWord.fill(1, origins[start], origins[end - 1]);
    return { start: origins[start], word: value ? { ...word, ...valueToken(word, value) } : word, index };
  });
  let before = 0;
  for (const { start, end, role } of stretches) {
    while (before < tree.nodes.length && cuts[before].start < start) before++;
    const head = role === 'open' || !before ? Math.min(before + 1, tree.nodes.length) : before;
    if (role && !isInWord[start]) cuts.push({ start, word: markupWord(text.slice(start, end), head) });
  }
  cuts.sort((a, b) => a.start - b.start);
  // One stretch that was read as several words cannot be shown so.
  if (cuts.some(({ start }, position) => start === cuts[position + 1]?.start)) return parse(text);
  const heads = [0];
  for (const [position, { index }] of cuts.entries()) if (index !== undefined) heads[index + 1] = position + 1;
  const nodes = cuts.map(({ start, word }, position) => {
    const form = text.slice(position && start, cuts[position + 1]?.start);
    return { ...word, form: form.trim().replace(/\s*[\t\r\n]\s*/g, ' '), head: heads[word.head] };
  });
  return { ...tree, text, nodes };
}
