import { primarySubtag } from '../base/subtag.js';
import { languageFor } from '../language/index.js';
import { parseText } from '../text/parsing.js';
import { japaneseParser } from './japanese/index.js';
import { markerParser } from './markers/index.js';
import type { Analysis, Parser } from './parser.js';
import { englishParser, modelParser } from './trained/index.js';
import { withWordforms } from './wordforms/index.js';

const BUILT_IN = {};
/** Parsers by what they were made from, then by language. */
const parsers = new WeakMap<object, Map<string, Parser>>();

function createParser(lang: string, { model, markers, wordforms }: Analysis): Parser {
  if (model) return withWordforms(modelParser(lang, model), lang, wordforms);
  if (lang === 'en') return englishParser();
  return lang === 'ja' ? japaneseParser() : markerParser(lang, markers, wordforms);
}

const ofRealText = (parser: Parser, lang: string): Parser => ({
  ...parser,
  parse: (text) => parseText(text, languageFor(lang), parser.parse),
});

/** A user's model comes first, then the shipped English and Japanese ones; any other language is parsed by its markers. */
export function parserFor(lang: string, analysis: Analysis = {}): Parser {
  const code = primarySubtag(lang);
  const source = analysis.wordforms ?? analysis.model ?? analysis.markers ?? BUILT_IN;
  const made = parsers.get(source) ?? new Map<string, Parser>();
  const parser = made.get(code) ?? ofRealText(createParser(code, analysis), code);
  parsers.set(source, made.set(code, parser));
  return parser;
}
