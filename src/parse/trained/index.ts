/** Parsers that run a trained model. */

import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { assetPath } from '../../base/assets.js';
import { InputError } from '../../base/errors.js';
import { once } from '../../base/memo.js';
import type { Parser } from '../parser.js';
import { decodeModel, HEADER_SIZE, stampOf } from './model.js';
import { Pipeline } from './pipeline.js';

export const ENGLISH_MODEL = 'models/en.model';
/** Raise it whenever code or the lexicon changes the trees that an unchanged model gives. */
const REVISION = 4;

function parserOf(lang: string, header: Uint8Array, load: () => Pipeline): Parser {
  const loaded = once(load);
  return {
    stamp: `trained-${REVISION}-${stampOf(header)}`,
    parse: (text) => ({ lang, text, nodes: loaded().parse(loaded().grammar.tokenize(text)) }),
    parseWords: (forms, text = forms.join(' ')) => ({ lang, text, nodes: loaded().parse(forms) }),
  };
}

/** The parser of a model made by `trainModel`. The model is checked at once. */
export function modelParser(lang: string, bytes: Uint8Array): Parser {
  const model = decodeModel(bytes);
  if (model.lang !== lang) throw new InputError(`the parser model is for ${model.lang}, not ${lang}`);
  return parserOf(lang, bytes, () => new Pipeline(model));
}

/** The shipped English parser. Until it has something to parse, it reads only its model's header. */
export function englishParser(): Parser {
  const path = assetPath(ENGLISH_MODEL);
  const header = new Uint8Array(HEADER_SIZE);
  const file = openSync(path, 'r');
  readSync(file, header);
  closeSync(file);
  return parserOf('en', header, () => new Pipeline(decodeModel(readFileSync(path))));
}
