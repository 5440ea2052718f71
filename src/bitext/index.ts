/** A document and its translation, as pairs of sentences. */
import { type Bank, openBank } from '../bank/bank.js';
import { InputError } from '../base/errors.js';
import { sideOfTag } from '../base/language-tags.js';
import { type LexiconEntry, lexicon } from '../curation/lexicon.js';
import type { Segment } from '../documents/document.js';
import { languageFor } from '../language/index.js';
import { sentencesOf } from '../translate/segments.js';
import { SIDES } from '../tree/example.js';
import { alignSentences, type TextSentence } from './aligner.js';
import { type Bead, type Both, both, isPaired, spanOf } from './beads.js';
import type { KnownWord } from './stems.js';

const MAX_SENTENCES = 20_000;
/** How many paragraphs show a document's language. */
const SAMPLE_SIZE = 200;
/** A pair that is less likely than this is marked. */
const DOUBTFUL = 0.8;
/** The best alignment of two unrelated texts has up to about this much evidence for a pair, and may yet have no rival. */
const CHANCE_EVIDENCE = 2;

export interface AlignOptions {
  /** Of the two files. Needed unless their names or the bank say. */
  langs?: [string, string];
  /** Whether each line is one sentence. */
  segmented?: boolean;
  /** Its words help, where the documents are too short to teach theirs. For English and Japanese, the default is the starter bank. */
  bank?: Bank;
  encoding?: string;
}

export interface AlignedPair {
  /** Sentence numbers from 0. With `segmented`, they are those of the lines. */
  source: number[];
  target: number[];
  sourceText: string;
  targetText: string;
  /** The probability that just these sentences translate each other, if the documents do. */
  confidence: number;
  doubtful: boolean;
}

export interface Alignment {
  langs: [string, string];
  /** Whether there is more than chance to show that the documents translate each other. If not, every pair is doubtful. */
  related: boolean;
  pairs: AlignedPair[];
  /** The sentences of each document that have no translation in the other. */
  unpaired: { source: number[]; target: number[] };
}

interface NumberedSentence extends TextSentence {
  number: number;
}

function numberedSentences(
  segments: readonly Segment[],
  file: string,
  lang: string,
  options: AlignOptions,
): NumberedSentence[] {
  const sentences = segments.flatMap(({ text }, index): TextSentence[] => {
    if (options.segmented) return [{ text, endsParagraph: !segments[index + 1]?.text }];
    return sentencesOf(text, languageFor(lang)).map(({ text }, at, all) => ({
      text,
      endsParagraph: at === all.length - 1,
    }));
  });
  const filled = sentences.map((sentence, number) => ({ ...sentence, number })).filter(({ text }) => text);
  if (filled.length <= MAX_SENTENCES) return filled;
  throw new InputError(`the document has more than ${MAX_SENTENCES} sentences; align it in parts`, {
    file,
    code: 'too_large',
  });
}

function starterLexicon(langs: Both<string>): LexiconEntry[] {
  const starter = openBank();
  try {
    const fits = SIDES.every((side) => langs.some((lang) => sideOfTag(lang, starter.langs) === side));
    return fits ? lexicon(starter, { from: langs[0] }) : [];
  } finally {
    starter.close();
  }
}

function knownWords(bank: Bank | undefined, langs: Both<string>): Both<KnownWord[]> {
  // This refuses a bank that lacks either language.
  for (const lang of langs) bank?.sideOf(lang);
  const entries = bank?.layers.flatMap((layer) => lexicon(layer, { from: langs[0] })) ?? starterLexicon(langs);
  return [
    entries.map(({ source, target, forward }) => [source, target, forward]),
    entries.map(({ source, target, backward }) => [target, source, backward]),
  ];
}

export async function alignDocuments(files: [string, string], options: AlignOptions = {}): Promise<Alignment> {
  // The readers and their libraries are loaded only when something is aligned.
  const [{ readSegments }, { languagesOfDocuments }] = await Promise.all([
    import('../documents/open.js'),
    import('./languages.js'),
  ]);
  const segments = [await readSegments(files[0], options), await readSegments(files[1], options)];
  const samples = segments.map((own) => own.flatMap(({ text }) => text || []).slice(0, SAMPLE_SIZE));
  const empty = samples.findIndex(({ length }) => !length);
  if (empty >= 0) throw new InputError('the document has no text', { file: files[empty] });
  const langs = languagesOfDocuments(files, samples, options.langs, options.bank);
  const sentences = both((side) => numberedSentences(segments[side], files[side], langs[side], options));
  const path = alignSentences(sentences, knownWords(options.bank, langs));
  const numbersOf = (bead: Bead, side: number): number[] =>
    spanOf(sentences[side], bead, side).map(({ number }) => number);
  const paired = path.filter(isPaired);
  const related = paired.reduce((sum, { evidence }) => sum + evidence, 0) > CHANCE_EVIDENCE * paired.length;
  const pairs = paired.map((bead): AlignedPair => {
    const [source, target] = both((side) => numbersOf(bead, side));
    const [sourceText, targetText] = both((side) =>
      spanOf(sentences[side], bead, side)
        .map(({ text }) => text)
        .join(languageFor(langs[side]).spaced ? ' ' : ''),
    );
    const confidence = Number(bead.posterior.toFixed(3));
    return { source, target, sourceText, targetText, confidence, doubtful: !related || confidence < DOUBTFUL };
  });
  const [source, target] = both((side) => path.flatMap((bead) => (isPaired(bead) ? [] : numbersOf(bead, side))));
  return { langs, related, pairs, unpaired: { source, target } };
}
