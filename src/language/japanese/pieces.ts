/** Cuts text where no dictionary word may reach across: at white space, symbols, numbers, Latin and opaque words. */
import { opaqueSpans } from '../placeholders.js';

/** A `run` of Japanese script may hold many words. Any other piece is one; a `word` is Japanese that was given whole. */
export type PieceKind = 'run' | 'word' | 'number' | 'foreign' | 'symbol';

export interface Piece {
  kind: PieceKind;
  form: string;
}

const LONGEST_RUN = 500;
const JAPANESE = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ーｰ〆ﾞﾟ`;
const DIGIT = '[0-9０-９]';
const LETTER = String.raw`(?:(?![${JAPANESE}])\p{L})`;
const LETTERS = String.raw`(?:${LETTER}|${DIGIT}|[\p{M}_＿])`;
const RUN = String.raw`[${JAPANESE}][${JAPANESE}\p{M}]{0,${LONGEST_RUN}}\p{M}*`;
const NUMBER = `${DIGIT}+(?:[,，]${DIGIT}{3}(?!${DIGIT}))*(?:[.．]${DIGIT}+)*`;
// A number and its unit stay apart (10MB); other mixtures of letters and digits are codes.
const FOREIGN = `[_＿]{0,8}${LETTER}${LETTERS}*`;
const SYMBOL = String.raw`\p{RI}{2}|\S(?:[\p{M}\p{EMod}]|\u200d\p{ExtPict})*`;
const PIECE = new RegExp(`(${RUN})|(${NUMBER})|(${FOREIGN})|${SYMBOL}`, 'gu');

function addPieces(text: string, pieces: Piece[]): void {
  PIECE.lastIndex = 0;
  for (let match = PIECE.exec(text); match; match = PIECE.exec(text)) {
    const kind = match[1] ? 'run' : match[2] ? 'number' : match[3] ? 'foreign' : 'symbol';
    pieces.push({ kind, form: match[0] });
  }
}

/** An opaque word stands in the sentence as a noun, unless it only spells a sign. */
const opaquePiece = (form: string): Piece => ({ kind: form[0] === '&' || form === '%%' ? 'symbol' : 'foreign', form });

export function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  for (const { start, end } of opaqueSpans(text)) {
    addPieces(text.slice(done, start), pieces);
    pieces.push(opaquePiece(text.slice(start, end)));
    done = end;
  }
  addPieces(text.slice(done), pieces);
  return pieces;
}

/** The piece for a word that must stay whole. */
export function pieceOfWord(form: string): Piece {
  const kinds = piecesOf(form).map((piece) => piece.kind);
  if (kinds.includes('run')) return { kind: 'word', form };
  if (kinds.includes('foreign')) return { kind: 'foreign', form };
  return { kind: kinds.includes('number') ? 'number' : 'symbol', form };
}

const IRREGULAR = /[\p{M}\uff66-\uff9f\u2e80-\u2fdf\uf900-\ufaff\u{10000}-\u{10ffff}]/u;
const CHARACTER = /.[\p{M}ﾞﾟ]*/gsu;
/** A kanji that is in no dictionary word. */
const RARE_KANJI = '龥';

/**
 * A run as the dictionary would spell it, one UTF-16 unit a character. `characters` is what each unit stands for,
 * where that differs: half-width kana, combining marks and kanji beyond the basic plane.
 */
export function regularise(run: string): { spelling: string; characters?: string[] } {
  if (!IRREGULAR.test(run)) return { spelling: run };
  const characters = run.match(CHARACTER) ?? [];
  const units = characters.map((character) => {
    const [first] = character.normalize('NFKC');
    return first.length === 1 ? first : RARE_KANJI;
  });
  return { spelling: units.join(''), characters };
}
