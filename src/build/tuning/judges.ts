/** Reads development sets, and judges translations of them. */
import { readFileSync } from 'node:fs';
import { bleuStats, tokenize13a } from '../../base/metrics.js';
import { readPairs } from '../../formats/read.js';
import { tokenize } from '../../language/japanese/tokenizer.js';

export interface Question {
  text: string;
  /** Either the reference's words, for BLEU, or a test of whether a translation is right. */
  reference?: string[];
  /** Whether the reference's words are its letters, which suits a language with long words and little data. */
  isSpelt?: boolean;
  isRight?(translation: string): boolean;
}

const FULL_FORMS: [RegExp, string][] = [
  [/\bcan't\b|\bcannot\b/gi, 'can not'],
  [/\bwon't\b/gi, 'will not'],
  [/n't\b/g, ' not'],
  [/'m\b/g, ' am'],
  [/'re\b/g, ' are'],
  [/'ll\b/g, ' will'],
  [/'ve\b/g, ' have'],
  [/'d like\b/g, ' would like'],
  [/\b(he|she|it|who|what)'s\b/gi, '$1 is'],
];

const wordsOf = (text: string, lang: string): string[] =>
  lang === 'ja' ? tokenize(text).map(({ form }) => form) : tokenize13a(text);

const lettersOf = (text: string): string[] => [...text.replace(/\s/g, '')];

function spelt(text: string, lang: string): string {
  const plain = text.normalize('NFKC');
  return lang === 'ja'
    ? plain.replaceAll(' ', '')
    : FULL_FORMS.reduce((full, [short, long]) => full.replace(short, long), plain);
}

/** Pairs in any format, or JSON Lines with a text under each language and, under `right`, a pattern of its translations into each. */
export async function readQuestions(file: string, from: string, to: string, isSpelt = false): Promise<Question[]> {
  if (file.endsWith('.jsonl')) {
    return readFileSync(file, 'utf8')
      .trim()
      .split('\n')
      .map((line) => {
        const item = JSON.parse(line);
        const pattern = new RegExp(`^(?:${item.right[to]})$`, 'i');
        return { text: item[from], isRight: (translation) => pattern.test(spelt(translation, to)) };
      });
  }
  const questions: Question[] = [];
  for await (const { source, target } of readPairs([file], { langs: [from, to] }).drafts)
    questions.push({
      text: source.text,
      reference: isSpelt ? lettersOf(target.text) : wordsOf(target.text, to),
      isSpelt,
    });
  return questions;
}

/** BLEU's statistics, or just whether the translation is right. */
export function judge({ reference, isSpelt, isRight }: Question, translation: string, lang: string): number[] {
  return reference
    ? bleuStats(isSpelt ? lettersOf(translation) : wordsOf(translation, lang), [reference])
    : [Number(isRight?.(translation))];
}
