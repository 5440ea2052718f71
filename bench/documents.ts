// Time to translate a document in each format, and to check a memory, at a usual size and at ten times that.
// The paragraphs repeat the starter bank's sentences, so that reading and writing count for most.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { checkFile, fillDocument, openBank, openDocument } from '../src/index.js';
import { COMMAND, cpuSeconds, figure, table } from './common.js';

const SIZES = [1000, 10_000];
const DISTINCT = 100;

const pairs = readFileSync('fixtures/phrasebook.tsv', 'utf8')
  .split('\n')
  .slice(1, DISTINCT + 1);
const letter = unzipSync(readFileSync('fixtures/formats/letter.docx'));
const source = (pair: string): string => pair.split('\t')[0];
const each = (lines: string[], write: (text: string, index: number) => string): string =>
  lines.map(source).map(write).join('');

const FILES: Record<string, (lines: string[]) => string | Uint8Array> = {
  'a.md': (lines) => each(lines, (text) => `**${text}**\n\n`),
  'a.html': (lines) => each(lines, (text) => `<p><b>${text}</b></p>\n`),
  'a.json': (lines) => JSON.stringify(lines.map(source)),
  'a.xml': (lines) =>
    `<resources>${each(lines, (text, index) => `<string name="s${index}">${text}</string>\n`)}</resources>`,
  'a.srt': (lines) => each(lines, (text, index) => `${index + 1}\n00:00:01,000 --> 00:00:02,000\n${text}\n\n`),
  'a.docx': (lines) => {
    const body = each(lines, (text) => `<p><r><t>${text}</t></r></p>`);
    return zipSync({ ...letter, 'word/document.xml': strToU8(`<document xmlns="urn:w">${body}</document>`) });
  },
  'a.tsv': (lines) => ['en\tja', ...lines].join('\n'),
};

const folder = mkdtempSync(join(tmpdir(), 'documents-'));
const bank = openBank();
const row = table('File', 'Paragraphs', 'Library, CPU s', 'Command, s');
for (const [name, write] of Object.entries(FILES)) {
  for (const size of SIZES) {
    const [file, isMemory] = [join(folder, name), name.endsWith('.tsv')];
    writeFileSync(file, write(Array.from({ length: size }, (_, index) => pairs[index % DISTINCT])));
    const start = cpuSeconds();
    await (isMemory ? checkFile(file) : fillDocument(bank, await openDocument(file), { to: 'ja', threads: 1 }));
    const [library, begun] = [cpuSeconds() - start, performance.now()];
    const args = isMemory ? ['check', file] : ['translate', '--file', file, '--to', 'ja', '--threads', '1'];
    spawnSync(process.execPath, [COMMAND, ...args], { stdio: 'ignore' });
    row(name, figure(size), figure(library, 2), figure((performance.now() - begun) / 1000, 2));
  }
}
rmSync(folder, { recursive: true });
