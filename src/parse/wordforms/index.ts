/** What a bank's own sentences teach about the words of a language that has no parser of its own. */
import { createHash } from 'node:crypto';
import { splitWords } from '../../language/words.js';
import { rangeRows, type Sentence, type SurfaceToken } from '../../tree/sentence.js';
import type { Parser } from '../parser.js';
import type { Morphology } from './morphology.js';
import { type Treebank, TreebankWords } from './treebank.js';

export interface Wordforms {
  /** Marks that the language writes as letters. */
  letters: string;
  morphology?: Morphology;
  /** The markers that come after their phrase. */
  following?: string[];
  /** Whether nothing tells the language's word classes: its markers are guessed, and any other word passes for a noun. */
  isUntagged?: boolean;
  /** Absent if no example came with a tree. */
  treebank?: Treebank;
  /** Tells these from any others. */
  digest: string;
}

const DIGEST_LENGTH = 12;

/** A short hash of what a parser was made from, for its stamp. */
export function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, DIGEST_LENGTH);
}

/** Words before they are parsed. `extraRows` spells those that are written as one other token, as `zu dem` is `zum`. */
export type Tokens = Pick<Sentence, 'extraRows'> & { forms: string[] };

/** Cuts tokens further, as a treebank does. */
export function splitLike(treebank: TreebankWords | undefined, tokens: string[]): Tokens {
  if (!treebank) return { forms: tokens };
  const forms: string[] = [];
  const contractions: SurfaceToken[] = [];
  for (const token of tokens) {
    const words = treebank.split(token);
    if (words.join('') !== token)
      contractions.push({ form: token, start: forms.length, end: forms.length + words.length });
    forms.push(...words);
  }
  return contractions.length ? { forms, extraRows: rangeRows(contractions) } : { forms };
}

/** A trained parser that is given text cut as the bank cuts it. */
export function withWordforms(parser: Parser, lang: string, wordforms?: Wordforms): Parser {
  if (!wordforms) return parser;
  const treebank = wordforms.treebank && new TreebankWords(wordforms.treebank);
  return {
    ...parser,
    stamp: `${parser.stamp}-${wordforms.digest}`,
    parse(text) {
      const { forms, ...spelt } = splitLike(treebank, splitWords(text, lang, wordforms.letters));
      return { ...parser.parseWords(forms, text), ...spelt };
    },
  };
}
