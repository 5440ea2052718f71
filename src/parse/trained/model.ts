/** A trained model and its file: a magic word, a version and a checksum, then sections that each start with their length. */
import { createHash } from 'node:crypto';
import { InputError } from '../../base/errors.js';
import { WordTable } from '../../language/word-table.js';
import type { Rule } from './lemmatizer.js';
import type { Tag } from './tagset.js';

export interface Model {
  lang: string;
  tags: Tag[];
  relations: string[];
  candidates: number[][];
  rules: Rule[];
  vocabulary: WordTable;
  lemmas: WordTable;
  tagger: Int8Array;
  parser: Int8Array;
  labeller: Int8Array;
}

const MAGIC = 'TGPARSER';
/** Raise it whenever features or the layout change, since older weights then mean nothing. */
const VERSION = 2;
const INTEGER = Int32Array.BYTES_PER_ELEMENT;
const CHECKSUM_AT = MAGIC.length + INTEGER;
const CHECKSUM_SIZE = 16;
export const HEADER_SIZE = CHECKSUM_AT + CHECKSUM_SIZE;

function checksum(body: Uint8Array): Buffer {
  return createHash('sha256').update(body).digest().subarray(0, CHECKSUM_SIZE);
}

const bytesOf = (view: ArrayBufferView): Buffer => Buffer.from(view.buffer, view.byteOffset, view.byteLength);
const integer = (value: number): Buffer => bytesOf(Int32Array.of(value));

export function encodeModel({ vocabulary, lemmas, tagger, parser, labeller, ...description }: Model): Uint8Array {
  const sections = [vocabulary.cells, lemmas.cells, tagger, parser, labeller, Buffer.from(JSON.stringify(description))];
  const body = Buffer.concat(sections.flatMap((section) => [integer(section.byteLength), bytesOf(section)]));
  return Buffer.concat([Buffer.from(MAGIC), integer(VERSION), checksum(body), body]);
}

/** Tells models apart by their header alone. */
export function stampOf(header: Uint8Array): string {
  return bytesOf(header).toString('hex', CHECKSUM_AT, HEADER_SIZE);
}

export function decodeModel(given: Uint8Array): Model {
  const bytes = bytesOf(given);
  if (bytes.length < HEADER_SIZE || bytes.toString('latin1', 0, MAGIC.length) !== MAGIC) {
    throw new InputError('not a parser model; make one with `treebank train`');
  }
  const version = bytes.readInt32LE(MAGIC.length);
  if (version !== VERSION) {
    throw new InputError(
      `the parser model has format ${version}, but this version reads format ${VERSION}; train it again`,
    );
  }
  if (!checksum(bytes.subarray(HEADER_SIZE)).equals(bytes.subarray(CHECKSUM_AT, HEADER_SIZE))) {
    throw new InputError('the parser model is damaged; copy or train it again');
  }
  let offset = HEADER_SIZE;
  const section = (): Int8Array => {
    const found = new Int8Array(bytes.buffer, bytes.byteOffset + offset + INTEGER, bytes.readInt32LE(offset));
    offset += INTEGER + found.length;
    return found;
  };
  // A copy, so that the file's bytes can be freed once the kernel has the weights.
  const table = (cells: Int8Array): WordTable => new WordTable(new Int32Array(cells.slice().buffer));
  const [vocabulary, lemmas] = [table(section()), table(section())];
  const [tagger, parser, labeller] = [section(), section(), section()];
  return { ...JSON.parse(bytesOf(section()).toString()), vocabulary, lemmas, tagger, parser, labeller };
}
