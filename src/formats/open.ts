/** The texts that a user's name for a file stands for: it may be a URL, compressed, or an archive of several. */
import { unescape as percentDecoded } from 'node:querystring';
import { isUrl, publicName } from '../base/urls.js';
import { type Content, heldContent, openContent, wholeOf } from './content.js';
import { type TextFile, textFileOf } from './text.js';

/** Of a download, a packed file and what it unpacks to, each of which is held in memory. */
const MAX_HELD_BYTES = 500e6;
const PACKINGS = [
  ['gzip', /^.\x8B[\b]/],
  ['bzip2', /^BZh\d(?:1AY|\cWrE)/],
  ['zip', /^PK(?:\cC\cD|\cE\cF)/],
] as const;
const SIGNATURE_BYTES = 8;
const PACKED_EXTENSION = /\.(?:gz|gzip|bz2)$/i;

export interface OpenTextOptions {
  /** For files that have neither a byte-order mark nor a declaration. */
  encoding?: string;
  /** A download's bytes so far, and in all if the server says. */
  onProgress?(phase: 'downloading', done: number, total?: number): void;
}

async function downloaded(url: string, { onProgress }: OpenTextOptions): Promise<Content> {
  const { download } = await import('./download.js');
  return heldContent(await download(url, MAX_HELD_BYTES, (done, total) => onProgress?.('downloading', done, total)));
}

/** Files of an archive that are passed over are named in `notes`. */
export async function openTexts(given: string, options: OpenTextOptions, notes: string[] = []): Promise<TextFile[]> {
  const name = publicName(given);
  const path = isUrl(given) ? percentDecoded(name.replace(/#.*/, '')) : name;
  const content = await (isUrl(given) ? downloaded(given, options) : openContent(given));
  const open = (shown: string, plainName: string, held: Content): TextFile =>
    Object.assign(textFileOf(shown, held, options.encoding), { plainName });
  const start = content.start.toString('latin1', 0, SIGNATURE_BYTES);
  const packing = PACKINGS.find(([, signature]) => signature.test(start))?.[0];
  // A server may have unpacked it on the way.
  const plainName = path.replace(PACKED_EXTENSION, '');
  if (!packing) return [open(name, plainName, content)];
  const packed = await wholeOf(content, name, MAX_HELD_BYTES);
  if (packing !== 'zip') {
    const { decompress } = await import('./compressed.js');
    return [open(name, plainName, heldContent(await decompress(packed, packing, name, MAX_HELD_BYTES)))];
  }
  const { membersOf } = await import('./members.js');
  return membersOf(packed, name, MAX_HELD_BYTES, notes).map(([member, bytes]) =>
    open(`${name} (${member})`, `${path}/${member}`, heldContent(bytes)),
  );
}
