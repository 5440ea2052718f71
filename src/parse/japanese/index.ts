import { readFileSync } from 'node:fs';
import { assetPath } from '../../base/assets.js';
import { mapList } from '../../base/lists.js';
import { once } from '../../base/memo.js';
import { analyseWords, tokenize } from '../../language/japanese/tokenizer.js';
import { validate } from '../../tree/relations.js';
import type { Token, Word } from '../../tree/sentence.js';
import type { Parser } from '../parser.js';
import { parseWithAsides } from './asides.js';
import { Attachment } from './attach.js';
import { bunsetsuOf } from './bunsetsu.js';
import { atomOf, CHUNKER_BITS, chunk } from './chunker.js';
import { type Parse, parseWithForeign } from './foreign.js';
import { treeOf } from './relations.js';

/** Raise this with every change to the model, the tokenizer or the rules for relations. */
const STAMP = 'ja-7';
/** The chunker's weights and then the attacher's, as 16-bit integers. */
export const MODEL_PATH = 'models/ja.bin';

export interface JapaneseModel {
  chunker: ArrayLike<number>;
  attacher: ArrayLike<number>;
}

const shippedModel = once((): JapaneseModel => {
  const { buffer, byteOffset, length } = readFileSync(assetPath(MODEL_PATH));
  const weights = new Int16Array(buffer, byteOffset, length / Int16Array.BYTES_PER_ELEMENT);
  return { chunker: weights.subarray(0, 1 << CHUNKER_BITS), attacher: weights.subarray(1 << CHUNKER_BITS) };
});

export function parseTokens(words: readonly Token[], model: JapaneseModel): Word[] {
  if (!words.length) return [];
  const parseClause: Parse = (part) => {
    const atoms = mapList(part, atomOf);
    const chunks = bunsetsuOf(part, atoms, chunk(part, atoms, model.chunker));
    return treeOf(part, chunks, new Attachment(atoms, chunks).complete(model.attacher));
  };
  return validate(parseWithForeign(words, (collapsed) => parseWithAsides(collapsed, parseClause)));
}

/** The dictionary and the model load when the first sentence is parsed. */
export function japaneseParser(): Parser {
  const nodesOf = (words: Token[]): Word[] => parseTokens(words, shippedModel());
  return {
    stamp: STAMP,
    parse: (text) => ({ lang: 'ja', text, nodes: nodesOf(tokenize(text)) }),
    parseWords: (forms, text = forms.join(' ')) => ({ lang: 'ja', text, nodes: nodesOf(analyseWords(forms)) }),
  };
}
