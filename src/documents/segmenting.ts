/** Cuts a passage into segments. In each, all pairs are whole and nest. */
import { pairTags } from '../language/tags.js';
import { LINK, type Piece } from './pieces.js';
import { ENDS_SENTENCE } from './plain.js';

const isHalf = ({ role }: Piece): boolean => role === 'open' || role === 'close';

/** The runs between the pieces that end one, which are dropped. */
function between(pieces: Piece[], ends: (piece: Piece, index: number) => boolean): Piece[][] {
  const runs: Piece[][] = [[]];
  for (const [index, piece] of pieces.entries()) {
    if (ends(piece, index)) runs.push([]);
    else runs[runs.length - 1].push(piece);
  }
  return runs.filter(({ length }) => length);
}

/** Each link of a menu, which has several and no words outside them. */
function menuItems(pieces: Piece[], pairs: [number, number][]): Piece[][] | undefined {
  const links = pairs.filter(([open]) => pieces[open].role === 'open' && pieces[open].name === LINK);
  if (links.length < 2) return undefined;
  const isLinked = new Uint8Array(pieces.length);
  const outermost = links.toReversed().filter(([open, close]) => !isLinked[open] && isLinked.fill(1, open, close));
  const isProse = pieces.some((piece, at) => piece.role === 'text' && !isLinked[at] && /\p{L}/u.test(piece.text));
  return isProse ? undefined : outermost.reverse().map(([open, close]) => pieces.slice(open, close + 1));
}

function balanced(pieces: Piece[]): Piece[][] {
  const pairs = pairTags(
    pieces.map((piece) =>
      piece.role !== 'text' && isHalf(piece) ? { name: piece.name ?? '', opens: piece.role === 'open' } : undefined,
    ),
  );
  const paired = new Set(pairs.flat());
  const isStray = (piece: Piece, index: number): boolean => isHalf(piece) && !paired.has(index);
  if (pieces.some(isStray)) return between(pieces, isStray).flatMap(balanced);
  return menuItems(pieces, pairs) ?? [pieces];
}

export function segmented(pieces: Piece[]): Piece[][] {
  // A footnote after a full stop belongs to the whole sentence, and not to a word that may move.
  const ends = ({ role }: Piece, index: number): boolean =>
    role === 'break' || (role === 'note' && ENDS_SENTENCE.test(pieces[index - 1]?.text ?? ''));
  return between(pieces, ends).flatMap(balanced);
}
