/**
 * Finds the best words with kuromoji's lattice, connection costs and Viterbi search. The lattice is filled here, because
 * kuromoji's builder takes quadratic time, loses text after astral characters and cannot be told of word boundaries.
 */
import { createRequire } from 'node:module';
import { correctionsFor, extraCostOf, NO_CORRECTIONS } from './costs.js';
import { type Entry, Lexicon, NOWHERE, Spellings, shorts } from './lexicon.js';
import { type Piece, type PieceKind, regularise } from './pieces.js';
import { openTable } from './tables.js';

export interface Morpheme {
  form: string;
  kind: PieceKind;
  entry: Entry;
}

// The parts of kuromoji's internal classes that are used. Positions in a lattice count from 1.
interface LatticeNode {
  name: number;
  start_pos: number;
  length: number;
  type: 'KNOWN' | 'UNKNOWN';
}
interface Lattice {
  nodes_end_at: (LatticeNode[] | undefined)[];
  append(node: LatticeNode): void;
  appendEos(): void;
}
interface CharacterClass {
  class_name: string;
  is_always_invoke: number;
}

/** A longer text is searched in parts, which bounds the lattice's memory. */
const LONGEST_LATTICE = 1000;
/** As in MeCab, an unknown word in kanji or hiragana has up to two characters. */
const LONGEST_GUESS = 2;
const FULL_WIDTH_OFFSET = 0xfee0;
const LOOKALIKES: Record<string, string> = {
  ',': '、',
  '.': '。',
  '｡': '。',
  '､': '、',
  '｢': '「',
  '｣': '」',
};
const QUOTES = `"'`;

const require = createRequire(import.meta.url);

export class Segmenter {
  private readonly spellings = new Spellings();
  private readonly known = new Lexicon('tid');
  private readonly unknown = new Lexicon('unk');
  private readonly classIds = openTable('unk_char')();
  private readonly classes: CharacterClass[] = require('kuromoji/src/dict/InvokeDefinitionMap').load(
    openTable('unk_invoke')(),
  ).map;
  private readonly Lattice: new () => Lattice = require('kuromoji/src/viterbi/ViterbiLattice');
  private readonly Node: new (
    ...fields: (number | string)[]
  ) => LatticeNode = require('kuromoji/src/viterbi/ViterbiNode');
  private readonly searcher: { search(lattice: Lattice): LatticeNode[] };

  constructor() {
    const costs = new (require('kuromoji/src/dict/ConnectionCosts'))(0, 0);
    costs.loadConnectionCosts(shorts('cc'));
    this.searcher = new (require('kuromoji/src/viterbi/ViterbiSearcher'))(costs);
  }

  segment(pieces: readonly Piece[]): Morpheme[] {
    const morphemes: Morpheme[] = [];
    const openQuotes = new Set<string>();
    for (let next = 0; next < pieces.length; ) {
      const lattice = new this.Lattice();
      // A run takes a position for each character, and any other piece takes one.
      const placed: { piece: Piece; start: number; end: number; characters?: string[] }[] = [];
      for (let start = 0; next < pieces.length && start < LONGEST_LATTICE; ) {
        const piece = pieces[next++];
        const { spelling, characters } = piece.kind === 'run' ? regularise(piece.form) : { spelling: '' };
        if (spelling) this.addRun(lattice, start, spelling);
        else this.addWhole(lattice, start, piece, openQuotes);
        const end = start + (spelling.length || 1);
        placed.push({ piece, start, end, characters });
        start = end;
      }
      lattice.appendEos();
      let current = 0;
      for (const node of this.searcher.search(lattice)) {
        if (node.start_pos > placed[current].end) current++;
        const { piece, start, characters } = placed[current];
        const from = node.start_pos - 1 - start;
        let form = piece.form;
        if (characters) form = characters.slice(from, from + node.length).join('');
        else if (piece.kind === 'run') form = form.slice(from, from + node.length);
        const lexicon = node.type === 'KNOWN' ? this.known : this.unknown;
        morphemes.push({ form, kind: piece.kind, entry: lexicon.entry(node.name) });
      }
    }
    return morphemes;
  }

  private add(lattice: Lattice, start: number, length: number, lexicon: Lexicon, word: number, extraCost = 0): void {
    const type = lexicon === this.known ? 'KNOWN' : 'UNKNOWN';
    const left = lexicon.leftContext(word);
    lattice.append(
      new this.Node(
        word,
        lexicon.cost(word) + extraCost,
        start + 1,
        length,
        type,
        left,
        lexicon.rightContext(word),
        '',
      ),
    );
  }

  private addGroup(
    lattice: Lattice,
    start: number,
    length: number,
    lexicon: Lexicon,
    key: number,
    corrections = NO_CORRECTIONS,
  ): void {
    for (let index = 0, size = lexicon.groupSize(key); index < size; index++) {
      const word = lexicon.word(key, index);
      const extraCost = corrections.length ? extraCostOf(lexicon.entry(word), corrections) : 0;
      this.add(lattice, start, length, lexicon, word, extraCost);
    }
  }

  private addRun(lattice: Lattice, start: number, run: string): void {
    const { spellings, classIds } = this;
    let classEnd = 0;
    for (let from = 0; from < run.length; from++) {
      if (!lattice.nodes_end_at[start + from]) continue;
      let isKnown = false;
      for (let to = from, state = Spellings.ROOT; to < run.length && state !== NOWHERE; ) {
        state = spellings.step(state, run.charCodeAt(to++));
        const key = spellings.keyAt(state);
        if (key === NOWHERE) continue;
        isKnown = true;
        this.addGroup(lattice, start + from, to - from, this.known, key, correctionsFor(run, from, to));
      }
      const classId = classIds[run.charCodeAt(from)];
      const takesWholeStretch = this.classes[classId].is_always_invoke;
      if (isKnown && !takesWholeStretch) continue;
      classEnd = Math.max(classEnd, from + 1);
      while (classEnd < run.length && classIds[run.charCodeAt(classEnd)] === classId) classEnd++;
      const longest = takesWholeStretch ? classEnd - from : Math.min(classEnd - from, LONGEST_GUESS);
      for (let length = takesWholeStretch ? longest : 1; length <= longest; length++) {
        this.addGroup(lattice, start + from, length, this.unknown, classId);
      }
    }
  }

  private addWhole(lattice: Lattice, start: number, { kind, form }: Piece, openQuotes: Set<string>): void {
    if (kind === 'word' || kind === 'symbol') {
      const key = this.spellings.keyOf(kind === 'word' ? regularise(form).spelling : lookalike(form, openQuotes));
      const words = key === NOWHERE ? [] : this.known.words(key);
      const fitting = kind === 'word' ? words : words.filter((word) => this.known.entry(word).tag.startsWith('記号'));
      for (const word of fitting) this.add(lattice, start, 1, this.known, word);
      if (fitting.length) return;
    }
    // Each class's first guess is the plainest: a common noun, a number or a general symbol.
    const name = kind === 'symbol' ? 'DEFAULT' : kind === 'number' ? 'NUMERIC' : 'ALPHA';
    const classId = this.classes.findIndex((characterClass) => characterClass.class_name === name);
    this.add(lattice, start, 1, this.unknown, this.unknown.word(classId, 0));
  }
}

/** The symbol of the dictionary that does the same job. Straight quotes open and close by turns. */
function lookalike(symbol: string, openQuotes: Set<string>): string {
  if (symbol.length !== 1) return symbol;
  if (QUOTES.includes(symbol)) {
    if (openQuotes.delete(symbol)) return '」';
    openQuotes.add(symbol);
    return '「';
  }
  return LOOKALIKES[symbol] ?? (symbol <= '~' ? String.fromCharCode(symbol.charCodeAt(0) + FULL_WIDTH_OFFSET) : symbol);
}
