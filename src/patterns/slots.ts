/** The slots of a written pattern: `[X]`, or with the classes that its filler may have, `[X:city|country]`. */
import { InputError } from '../base/errors.js';
import { tally } from '../base/maps.js';
import type { Draft } from '../tree/example.js';

export const SLOT = /\[(\p{Lu}\d?)(?::([^[\]]+))?\]/gu;
const WHOLE_SLOT = new RegExp(`^${SLOT.source}$`, 'u');
/** Matching tries every way to share a sentence's words among the slots. */
const MAX_SLOTS = 6;
const MAX_LENGTH = 300;

export interface SlotName {
  name: string;
  /** In lower case. */
  classes: string[];
}

/** The slot that a word of a pattern is, if it is one. */
export function slotOf(form: string): SlotName | undefined {
  const [, name, classes = ''] = WHOLE_SLOT.exec(form) ?? [];
  return name ? { name, classes: classes.split('|').flatMap((each) => each.trim().toLowerCase() || []) } : undefined;
}

export const slotsIn = (text: string): SlotName[] =>
  Array.from(text.match(SLOT) ?? [], (form) => slotOf(form) as SlotName);

/** A slot as it may be typed: in wide letters or brackets, in lower case, or with spaces. */
const TYPED_SLOT = /[[［]\s*([A-Za-zＡ-Ｚａ-ｚ][\d０-９]?)\s*(?:[:：]([^[\]［］]+))?[\]］]/g;
/** As `searchPatterns` gives a slot. */
const BARE_SLOT = /(?<![\p{sc=Latin}\d%&_-])[XYZ](?![\p{sc=Latin}\d-])/gu;
/** The classes of words that are carried over. Each has its own letter, as two sides may have them in any order. */
const CLASS_LETTERS: Record<string, string> = {
  number: 'N',
  year: 'Y',
  ordinal: 'O',
  figures: 'F',
  code: 'C',
  address: 'A',
  option: 'P',
  '%s': 'S',
  '%d': 'D',
};
export const CARRIED_CLASS = new RegExp(`<(${Object.keys(CLASS_LETTERS).join('|')})>`, 'g');

function withBrackets(text: string, hasBrackets: boolean): string {
  const typed = hasBrackets
    ? text.replace(TYPED_SLOT, (_, name: string, classes?: string) => {
        return `[${name.normalize('NFKC').toUpperCase()}${classes ? `:${classes.trim()}` : ''}]`;
      })
    : text.replace(BARE_SLOT, '[$&]');
  const counts = new Map<string, number>();
  return typed.replace(CARRIED_CLASS, (_, name: string) => {
    tally(counts, name);
    return `[${CLASS_LETTERS[name]}${counts.get(name)}:${name}]`;
  });
}

function faultOf(texts: string[]): string | undefined {
  const [first, second] = texts.map((text) => slotsIn(text).map(({ name }) => name));
  if (texts.some(({ length }) => length > MAX_LENGTH))
    return `a pattern may have at most ${MAX_LENGTH} characters a side`;
  if (!first.length && !second.length) return 'a pattern needs a slot, such as [X]; a whole sentence is an example';
  const lone = [...first, ...second].find((name) => !first.includes(name) || !second.includes(name));
  if (lone) return `the slot [${lone}] is on one side only`;
  const twice = [first, second].flatMap((names) => names.filter((name, at) => names.indexOf(name) !== at))[0];
  if (twice) return `the slot [${twice}] comes twice on one side`;
  if (first.length > MAX_SLOTS) return `a pattern may have at most ${MAX_SLOTS} slots`;
  return texts.some((text) => text.replace(SLOT, '').trim())
    ? undefined
    : 'a pattern needs a word or a mark besides its slots';
}

/** A pattern with its slots as they are stored. One that could never be used is refused. */
export function checkPattern(draft: Draft): Draft {
  const sides = [draft.source, draft.target];
  const hasBrackets = sides.some(({ text }) => text.match(TYPED_SLOT));
  const [source, target] = sides.map((side) =>
    side.nodes ? side : { ...side, text: withBrackets(side.text, hasBrackets) },
  );
  const fault = faultOf([source.text, target.text]);
  if (fault) throw new InputError(fault, { file: draft.file, line: draft.line });
  return { ...draft, source, target };
}
