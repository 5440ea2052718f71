/** Finds the English spelling of a katakana word, among the bank's words and then WordNet's. */
import { readFileSync } from 'node:fs';
import { assetPath } from '../../base/assets.js';
import type { Side } from '../../corpus/side.js';
import { soundKey, soundSimilarity } from '../../language/japanese/katakana.js';
import type { Language } from '../../language/language.js';

export const WORDNET_SOUNDS = 'generated/wordnet-sounds.txt';
const KATAKANA = /^[\p{Script=Katakana}ー・]{2,}$/u;
const LATIN_WORD = /^[A-Za-z][a-z]{2,}$/;
/** Spellings less like the sound than this are more often wrong than right. */
const LEAST_SIMILARITY = 0.7;
const BANK_ADVANTAGE = 0.08;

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
  const size = source.code === 'ja' && target.code === 'en' ? strings.size : 0;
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

  spell(word: string): string | undefined {
    if (!this.bank.length || !KATAKANA.test(word)) return undefined;
    wordnet ??= readFileSync(assetPath(WORDNET_SOUNDS));
    const key = soundKey(word);
    let [best, spelling] = [LEAST_SIMILARITY, undefined as string | undefined];
    for (const [listing, advantage] of [
      [this.bank, BANK_ADVANTAGE],
      [wordnet, 0],
    ] as const) {
      for (const candidate of wordsIn(listing, key)) {
        const similarity = soundSimilarity(word, candidate) + advantage;
        if (similarity > best) [best, spelling] = [similarity, candidate];
      }
    }
    return spelling;
  }
}
