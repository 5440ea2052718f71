/** Which files of a ZIP archive hold translations. */
import { basename } from 'node:path/posix';
import { InputError } from '../base/errors.js';
import { languageOfFile } from './languages.js';
import { WORKBOOK } from './text.js';
import { unzip } from './zip.js';

/** What marks the ZIP of an Office or OpenDocument file. */
const OFFICE_PART = /^(?:\[Content_Types\]\.xml|mimetype)$/;
/** Folders, and what file managers leave behind. */
const LITTER = /\/$|(?:^|\/)(?:__MACOSX\/|\.[^./]|(?:Thumbs\.db|desktop\.ini)$)/i;
const NOTICE = /^_?(?:read[-_ ]?me|licen[cs]e|copying|copyright|notice|citation|about|authors|changelog)(?![a-z])/i;
const DATA_EXTENSION = /\.(?:tmx|tbx|xlf|xliff|po|[ct]sv|jsonl?|conllu)$/i;
const OTHER_EXTENSION = /\.(?:ids|scores|ya?ml|md|rst|bib|pdf|html?|dtd|xsd|png|jpe?g|gif|svg)$/i;

function isAside(path: string, sides: Set<string>): boolean {
  if (OTHER_EXTENSION.test(path) || (NOTICE.test(basename(path)) && !DATA_EXTENSION.test(path))) return true;
  // OPUS puts the sentences' numbers in `NAME.xml`, beside `NAME.en` and `NAME.ja`.
  return path.endsWith('.xml') && sides.has(path.replace(/xml$/, '*'));
}

export function membersOf(archive: Buffer, file: string, limit: number, notes: string[]): [string, Buffer][] {
  const paths = new Set<string>();
  unzip(archive, file, limit, (path) => {
    if (!LITTER.test(path)) paths.add(path);
    return false;
  });
  const listed = [...paths];
  if (listed.some((path) => OFFICE_PART.test(path))) throw new InputError(`this file is ${WORKBOOK}`, { file });
  const sides = new Set(listed.map((path) => languageOfFile(path).stem));
  const aside = new Set(listed.filter((path) => isAside(path, sides)));
  const wanted = new Set(listed.filter((path) => !aside.has(path)));
  if (!wanted.size) throw new InputError('the ZIP archive has no file of translations', { file });
  if (aside.size) notes.push(`${file}: passed over ${[...aside].join(', ')}`);
  return Object.entries(unzip(archive, file, limit, (path) => wanted.has(path))).map(([path, bytes]) => [
    path,
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
  ]);
}
