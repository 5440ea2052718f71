/** Finds all in a text that is not plain words. Opaque words are left as they are, for the tokenizers to keep whole. */
import { spliced } from '../base/strings.js';
import type { Language } from '../language/language.js';
import { opaqueKind, opaqueSpans, type Span } from '../language/placeholders.js';
import { isField } from '../language/printf.js';
import { valuesIn } from '../language/values.js';
import { edgesOf } from './edges.js';
import { entitiesOf, respellingsOf } from './spelling.js';
import { rewritten, type Stretch } from './stretch.js';
import { wrappersOf } from './wrappers.js';

/** Most sentences have nothing of the kind, and these tell them at once: anywhere, at the start, and at the end. */
const MAY_HOLD_STRETCH = /[\d０-９&_<[*`~{\n´‘ʼ′＇割年\u00ad\u200b\u2060\ufeff]|\p{Lu}{2}|\. ?\p{L}\./u;
const MAY_OPEN_STRETCH = /^(?:[^\p{L}"“「]|[a-z]\))/u;
const MAY_CLOSE_STRETCH = /(?:[^\p{L}.?!。？！"”」]|\.\.|[:;=)）]-?\p{L})$/u;
/** In code units, of which a letter may take two. */
const ENDING = 4;
/** Not a letter, so that it has no case; but nothing may start or end at it either. */
const BLOT = '\u0001';

/** A text with some spans made unrecognisable. */
export function blotted(text: string, spans: readonly Span[]): string {
  const blots = spans.map(({ start, end }) => ({ start, end, text: BLOT.repeat(end - start) }));
  return spliced(text, blots);
}

/** A label's `(&F)`; and each anonymous field with its number, by which it is known wherever it ends up. */
function inOpaque(text: string, opaque: readonly Span[]): Stretch[] {
  let fields = 0;
  return opaque.flatMap(({ start, end }): Stretch[] => {
    const form = text.slice(start, end);
    if (isField(form)) return [{ start, end, plain: `{${fields++}${form.slice(1)}` }];
    if (opaqueKind(form) !== 'accelerator') return [];
    return [{ start, end, plain: '', role: 'accelerator', accelerator: form.slice(1, -1) }];
  });
}

/** In order, and none overlapping another. */
export function stretchesOf(text: string, language: Language): Stretch[] {
  if (!(MAY_HOLD_STRETCH.test(text) || MAY_OPEN_STRETCH.test(text) || MAY_CLOSE_STRETCH.test(text.slice(-ENDING))))
    return [];
  const opaque = opaqueSpans(text);
  const masked = blotted(text, opaque);
  const butTags = blotted(
    text,
    opaque.filter(({ start }) => text[start] !== '<'),
  );
  const isTaken = new Uint8Array(text.length);
  const stretches: Stretch[] = [];
  const take = (group: Stretch[]): void => {
    if (group.some(({ start, end }) => isTaken.subarray(start, end).includes(1))) return;
    for (const { start, end } of group) isTaken.fill(1, start, end);
    stretches.push(...group);
  };
  const takeEach = (list: Stretch[]): void => {
    for (const stretch of list) take([stretch]);
  };
  for (const group of wrappersOf(text, butTags, opaque)) take(group);
  takeEach(edgesOf(butTags));
  takeEach(inOpaque(text, opaque));
  takeEach(
    entitiesOf(text).filter(({ start }) => masked[start] !== BLOT || opaque.some((span) => span.start === start)),
  );
  takeEach(valuesIn(masked, language).map((found) => ({ plain: text.slice(found.start, found.end), ...found })));
  takeEach(respellingsOf(masked, language));
  return stretches.sort((a, b) => a.start - b.start);
}

/** What the engine reads of a text. */
export function plainText(text: string, language: Language): string {
  const stretches = stretchesOf(text, language);
  return stretches.length ? rewritten(text, stretches, ({ plain }) => plain).text.trim() : text;
}

/** Whether there is anything to translate in a plain text. */
export function hasWords(plain: string): boolean {
  return /\p{L}/u.test(blotted(plain, opaqueSpans(plain)));
}
