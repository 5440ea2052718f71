/** Turns dependencies between bunsetsu into a Universal Dependencies tree over their words. */
import { mapList } from '../../base/lists.js';
import { type Token, type Word, wordOf } from '../../tree/sentence.js';
import { ROOT } from './attach.js';
import type { Bunsetsu } from './bunsetsu.js';
import { canHead, closes, isSymbol, opens } from './chunker.js';

const NOMINAL = new Set(['NOUN', 'PROPN', 'PRON', 'NUM', 'SYM']);
const SUBJECT_MARKERS = new Set(['が', 'は', 'も']);
const QUOTING = new Set(['と', 'って', 'か', 'かどうか']);
/** Nouns that take と as a complement, not as a conjunction. */
const COMITATIVE = new Set(['一緒', 'いっしょ', 'とも', '共', '同時', '同様', '友達', '結婚']);

function relationBeforeHead(word: Token): string {
  if (isSymbol(word)) return 'punct';
  if (word.upos === 'NUM') return 'nummod';
  if (word.upos === 'DET') return 'det';
  if (word.xpos?.startsWith('助詞')) return 'case';
  return word.upos === 'ADV' ? 'advmod' : 'compound';
}

function relationAfterHead(word: Token, head: Token, followsPredicate: boolean): string {
  const { upos, lemma, xpos = '' } = word;
  if (isSymbol(word)) return 'punct';
  switch (upos) {
    case 'AUX':
      return (lemma === 'だ' || lemma === 'です') && NOMINAL.has(head.upos) && !followsPredicate ? 'cop' : 'aux';
    case 'ADP':
      return 'case';
    case 'CCONJ':
      return 'cc';
    case 'SCONJ':
      return 'mark';
    case 'PART':
      return xpos.endsWith('助数詞') ? 'clf' : xpos.startsWith('名詞') ? 'compound' : 'mark';
    case 'NUM':
      return 'nummod';
    default:
      return followsPredicate ? 'compound' : 'appos';
  }
}

/** The relation of a noun phrase, or of a clause that stands for one, to a predicate. */
function argumentRelation(words: readonly Token[], { head, last }: Bunsetsu): string {
  const { form } = words[last];
  if (form === 'を') return 'obj';
  const isBare = last === head + 1 || words[last - 1]?.upos !== 'ADP' || words[last - 1].xpos === '助詞-副助詞';
  const isTime = form !== 'が' && words[head].xpos === '名詞-副詞可能';
  return last > head && SUBJECT_MARKERS.has(form) && isBare && !isTime ? 'nsubj' : 'obl';
}

function relationBetween(words: readonly Token[], dependent: Bunsetsu, governor: Bunsetsu): string {
  const head = words[dependent.head];
  const last = words[dependent.last];
  const modifiesNoun = words[governor.head].upos !== 'VERB' && words[governor.head].upos !== 'ADJ';
  if (head.upos === 'DET') return 'det';
  if (head.upos === 'CCONJ') return 'cc';
  if (head.upos === 'INTJ') return 'discourse';
  if (head.upos === 'ADV' && !dependent.isPredicate) return 'advmod';
  if (!dependent.isPredicate) {
    if (modifiesNoun && (!governor.isPredicate || last.form === 'の' || last.upos === 'CCONJ')) {
      // A sentence may end in a bare noun, which then has a subject.
      return last.form === 'は' || last.form === 'が' ? 'nsubj' : last.form === 'を' ? 'obj' : 'nmod';
    }
    if (last.form === 'の') return words[governor.head].upos === 'VERB' ? 'nsubj' : 'nmod';
    return argumentRelation(words, dependent);
  }
  const isAttributive = last.form === 'の' || last.upos === 'ADJ' || last.upos === 'AUX' || last.upos === 'VERB';
  const isAdverbial = last.xpos?.includes('連用') || last.xpos === '助詞-副詞化';
  if (head.upos === 'ADJ' && dependent.last <= dependent.head + 1) {
    if (isAdverbial) return 'advmod';
    if (modifiesNoun && isAttributive) return 'amod';
  }
  if (modifiesNoun && !isAdverbial && (isAttributive || last.xpos === '助詞-格助詞-連語')) return 'acl';
  if (QUOTING.has(last.form) && last.upos !== 'SCONJ') return 'ccomp';
  const argument = last.upos === 'ADP' ? argumentRelation(words, dependent) : 'obl';
  if (argument === 'obl' || words[dependent.last - 1]?.xpos === '助詞-接続助詞') return 'advcl';
  return argument === 'obj' ? 'ccomp' : 'csubj';
}

/** Whether と joins two noun phrases, as in 犬と猫. */
function coordinates(words: readonly Token[], dependent: Bunsetsu, governor: Bunsetsu): boolean {
  if (words[dependent.last].form !== 'と' || dependent.isPredicate) return false;
  const second = words[governor.head];
  return NOMINAL.has(words[dependent.head].upos) && NOMINAL.has(second.upos) && !COMITATIVE.has(second.lemma);
}

/**
 * For each bunsetsu, the one that と joins to it, if any, and the first of its chain. The first conjunct heads a
 * coordination, so it takes over the last one's place, particles and earlier dependents.
 */
function coordinations(
  words: readonly Token[],
  chunks: readonly Bunsetsu[],
  heads: readonly number[],
): { joined: number[]; firstConjunct: number[] } {
  const joined = mapList(chunks, () => ROOT);
  const firstConjunct = mapList(chunks, (_, index) => index);
  for (let index = 0; index < chunks.length - 1; index++) {
    const head = heads[index];
    if (!coordinates(words, chunks[index], chunks[head])) continue;
    joined[head] = index;
    firstConjunct[head] = firstConjunct[index];
  }
  return { joined, firstConjunct };
}

export function treeOf(words: readonly Token[], chunks: readonly Bunsetsu[], heads: readonly number[]): Word[] {
  const nodes = mapList(words, (word) => wordOf(word, 0, 'root'));
  const link = (dependent: number, head: number, deprel: string): void => {
    nodes[dependent].head = head + 1;
    nodes[dependent].deprel = deprel;
  };
  const { joined, firstConjunct } = coordinations(words, chunks, heads);
  for (let index = 0; index < chunks.length; index++) {
    const { start, end, head } = chunks[index];
    const governor = heads[index];
    const phraseHead = chunks[firstConjunct[index]].head;
    const isContinued = governor !== ROOT && joined[governor] === index;
    for (let position = start; position < head; position++) link(position, head, relationBeforeHead(words[position]));
    let followsPredicate = words[head].upos === 'VERB' || words[head].upos === 'ADJ';
    let owner = head;
    for (let position = head + 1; position < end; position++) {
      const word = words[position];
      if (!isContinued && (word.upos === 'ADP' || word.upos === 'AUX')) owner = phraseHead;
      link(position, owner, relationAfterHead(word, words[head], followsPredicate));
      followsPredicate ||= word.upos === 'AUX';
    }
    // Quotation marks round one word are that word's.
    for (let position = start + 1; position < end - 1; position++) {
      if (position === head || !opens(words[position - 1]) || !closes(words[position + 1]) || !canHead(words[position]))
        continue;
      link(position - 1, position, 'punct');
      link(position + 1, position, 'punct');
    }
    if (head !== phraseHead) link(head, phraseHead, 'conj');
    if (governor === ROOT || isContinued) continue;
    const target = index < joined[governor] ? firstConjunct[governor] : governor;
    const relation = relationBetween(words, chunks[index], chunks[governor]);
    // An adjective with an argument of its own, as in 髪が長い人, is a clause.
    const hasArgument = heads[index - 1] === index && words[chunks[index - 1].head].upos !== 'ADV';
    link(phraseHead, chunks[target].head, relation === 'amod' && hasArgument ? 'acl' : relation);
  }
  return nodes;
}
