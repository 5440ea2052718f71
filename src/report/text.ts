/** Users' text made safe to show, its width on a terminal and in a figure, and numbers and languages in words. */

// Controls and direction overrides can rewrite a terminal; XML also forbids lone surrogates and two non-characters.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu;
const CONTROL_PICTURES = 0x2400;
const LAST_CONTROL = 0x1f;

/** The text on one line, with a visible sign for each control character. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    if (/\s/.test(character)) return ' ';
    const code = character.charCodeAt(0);
    return code <= LAST_CONTROL ? String.fromCharCode(CONTROL_PICTURES + code) : '\ufffd';
  });
}

const CJK =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3ffff}]/u;
const EMOJI = /\p{Emoji_Presentation}|\ufe0f/u;
const ASCII = /^[ -~]*$/;
const INVISIBLE = /^[\p{Cf}\p{Mn}]+$/u;

let segmenter: Intl.Segmenter | undefined;

/** How many columns printable text takes on a terminal. */
export function columnsOf(text: string): number {
  if (ASCII.test(text)) return text.length;
  segmenter ??= new Intl.Segmenter();
  let columns = 0;
  for (const { segment } of segmenter.segment(text)) {
    if (!INVISIBLE.test(segment)) columns += CJK.test(segment) || EMOJI.test(segment) ? 2 : 1;
  }
  return columns;
}

/** Widths in ems that no character of the class exceeds by much in Arial and its kin. The first class to fit counts. */
const EMS: [RegExp, number][] = [
  [/\p{Mn}/u, 0],
  [/[ijl.,:;'!|/ tfI]/, 0.29],
  [/[-r()[\]{}"]/, 0.36],
  [/[mwMW%@]/, 0.95],
  [/[A-Z&]/, 0.74],
  [/[ -~]/, 0.57],
  [EMOJI, 1.4],
  [/[æœжмфшщыюψω]/, 0.95],
  [/\p{Ll}/u, 0.64],
  [CJK, 1],
];
const OTHER_EMS = 1.05;
const ems = new Map<string, number>();

/** The width of text as a figure shows it. It is estimated, so that Node and every browser lay a figure out alike. */
export function widthOf(text: string, fontSize: number): number {
  let width = 0;
  for (const character of printable(text)) {
    const known = ems.get(character) ?? EMS.find(([pattern]) => pattern.test(character))?.[1] ?? OTHER_EMS;
    ems.set(character, known);
    width += known;
  }
  return width * fontSize;
}

export function languageName(lang: string): string {
  return new Intl.DisplayNames('en', { type: 'language' }).of(lang) ?? lang;
}

export function grouped(count: number): string {
  return count.toLocaleString('en');
}

/** `1 word`, `1,200 words`. */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** A cost, weight or score. */
export function decimal(value: number): string {
  return value
    .toFixed(2)
    .replace(/^-(?=0\.00)/, '')
    .replace('-', '−');
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
