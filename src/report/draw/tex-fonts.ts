/**
 * XeTeX has no fallback fonts, and drops a character that its font lacks. So each stretch of one script tries a list of
 * fonts when the document is compiled, and shows its code points if none that is installed has it all.
 */
import { printable } from '../text.js';
import { texEscaped } from './tex-text.js';

/** The scripts that have a Noto Sans of their own, by their codes, which OpenType also shapes them by. */
const NOTO_SCRIPTS: Record<string, string> = {
  Arab: 'Arabic',
  Armn: 'Armenian',
  Beng: 'Bengali',
  Cans: 'Canadian Aboriginal',
  Cher: 'Cherokee',
  Copt: 'Coptic',
  Deva: 'Devanagari',
  Ethi: 'Ethiopic',
  Geor: 'Georgian',
  Goth: 'Gothic',
  Gujr: 'Gujarati',
  Guru: 'Gurmukhi',
  Hebr: 'Hebrew',
  Khmr: 'Khmer',
  Knda: 'Kannada',
  Laoo: 'Lao',
  Mlym: 'Malayalam',
  Mong: 'Mongolian',
  Mymr: 'Myanmar',
  Orya: 'Oriya',
  Sinh: 'Sinhala',
  Syrc: 'Syriac',
  Taml: 'Tamil',
  Telu: 'Telugu',
  Tfng: 'Tifinagh',
  Thaa: 'Thaana',
  Thai: 'Thai',
  Tibt: 'Tibetan',
};
/** By the script of the language, since the same character is drawn differently in each. */
const CJK_FONTS: Record<string, string[]> = {
  Jpan: ['Noto Sans CJK JP', 'Hiragino Sans', 'Yu Gothic', 'Noto Serif CJK JP'],
  Hans: ['Noto Sans CJK SC', 'PingFang SC', 'Microsoft YaHei'],
  Hant: ['Noto Sans CJK TC', 'PingFang TC', 'Microsoft JhengHei'],
  Kore: ['Noto Sans CJK KR', 'Apple SD Gothic Neo', 'Malgun Gothic'],
};
const WIDE_FONTS = ['Noto Sans', 'DejaVu Sans', 'Arial', 'Arial Unicode MS', 'Nirmala UI', 'FreeSerif'];
const SYMBOL_FONTS = ['Noto Sans Symbols2', 'Noto Emoji', 'Segoe UI Symbol', 'Symbola', 'Noto Sans CJK JP'];

const CJK = String.raw`[\p{scx=Hani}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}\uff00-\uffef]`;
const JOINING = String.raw`\p{M}\u200c\u200d`;
const ALPHABETS = ['Latn', 'Cyrl', 'Grek'].map((code) => String.raw`\p{sc=${code}}`).join('');
/** Words of scripts that are shaped stay whole. Other characters go one by one, so that a rare one costs no others. */
const STRETCH = new RegExp(
  [
    `[ -~${ALPHABETS}][ -~${ALPHABETS}\\p{Lm}${JOINING}]*`,
    ...Object.keys(NOTO_SCRIPTS).map(
      (code) => `(?<${code}>\\p{sc=${code}}(?:[\\p{scx=${code}}${JOINING}]| (?=\\p{sc=${code}}))*)`,
    ),
    `(?<cjk>${CJK}\\p{M}*)`,
    '.\\p{M}*',
  ].join('|'),
  'gsu',
);
const ASCII = /^[ -~]*$/;
/** A font need not have these to show the text. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const VARIATIONS = /\p{Variation_Selector}/gu;

const TRY = String.raw`% \tgtry{font}{code points}{text}{otherwise}
\def\tgtry#1#2#3#4{\begingroup#1\gdef\tgfits{1}\foreach\tgcode in{#2}{\iffontchar\font"\tgcode\relax\else\gdef\tgfits{0}\fi}%
  \ifnum\tgfits=1 #3\endgroup\else\endgroup#4\fi}%
\def\tgmissing#1{\typeout{No installed font has U+#1}[U+#1]}%
\suppressfontnotfounderror=1`;

function cjkScriptOf(lang: string): string {
  try {
    const { script = '' } = new Intl.Locale(lang).maximize();
    return script in CJK_FONTS ? script : 'Jpan';
  } catch {
    return 'Jpan';
  }
}

function fontsFor(script: string): string[] {
  if (script in CJK_FONTS) return [...CJK_FONTS[script], 'Arial Unicode MS'];
  // TeX would try to make a missing font that has a bare name.
  if (!(script in NOTO_SCRIPTS)) return [...WIDE_FONTS, ...SYMBOL_FONTS].map((name) => `${name}:+kern`);
  return [`Noto Sans ${NOTO_SCRIPTS[script]}`, ...WIDE_FONTS].map((name) => `${name}:script=${script.toLowerCase()}`);
}

/** Sets a figure's texts, and defines what they need. The document's own font is always tried first. */
export class TexFonts {
  private readonly scripts = new Set<string>();

  /** `size` is in points. */
  constructor(private readonly size: number) {}

  text(text: string, lang: string): string {
    const stretches = printable(text).normalize().replace(VARIATIONS, '').matchAll(STRETCH);
    return Array.from(stretches, ({ 0: stretch, groups = {} }) => {
      if (ASCII.test(stretch)) return texEscaped(stretch);
      const codes = Array.from(stretch.replace(INVISIBLE, ''), (character) =>
        (character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0'),
      );
      if (!codes.length) return '';
      const script = groups.cjk ? cjkScriptOf(lang) : (Object.keys(groups).find((code) => groups[code]) ?? 'Other');
      this.scripts.add(script);
      return `\\tg${script}{${codes}}{${texEscaped(stretch)}}`;
    }).join('');
  }

  /** For the texts that have been set. */
  definitions(): string[] {
    const chains = [...this.scripts].flatMap((script) => {
      // A command's name can have no digits.
      const nameOf = (index: number): string => `\\tg${script}${String.fromCharCode('a'.charCodeAt(0) + index)}`;
      const fonts = fontsFor(script);
      const chain = ['', ...fonts.map((_, index) => nameOf(index))].reduceRight(
        (otherwise, font) => `\\tgtry{${font}}{#1}{#2}{${otherwise}}`,
        '\\tgmissing{#1}',
      );
      return [
        ...fonts.map((font, index) => `\\font${nameOf(index)}="${font}" at ${this.size}pt`),
        `\\def\\tg${script}#1#2{${chain}}%`,
      ];
    });
    return chains.length ? [TRY, ...chains] : [];
  }
}
