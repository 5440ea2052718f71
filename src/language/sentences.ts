/** Sentence splitting for any language. In doubt it does not split: a cut in the wrong place costs more than a missed one. */
import { opaqueSpans, type Span } from './placeholders.js';
import { wordSet } from './word-table.js';

/** Abbreviations that a capital often follows, in lower case and without their full stop. */
const ABBREVIATIONS =
  wordSet(`mr mrs ms messrs dr prof st mt ft jr sr gen gov sen rep rev capt col lt sgt pres hon vs etc cf no nos fig vol inc ltd
  co corp dept ave approx jan feb aug sept oct nov dec hr fr nr bzw ca vgl usw ggf evtl inkl sog mme mlle sra srta dl dna`);

const MAY_END = /[.!?…。！？।؟]./su;
const ENDING = /[.!?…。！？।؟]+["'”’»)\]」』）]*(?:<\/[\w:.-]{1,40}>)*\s*/gu;
const NEEDS_NO_SPACE = /[。！？]/;
const STARTS_SENTENCE = /^(?:<\w[^<>]{0,200}>|["'“‘„«¿¡([*_]){0,4}[\p{Lu}\p{Lo}]/u;
const LONGEST_OPENING = 300;
const LAST_WORD = /[\p{L}\p{N}.]*$/u;
/** An initial, a dotted abbreviation such as `U.S`, or a number that may be an ordinal or a list's. */
const SHORT_FORM = /^(?:\p{L}|(?:\p{L}{1,2}\.)+\p{L}{1,2}|\d{1,2})$/u;
const LONGEST_ABBREVIATION = 12;
const ENCLOSED =
  /"[^"]{0,500}"|“[^“”]{0,500}”|„[^„“”]{0,500}[“”]|«[^«»]{0,500}»|\([^()]{0,500}\)|「[^「」]{0,500}」|『[^『』]{0,500}』|（[^（）]{0,500}）/g;
/** A tag can go on into the next sentence, but Markdown cannot. */
const EMPHASIS = /(\*\*|__)\S.{0,500}?\1|\[[^[\]]{0,500}\]/gs;

/** Marks the offsets that lie within a quotation, a bracket, emphasis or an opaque word. */
function enclosedOffsets(text: string): Uint8Array {
  const spansOf = (pattern: RegExp): Span[] =>
    Array.from(text.matchAll(pattern), ({ index, 0: found }) => ({ start: index, end: index + found.length }));
  const enclosed = new Uint8Array(text.length);
  for (const { start, end } of [...opaqueSpans(text), ...spansOf(ENCLOSED), ...spansOf(EMPHASIS)]) {
    enclosed.fill(1, start + 1, end);
  }
  return enclosed;
}

function endsSentence(text: string, start: number, ending: string): boolean {
  // After a closing bracket the sentence usually goes on, as in 「はい。」と言った.
  if (NEEDS_NO_SPACE.test(ending)) return !/[」』）)”"]$/.test(ending);
  const end = start + ending.length;
  if (!/\s$/.test(ending) || !STARTS_SENTENCE.test(text.slice(end, end + LONGEST_OPENING))) return false;
  if (/^(?:\.\.|…)/.test(ending)) return false;
  if (ending[0] !== '.') return true;
  const word = LAST_WORD.exec(text.slice(Math.max(0, start - LONGEST_ABBREVIATION), start))?.[0] ?? '';
  const endsWord = /['’%]/.test(text[start - word.length - 1] ?? '');
  return endsWord || !(SHORT_FORM.test(word) || ABBREVIATIONS.has(word.toLowerCase()));
}

/** The sentences of a text, each with the white space that follows it, so that together they spell the text. */
export function splitSentences(text: string): string[] {
  if (!MAY_END.test(text)) return text ? [text] : [];
  const enclosed = enclosedOffsets(text);
  const sentences: string[] = [];
  let start = 0;
  for (const { index, 0: ending } of text.matchAll(ENDING)) {
    const end = index + ending.length;
    if (end === text.length || index === start || enclosed[end] || !endsSentence(text, index, ending)) continue;
    sentences.push(text.slice(start, end));
    start = end;
  }
  sentences.push(text.slice(start));
  return sentences;
}
