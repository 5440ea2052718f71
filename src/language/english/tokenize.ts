/** English words as the Universal Dependencies treebanks cut them. */
import { memoize } from '../../base/memo.js';
import { splitAroundOpaque } from '../words.js';

const LETTER = String.raw`[\p{L}\p{M}\p{N}_]`;
const WORD_ENDS = `(?!${LETTER})`;
const ABBREVIATION = `(?:Mrs?|Ms|Messrs|Dr|Prof|St|Mt|Jr|Sr|Gen|Gov|Sen|Rev|Capt|Col|Lt|Sgt|Inc|Ltd|Co|Corp|Dept|Ave|Jan|Feb|Aug|Sept|Oct|Nov|Dec|vs|etc|cf|approx)`;
/** A hyphen is a word of its own, except after these. */
const PREFIX =
  '(?:[Aa]nti|[Bb]i|[Cc]o|[Cc]ounter|[Dd]e|[Ee]x?|[Ii]nter|[Mm]id|[Mm]is|[Mm]ulti|[Nn]on|[Pp]ost|[Pp]re|[Pp]ro|[Rr]e|[Ss]emi|[Ss]ub|[Uu]n|[TXx])';
const PICTURE = String.raw`\p{Extended_Pictographic}[\p{Emoji_Modifier}\p{M}\u{e0020}-\u{e007f}]*`;

/** The first pattern that fits makes the next word. */
const WORD = new RegExp(
  [
    String.raw`${ABBREVIATION}\.${WORD_ENDS}`,
    String.raw`(?:[A-Za-z]\.){2,8}${WORD_ENDS}|^[A-HJ-Z]\.$`,
    // Telephone numbers, dates and times.
    String.raw`(?:\d{1,4}(?:-\d{1,4}){2,4}|\d{3}-\d{4}|\d{1,4}(?:/\d{1,4}){1,2})${WORD_ENDS}`,
    String.raw`\d{1,2}(?::\d\d){0,2}(?=[ap]\.?m${WORD_ENDS})|\d{1,2}(?::\d\d){1,2}(?!\d)`,
    String.raw`\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?(?:th)?`,
    // Short options and negative numbers.
    String.raw`^-(?:[A-Za-z]${WORD_ENDS}|\d+(?:\.\d+)?)|(?<=^["'(\[])-[A-Za-z]${WORD_ENDS}`,
    String.raw`[A-Za-z](?:\+\+|#)${WORD_ENDS}`,
    // A full stop stays inside `a.out` and `3.5`, but not where a space was left out between sentences.
    String.raw`(?:${PREFIX}-(?=\p{L})|[&\\](?=\p{L}))?${LETTER}+(?:(?:['’&](?=\p{L})|(?!(?<=\p{Ll})\.\p{Lu})\.)${LETTER}+)*`,
    String.raw`${PICTURE}(?:\u200d${PICTURE})*|\p{Regional_Indicator}{2}`,
    String.raw`[:;]-?[()]$|\.{2,}|[!?]+|-+|\*+|=+|[<>!]=`,
    String.raw`.\p{M}*`,
  ].join('|'),
  'gsu',
);
const CLITIC = /(?:n['’]t|['’](?:s|m|d|ll|re|ve))$/i;
const FUSED = /^(?:can(?=not$)|(?:gon|wan)(?=na$)|got(?=ta$))/i;
const MOST_CLITICS = 2;

function splitClitics(word: string, allowed = MOST_CLITICS): string[] {
  const cut = FUSED.exec(word)?.[0].length ?? CLITIC.exec(word)?.index;
  return cut && allowed ? [...splitClitics(word.slice(0, cut), allowed - 1), word.slice(cut)] : [word];
}

const wordsOfRun = memoize((run): string[] => {
  // A clitic stands alone after a placeholder, as in `%s's`.
  if (CLITIC.exec(run)?.index === 0) return [run];
  return (run.match(WORD) ?? []).flatMap((word) => splitClitics(word));
});

/** The words spell the text but for its white space. */
export function tokenize(text: string): string[] {
  const words = splitAroundOpaque(text, (run, found) => {
    for (const word of wordsOfRun(run)) found.push(word);
  });
  // An abbreviation at the very end gives up its full stop to the sentence.
  const last = words.at(-1) ?? '';
  if (words.length > 1 && last.endsWith('.') && /\p{L}\.$/u.test(last)) words.splice(-1, 1, last.slice(0, -1), '.');
  return words;
}
