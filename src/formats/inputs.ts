/** Sorts the files of an import into inputs, each one file or several that belong together, and gives each its reader. */
import { extname } from 'node:path';
import type { Draft } from '../tree/example.js';
import { type Format, formatOf, mayBeLinks } from './detect.js';
import { type Langs, languageOfFile, languageOfTag } from './languages.js';
import type { Reading } from './reading.js';
import { dialectOf, RAGGED, TAB } from './tables/rows.js';
import type { TextFile } from './text.js';
import { readSides, type Sides } from './treebanks/sides.js';

export interface Input {
  /** The first of its files. */
  file: TextFile;
  read(reading: Reading): AsyncIterable<Draft> | Promise<AsyncIterable<Draft>>;
}

type Reader = (file: TextFile, reading: Reading) => AsyncIterable<Draft>;

/** Each is loaded, with its library, when its format is met. */
const READERS: Partial<Record<Format, () => Promise<Reader>>> = {
  tmx: async () => (await import('./xml/tmx.js')).readTmx,
  xliff: async () => (await import('./xml/xliff.js')).readXliff,
  po: async () => (await import('./gettext/po.js')).readPo,
  json: async () => (await import('./treebanks/jsonl.js')).readJson,
  edict: async () => (await import('./tables/edict.js')).readEdict,
  jmdict: async () => (await import('./xml/jmdict.js')).readJmdict,
  tbx: async () => (await import('./xml/tbx.js')).readTbx,
  listing: async () => (await import('./tables/listing.js')).readListing,
  plain: async () => (await import('./tables/table.js')).readTable,
};

const TABLE_EXTENSION = /^\.[ct]sv$/i;
/** Prose has commas too, but not the same number in nearly every line. */
const REGULAR = 0.9;

export function isTable(file: TextFile, langs?: Langs): boolean {
  const { delimiter, regularity } = dialectOf(file);
  const extension = extname(file.plainName);
  if (languageOfTag(extension.slice(1), langs)) return delimiter === TAB && regularity === 1;
  return TABLE_EXTENSION.test(extension) || regularity >= (delimiter === TAB ? RAGGED : REGULAR);
}

/** Enough to outweigh a name that makes the file one side of a pair. */
function isSurelyTable(file: TextFile): boolean {
  const { delimiter, regularity } = dialectOf(file);
  return regularity >= REGULAR && (delimiter === TAB || TABLE_EXTENSION.test(extname(file.plainName)));
}

/** Pairs off files whose names differ only in a language, and then the others in the order given. */
function pairOff(files: TextFile[], langs: Langs | undefined, stands: (file: TextFile) => boolean): TextFile[][] {
  const names = new Map(files.map((file) => [file, languageOfFile(file.plainName, langs)]));
  const waiting = new Set(files);
  const groups: TextFile[][] = [];
  for (const file of waiting) {
    const { lang, stem } = names.get(file) ?? {};
    const partner = [...waiting].find((other) => names.get(other)?.stem === stem && names.get(other)?.lang !== lang);
    if (!partner || [file, partner].every((side) => stands(side) && isSurelyTable(side))) continue;
    groups.push([file, partner]);
    waiting.delete(file);
    waiting.delete(partner);
  }
  const sides = [...waiting].filter((file) => !stands(file));
  while (sides.length) groups.push(sides.splice(0, 2));
  return [...groups, ...[...waiting].filter(stands).map((file) => [file])];
}

export function inputsOf(files: TextFile[], langs?: Langs, alignments?: TextFile, checksAlignment = false): Input[] {
  const formats = new Map(files.map((file) => [file, formatOf(file)]));
  const having = (format: Format): TextFile[] => files.filter((file) => formats.get(file) === format);
  if (having('sentences').length) for (const file of having('plain').filter(mayBeLinks)) formats.set(file, 'links');
  const inputs: Input[] = [];
  const paired = new Set<TextFile>();
  const addSides = (format: Sides['format'], [first, second]: TextFile[]): void => {
    paired.add(first).add(second);
    inputs.push({
      file: first,
      read: (reading) => readSides({ format, files: [first, second], alignments, checksAlignment }, reading),
    });
  };
  for (const group of pairOff(having('conllu'), langs, () => false)) {
    if (group.length < 2) group[0].refuse('a treebank is one side only; give a CoNLL-U file for each language');
    addSides('conllu', group);
  }
  for (const group of pairOff(having('plain'), langs, (file) => isTable(file, langs))) {
    if (group.length === 2) addSides('text', group);
    else if (languageOfTag(extname(group[0].plainName).slice(1), langs) && !isTable(group[0], langs)) {
      group[0].refuse("this is one side only; give the other language's file too");
    }
  }
  if (alignments && (files.length > 2 || !paired.size)) {
    alignments.refuse('alignments go with exactly two files, of text or CoNLL-U, one for each language');
  }
  const [sentences, links] = [having('sentences'), having('links')];
  const tatoeba = sentences[0] ?? links[0];
  if (tatoeba) {
    const read: Input['read'] = async (reading) =>
      (await import('./tables/tatoeba.js')).readTatoeba(sentences, links, reading);
    inputs.push({ file: tatoeba, read });
  }
  for (const [file, format] of formats) {
    const load = READERS[format];
    if (load && !paired.has(file)) inputs.push({ file, read: async (reading) => (await load())(file, reading) });
  }
  return inputs.sort((a, b) => files.indexOf(a.file) - files.indexOf(b.file));
}
