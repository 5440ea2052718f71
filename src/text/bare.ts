/** A sentence as the engine reads it: its words plainly spelt, and its markup set aside. */
import type { Language } from '../language/language.js';
import { MARKUP } from '../language/nucleus-tree.js';
import { opaqueSpans, type Span } from '../language/placeholders.js';
import { type Sentence, spansOf, type Word } from '../tree/sentence.js';
import { isShouted } from './spelling.js';
import { rewritten, type Stretch } from './stretch.js';
import { blotted, stretchesOf } from './stretches.js';

/** Markup, by the bare words around it. */
export interface Markup extends Stretch {
  form: string;
  /** The first bare word that ends after it, and the last that starts before it. */
  next: number;
  last: number;
  /** The position of the node that spells it. */
  position: number;
  /** Whether white space comes before it, and after it. */
  spaces: [boolean, boolean];
}

export interface Bare {
  whole: Sentence;
  sentence: Sentence;
  /** For each of its words, the position in `whole`. */
  positions: number[];
  markup: Markup[];
  /** A menu key's mark and letter. */
  accelerator?: string;
  isShouted: boolean;
}

function plainReading(whole: Sentence, stretches: Stretch[], spans: Span[]): { text: string; words: Word[] } {
  const { text, origins } = rewritten(whole.text, stretches, ({ plain }) => plain);
  let [at, next] = [0, 0];
  const words = whole.nodes.map((word, position) => {
    const { start, end } = spans[position];
    while (stretches[next]?.end <= start) next++;
    if (!(stretches[next]?.start < end)) return word;
    while (origins[at] < start) at++;
    const first = at;
    while (origins[at] < end) at++;
    const form = text.slice(first, at).trim();
    return form ? { ...word, form } : { ...word, upos: 'PUNCT', feats: MARKUP };
  });
  return { text: text.trim(), words };
}

/** A sentence's nodes, each plainly spelt or known for markup. */
export function plainWords(sentence: Sentence, language: Language): readonly Word[] {
  const stretches = stretchesOf(sentence.text, language);
  return stretches.length ? plainReading(sentence, stretches, spansOf(sentence)).words : sentence.nodes;
}

/** The tree over some of its words. One whose head is gone takes the next above, or else the first such is the root. */
export function subtree<Node extends Word>(nodes: readonly Node[], positions: readonly number[]): Node[] {
  const heads = new Map(positions.map((position, index) => [position + 1, index + 1]));
  let root = 0;
  return positions.map((position, index) => {
    let { head } = nodes[position];
    while (head && !heads.has(head)) head = nodes[head - 1].head;
    if (head || root) return { ...nodes[position], head: heads.get(head) ?? root };
    root = index + 1;
    return { ...nodes[position], head: 0, deprel: 'root' };
  });
}

/** A sentence that is to be taken as it is. */
export function asItIs(whole: Sentence): Bare {
  return { whole, sentence: whole, positions: [...whole.nodes.keys()], markup: [], isShouted: false };
}

export function bareOf(whole: Sentence, language: Language): Bare {
  const stretches = stretchesOf(whole.text, language);
  if (!stretches.length) return asItIs(whole);
  const spans = spansOf(whole);
  const { text, words } = plainReading(whole, stretches, spans);
  const positions = [...words.keys()].filter((position) => words[position].feats !== MARKUP);
  const isSpace = (offset: number): boolean => /\s/.test(whole.text[offset] ?? '');
  const markup: Markup[] = [];
  let [next, last, position] = [0, -1, 0];
  for (const stretch of stretches.filter(({ role }) => role && role !== 'accelerator')) {
    const { start, end } = stretch;
    while (spans[positions[next]]?.end <= end) next++;
    while (spans[positions[last + 1]]?.start < start) last++;
    while (spans[position + 1]?.start <= start) position++;
    const form = whole.text.slice(start, end);
    markup.push({ ...stretch, form, next, last, position, spaces: [isSpace(start - 1), isSpace(end)] });
  }
  return {
    whole,
    sentence: { lang: whole.lang, text, nodes: subtree(words, positions) },
    positions,
    markup,
    accelerator: stretches.find(({ accelerator }) => accelerator)?.accelerator,
    isShouted:
      stretches.some(({ plain }) => /^\p{Ll}$/u.test(plain)) && isShouted(blotted(whole.text, opaqueSpans(whole.text))),
  };
}
