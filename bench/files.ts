// Pairs as the files that users bring.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { assetPath } from '../src/base/assets.js';
import { escapeXml } from '../src/formats/xml/xml.js';
import type { Pair } from './corpus.js';

type Content = string | Uint8Array;

export const tsvOf = (pairs: readonly string[][]): string => pairs.map((pair) => `${pair.join('\t')}\n`).join('');

const each = (texts: string[], write: (text: string, index: number) => string): string => texts.map(write).join('');
const inXml = (texts: string[], write: (text: string, index: number) => string): string =>
  each(texts.map(escapeXml), write);

/** By extension. */
export const DOCUMENTS: Record<string, (texts: string[], langs: string[]) => Content> = {
  po: (texts) => each(texts, (text, index) => `msgctxt "${index}"\nmsgid ${JSON.stringify(text)}\nmsgstr ""\n\n`),
  xliff(texts, [from, to]) {
    const units = inXml(texts, (text, index) => `<trans-unit id="${index}"><source>${text}</source></trans-unit>\n`);
    return `<xliff version="1.2"><file source-language="${from}" target-language="${to}"><body>${units}</body></file></xliff>`;
  },
  md: (texts) => each(texts, (text) => `**${text}**\n\n`),
  html: (texts) => inXml(texts, (text) => `<p><b>${text}</b></p>\n`),
  docx(texts) {
    const body = inXml(texts, (text) => `<p><r><t>${text}</t></r></p>`);
    const letter = unzipSync(readFileSync(assetPath('fixtures/formats/letter.docx')));
    return zipSync({ ...letter, 'word/document.xml': strToU8(`<document xmlns="urn:w">${body}</document>`) });
  },
  json: (texts) => JSON.stringify(texts),
  xml: (texts) =>
    `<resources>${inXml(texts, (text, index) => `<string name="s${index}">${text}</string>\n`)}</resources>`,
  srt: (texts) => each(texts, (text, index) => `${index + 1}\n00:00:01,000 --> 00:00:02,000\n${text}\n\n`),
};

/** By extension. */
export const ARCHIVES: Record<string, (tsv: string) => Content> = {
  gz: (tsv) => gzipSync(tsv),
  bz2: (input) => execFileSync('bzip2', { input, maxBuffer: Infinity }),
  zip: (tsv) => zipSync({ 'pairs.tsv': strToU8(tsv) }),
};

/** Two words of each source, with a made-up translation. */
export function termsOf(pairs: readonly Pair[]): Pair[] {
  return pairs.flatMap(([source, target], index): Pair[] => {
    const [phrase, letters] = [
      /\p{L}{3,} \p{L}{3,}|\p{Lo}{4}/u.exec(source),
      /\p{Lo}{2}|\p{Ll}{4}(?!.*\p{Lo})/u.exec(target),
    ];
    return phrase && letters ? [[phrase[0], letters[0] + index]] : [];
  });
}
