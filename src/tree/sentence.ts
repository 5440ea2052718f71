import { mapList } from '../base/lists.js';

/** A word of a dependency tree, with CoNLL-U's field names. A field that CoNLL-U would write as `_` is absent. */
export interface Word {
  form: string;
  lemma: string;
  upos: string;
  xpos?: string;
  /** As in CoNLL-U: `Number=Plur|Person=3`. */
  feats?: string;
  /** Counts from 1; 0 is the root. */
  head: number;
  deprel: string;
  deps?: string;
  misc?: string;
}

/** A word before it has a place in a tree. */
export type Token = Omit<Word, 'head' | 'deprel'>;

/** A text and its tree. Nodes are in sentence order and hold no spacing: `spacesAfter` reads that from the text. */
export interface Sentence<Node extends Word = Word> {
  lang: string;
  text: string;
  nodes: Node[];
  /** CoNLL-U comment lines other than `# text`, without the leading `#` and space. */
  comments?: string[];
  /** CoNLL-U rows that are not words of the tree (ranges and empty nodes), verbatim. */
  extraRows?: string[];
}

export const UPOS = [
  'X',
  'NOUN',
  'PROPN',
  'VERB',
  'ADJ',
  'NUM',
  'ADV',
  'PRON',
  'DET',
  'ADP',
  'AUX',
  'PART',
  'CCONJ',
  'SCONJ',
  'INTJ',
  'PUNCT',
  'SYM',
] as const;

const CONTENT_CLASSES = new Set(['NOUN', 'PROPN', 'VERB', 'ADJ', 'NUM']);

/** Whether a translation must account for words of this class. */
export function isContent(upos: string): boolean {
  return CONTENT_CLASSES.has(upos);
}

/** A relation without its subtype: `nsubj` for `nsubj:pass`. */
export function baseRelation(deprel: string): string {
  const colon = deprel.indexOf(':');
  return colon < 0 ? deprel : deprel.slice(0, colon);
}

/** The value of a sentence's `sent_id` comment. Sentences that were joined have several. */
export function sentenceId({ comments = [] }: Sentence): string | undefined {
  return comments.flatMap((comment) => /^sent_id\s*=?\s*(.+)/.exec(comment)?.[1] ?? []).join(', ') || undefined;
}

/** A word with CoNLL-U's fields alone, in their order. */
export function plainWord({ form, lemma, upos, xpos, feats, head, deprel, deps, misc }: Word): Word {
  return {
    form,
    lemma,
    upos,
    ...(xpos && { xpos }),
    ...(feats && { feats }),
    head,
    deprel,
    ...(deps && { deps }),
    ...(misc && { misc }),
  };
}

/** Spreading a token would be several times slower than these literals. */
export function wordOf({ form, lemma, upos, xpos, feats }: Token, head: number, deprel: string): Word {
  if (xpos) return feats ? { form, lemma, upos, xpos, feats, head, deprel } : { form, lemma, upos, xpos, head, deprel };
  return feats ? { form, lemma, upos, feats, head, deprel } : { form, lemma, upos, head, deprel };
}

/** Each word's head as a 0-based position; -1 for the root. */
export function headsOf(nodes: readonly Word[]): number[] {
  return nodes.map((node) => node.head - 1);
}

/** What is written for the words from `start` up to `end`: one word's form, or `beim` for `bei dem`. */
export interface SurfaceToken {
  form: string;
  start: number;
  end: number;
}

type Spelt = Pick<Sentence, 'text' | 'extraRows'> & { nodes: readonly { form: string }[] };

const RANGE_ROW = /^(\d+)-(\d+)\t([^\t]+)/;

const EMPTY_FIELDS = '\t_'.repeat(8);

/** Multiword tokens as CoNLL-U rows; nothing for none. */
export function rangeRows(tokens: readonly SurfaceToken[]): string[] | undefined {
  return tokens.length
    ? tokens.map(({ form, start, end }) => `${start + 1}-${end}\t${form}${EMPTY_FIELDS}`)
    : undefined;
}

/** The multiword tokens that are not just their words run together, in order. */
export function contractionsOf({ nodes, extraRows }: Spelt): SurfaceToken[] {
  const tokens: SurfaceToken[] = [];
  for (const row of extraRows ?? []) {
    const [, first, last, form] = RANGE_ROW.exec(row) ?? [];
    const [start, end] = [Number(first) - 1, Number(last)];
    if (!(start >= (tokens.at(-1)?.end ?? 0) && start + 1 < end && end <= nodes.length)) continue;
    const words = nodes.slice(start, end).map((word) => word.form);
    if (words.join('') !== form) tokens.push({ form, start, end });
  }
  return tokens;
}

/** A sentence as it is written, token by token. */
export function surfaceTokens(sentence: Spelt): SurfaceToken[] {
  const tokens = sentence.nodes.map(({ form }, start) => ({ form, start, end: start + 1 }));
  for (const token of contractionsOf(sentence).reverse()) tokens.splice(token.start, token.end - token.start, token);
  return tokens;
}

const SPACE = /\s/;
/** After a word that the text does not spell, the next is looked for within this many characters. */
const LOOK_AHEAD = 64;

function spacesAfterForms(text: string, tokens: Spelt['nodes']): boolean[] {
  let offset = 0;
  const skipSpace = (): boolean => {
    const from = offset;
    while (offset < text.length && SPACE.test(text[offset])) offset++;
    return offset > from;
  };
  skipSpace();
  let lost = false;
  return mapList(tokens, ({ form }, position) => {
    const gap = lost ? text.slice(offset, offset + LOOK_AHEAD + form.length).indexOf(form) : 0;
    lost = gap < 0 || !text.startsWith(form, offset + gap);
    if (lost) return true;
    offset += gap + form.length;
    // `bei` only seems to be spelt by `beim`, as the next word shows.
    return skipSpace() || !text.startsWith(tokens[position + 1]?.form ?? '', offset);
  });
}

/** Whether white space follows each word in the text. Words that the text does not spell (as `de le` in `du`) stand apart. */
export function spacesAfter(sentence: Spelt): boolean[] {
  if (!sentence.extraRows) return spacesAfterForms(sentence.text, sentence.nodes);
  const tokens = surfaceTokens(sentence);
  const spaces = sentence.nodes.map(() => true);
  for (const [index, space] of spacesAfterForms(sentence.text, tokens).entries()) spaces[tokens[index].end - 1] = space;
  return spaces;
}

/** A sentence's text in runs of tokens that are all marked or all not. A token is marked if any of its words is. */
export function markedRuns(sentence: Spelt, positions: readonly number[]): { text: string; isMarked: boolean }[] {
  const spaces = spacesAfter(sentence);
  const runs: { text: string; isMarked: boolean }[] = [];
  const add = (text: string, isMarked: boolean): void => {
    const last = runs.at(-1);
    if (last?.isMarked === isMarked) last.text += text;
    else runs.push({ text, isMarked });
  };
  for (const { form, start, end } of surfaceTokens(sentence)) {
    const isMarked = positions.some((position) => position >= start && position < end);
    if (spaces[start - 1]) add(' ', isMarked && runs[runs.length - 1].isMarked);
    add(form, isMarked);
  }
  return runs;
}

/** Where each word is in the text. Of words that it does not spell, the first takes what is written in their place. */
export function spansOf({ text, nodes }: Spelt): { start: number; end: number }[] {
  let [offset, isLost] = [0, false];
  return nodes.map(({ form }) => {
    let start = offset;
    while (SPACE.test(text[start] ?? '')) start++;
    let end = start;
    for (let at = 0; at < form.length && end >= 0; at++) {
      if (SPACE.test(form[at])) continue;
      while (SPACE.test(text[end] ?? '')) end++;
      end = text[end] === form[at] ? end + 1 : -1;
    }
    const wasLost = isLost;
    isLost = end < 0;
    if (isLost && wasLost) return { start: offset, end: offset };
    if (isLost) for (end = start; end < text.length && !SPACE.test(text[end]); ) end++;
    offset = end;
    return { start, end };
  });
}
