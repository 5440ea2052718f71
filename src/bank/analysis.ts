/** Turns drafts into a packed corpus, parsing the sides that come without trees. */

import { Corpus, type PackedCorpus } from '../corpus/corpus.js';
import type { Describer } from '../corpus/side.js';
import { contextsOf, describe } from '../language/describe.js';
import { languageFor } from '../language/index.js';
import type { Language } from '../language/language.js';
import { haveFrames, nucleate } from '../language/nucleate.js';
import { parserFor } from '../parse/index.js';
import type { Analysis } from '../parse/parser.js';
import { parsePattern } from '../patterns/parse.js';
import { plainWords } from '../text/bare.js';
import { type Draft, type Kind, otherSide, PARTS, SIDES, type SideIndex } from '../tree/example.js';
import type { Sentence } from '../tree/sentence.js';
import { linkingOfLinks, linkingOfUnits } from '../tree/units.js';

/** A bank's two languages, and how each is parsed. */
export interface Setup {
  langs: [string, string];
  analyses: [Analysis, Analysis];
}

function describerFor(language: Language, hasFrames: boolean): Describer {
  return {
    plainWords: (sentence) => plainWords(sentence, language),
    contexts: (nodes) => contextsOf(nodes, language),
    describe: (word, context) => describe(word, context, language),
    nucleate: (nodes) => nucleate(nodes, language, hasFrames),
  };
}

function sentenceOf(draft: Draft, side: SideIndex, analysis: Analysis): Sentence {
  const { lang, text, nodes, tokens, extraRows } = draft[PARTS[side]];
  if (nodes) return { lang, text, nodes, extraRows };
  const parser = parserFor(lang, analysis);
  if (draft.kind === 'pattern') return parsePattern(draft[PARTS[side]], draft[PARTS[otherSide(side)]], parser);
  return tokens ? parser.parseWords(tokens, text) : parser.parse(text);
}

/** The search must use whatever is packed as glossary, so a term that need not or must not be used is only a sense. */
export function packedKind({ kind = 'example', status }: Draft): Kind {
  return kind === 'glossary' && (status === 'admitted' || status === 'forbidden') ? 'dictionary' : kind;
}

/** Returns a function that appends a draft to a corpus, with the links that it has. */
export function appenderTo(corpus: Corpus, { langs, analyses }: Setup): (draft: Draft, row: number) => void {
  const languages = langs.map(languageFor);
  const describers = languages.map((language) => describerFor(language, haveFrames(languages)));
  // A pattern has no markup: its `[X]` is no ticked box.
  const literal = describers.map((describer): Describer => ({ ...describer, plainWords: ({ nodes }) => nodes }));
  return (draft, row) => {
    const sentences = SIDES.map((side) => sentenceOf(draft, side, analyses[side]));
    for (const side of SIDES)
      corpus.sides[side].add(sentences[side], (draft.kind === 'pattern' ? literal : describers)[side]);
    const example = corpus.close(packedKind(draft), row);
    const [sourceSize, targetSize] = sentences.map(({ nodes }) => nodes.length);
    if (draft.units) corpus.link(example, linkingOfUnits(draft.units.snode, sourceSize, targetSize));
    else if (draft.links) corpus.link(example, linkingOfLinks(draft.links, sourceSize, targetSize));
  };
}

export function analyse({ drafts, setup }: { drafts: Draft[]; setup: Setup }): PackedCorpus {
  const corpus = new Corpus();
  const append = appenderTo(corpus, setup);
  for (const draft of drafts) append(draft, 0);
  return corpus.pack();
}
