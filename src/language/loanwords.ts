/** Finds the English spelling of a katakana word, among the bank's words and then WordNet's. */
import { readFileSync } from 'node:fs';
import { assetPath } from '../base/assets.js';
import type { Side } from '../corpus/side.js';
import { isKatakana, soundKey, soundSimilarity } from './japanese/katakana.js';
import type { Language } from './language.js';

export const WORDNET_SOUNDS = 'generated/wordnet-sounds.txt';
const LATIN_WORD = /^[A-Za-z][a-z]{2,}$/;
/**
 * Some English word sounds like nearly any short run of kana, so the likeness that counts as evidence falls from
 * perfect, at this many kana, by a step for each one more. The bank's own words are fewer, and need less.
 */
const [SHORTEST, STEP, LEAST_SIMILARITY] = [3, 0.025, 0.87];
const BANK_ADVANTAGE = 0.07;

export type PackedSounds = { listing: Uint8Array };

/** A line for each sound key: the key, then the words that have it. */
export function listSounds(words: Iterable<string>): string {
  const lines = new Map<string, string>();
  for (const word of words) {
    if (!LATIN_WORD.test(word)) continue;
    const key = soundKey(word);
    lines.set(key, `${lines.get(key) ?? `\n${key}`} ${word}`);
  }
  return `${[...lines.values()].join('')}\n`;
}

export function packSounds({ strings }: Side, [source, target]: [Language, Language]): PackedSounds {
  const size = source.soundKey && target.code === 'en' ? strings.size : 0;
  return {
    listing: new TextEncoder().encode(
      size ? listSounds(Array.from({ length: size }, (_, id) => strings.text(id))) : '',
    ),
  };
}

let wordnet: Buffer | undefined;

function wordsIn(listing: Buffer, key: string): string[] {
  const start = listing.indexOf(`\n${key} `);
  return start < 0
    ? []
    : listing
        .toString('utf8', start, listing.indexOf('\n', start + 1))
        .split(' ')
        .slice(1);
}

export class Loanwords {
  private readonly bank: Buffer;

  constructor({ listing }: PackedSounds) {
    this.bank = Buffer.from(listing.buffer, listing.byteOffset, listing.length);
  }

  spell(word: string, isName: boolean): string | undefined {
    if (!this.bank.length || !isKatakana(word)) return undefined;
    wordnet ??= readFileSync(assetPath(WORDNET_SOUNDS));
    const key = soundKey(word);
    let best = Math.max(LEAST_SIMILARITY, 1 - STEP * (word.length - SHORTEST));
    let spelling: string | undefined;
    for (const [listing, advantage] of [
      [this.bank, BANK_ADVANTAGE],
      [wordnet, 0],
    ] as const) {
      for (const candidate of wordsIn(listing, key)) {
        if (isName !== candidate[0] < 'a') continue;
        const similarity = soundSimilarity(word, candidate) + advantage;
        if (similarity > best) [best, spelling] = [similarity, candidate];
      }
    }
    return spelling;
  }
}
