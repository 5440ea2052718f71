import { memoize } from '../../base/memo.js';
import { describe, isCommonWord, refine } from '../../language/english/analyse.js';
import { detachDays } from '../../language/english/days.js';
import { tokenize } from '../../language/english/tokenize.js';
import { splitWords } from '../../language/words.js';
import type { Token, Word } from '../../tree/sentence.js';

/** What a trained model gets from its language, rather than from its treebank. */
export interface Grammar {
  tokenize(text: string): string[];
  /** What a lexicon says of a lower-case form. */
  describe(lower: string): { readings: number; usual: number; sense: number; frames: number; stem: string };
  /** Whether a capitalised form is known not to be a name. */
  isCommonWord(form: string): boolean;
  /** Corrects a word's lemma and features. */
  refine(word: Token): Token;
  /** Corrects, in place, attachments that the language never has. */
  mend?(nodes: Word[]): void;
}

/** The first word as the models see it: without its capital, unless that may make it a name or a part of one. */
export function openingOf(first: string, second: string | undefined, grammar: Grammar): string {
  const startsName = second !== undefined && second !== second.toLowerCase() && second !== 'I';
  return !startsName && grammar.isCommonWord(first) ? first.toLowerCase() : first;
}

const STEM_LENGTH = 5;

export function grammarFor(lang: string): Grammar {
  if (lang === 'en') return { tokenize, describe, isCommonWord: memoize(isCommonWord), refine, mend: detachDays };
  return {
    tokenize: (text) => splitWords(text, lang),
    describe: (lower) => ({ readings: 0, usual: 0, sense: 0, frames: 0, stem: lower.slice(0, STEM_LENGTH) }),
    isCommonWord: () => false,
    refine: (word) => word,
  };
}
