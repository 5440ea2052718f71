// The server's throughput under many clients against the command's, and its memory over many requests.

import { execFileSync } from 'node:child_process';
import { COMMAND, figure, readTexts, refuse, table } from './common.js';
import { runScript, runServer } from './processes.js';

const ROUNDS = 10;

const [bank, file, from, to, requests = 50_000] = process.argv.slice(2);
if (!to) refuse('usage: node dist/bench/service.js BANK TEXTS FROM TO [REQUESTS]');
const texts = readTexts(file);
const roundSize = Math.ceil(Number(requests) / ROUNDS);
const sentences = Array.from({ length: roundSize * ROUNDS }, (_, index) => texts[index % texts.length]);

const commandSeconds = async (lines: string[]): Promise<number> =>
  (await runScript([COMMAND, 'translate', '--bank', bank, '--from', from, '--to', to], lines.join('\n'))).wall;
// Without the time that the command takes to start, since the server has started too.
const ofCommand = (await commandSeconds(sentences)) - (await commandSeconds(sentences.slice(0, 1)));

let ofServer = 0;
const row = table('Requests', 'A second', 'Resident MB');
await runServer(['--bank', bank, '--read-only'], async ({ pid, send }) => {
  for (let done = roundSize; done <= sentences.length; done += roundSize) {
    const start = performance.now();
    await send(sentences.slice(done - roundSize, done).map((q) => ['/translate', { q, source: from, target: to }]));
    const seconds = (performance.now() - start) / 1000;
    const kilobytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)]));
    row(figure(done), figure(roundSize / seconds), figure(kilobytes / 1024));
    ofServer += seconds;
  }
});
const rate = (seconds: number): string => figure(sentences.length / seconds);
console.log(`\nSentences a second: command ${rate(ofCommand)}, server ${rate(ofServer)}`);
