// The server's throughput under 16 clients against the command's, and its memory over many requests.
// Usage: node dist/bench/service.js BANK TEXTS FROM TO [REQUESTS]
// TEXTS has a sentence a line; only a TSV's first column is read.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { COMMAND, readTexts, refuse } from './common.js';

const CLIENTS = 16;
const ROUNDS = 10;

const [bank, file, from, to, requests = 50_000] = process.argv.slice(2);
if (!to) refuse('usage: node dist/bench/service.js BANK TEXTS FROM TO [REQUESTS]');
const texts = readTexts(file);
const roundSize = Math.ceil(Number(requests) / ROUNDS);
const sentences = Array.from({ length: roundSize * ROUNDS }, (_, index) => texts[index % texts.length]);
const agent = new Agent({ keepAlive: true });

async function seconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Without the time that the command takes to start, since the server has started too. */
async function commandRate(): Promise<number> {
  const args = [COMMAND, 'translate', '--bank', bank, '--from', from, '--to', to];
  const run = (lines: string[]): Promise<number> =>
    seconds(() => execFileSync(process.execPath, args, { input: `${lines.join('\n')}\n`, maxBuffer: Infinity }));
  return sentences.length / ((await run(sentences)) - (await run(sentences.slice(0, 1))));
}

async function translate(url: string, q: string): Promise<void> {
  const sent = request(`${url}/translate`, { method: 'POST', agent, headers: { 'content-type': 'application/json' } });
  const [response] = await once(sent.end(JSON.stringify({ q, source: from, target: to })), 'response');
  const body = await text(response);
  if (response.statusCode !== 200) throw new Error(`${response.statusCode}: ${body}`);
}

async function serverRate(url: string, pid?: number): Promise<number> {
  let total = 0;
  console.log('requests\tper second\tresident MB');
  for (let round = 0; round < ROUNDS; round++) {
    const waiting = sentences.slice(round * roundSize, (round + 1) * roundSize).values();
    const client = async (): Promise<void> => {
      for (const sentence of waiting) await translate(url, sentence);
    };
    const time = await seconds(() => Promise.all(Array.from({ length: CLIENTS }, client)));
    const kilobytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)]));
    console.log([(round + 1) * roundSize, roundSize / time, kilobytes / 1024].map(Math.round).join('\t'));
    total += time;
  }
  return sentences.length / total;
}

const ofCommand = await commandRate();
const server = spawn(process.execPath, [COMMAND, 'serve', '--bank', bank, '--port', '0', '--read-only'], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
try {
  const [url] = await once(createInterface(server.stdout), 'line');
  const ofServer = await serverRate(url, server.pid);
  const share = Math.round((100 * ofServer) / ofCommand);
  console.log(`sentences a second: command ${Math.round(ofCommand)}, server ${Math.round(ofServer)} (${share}%)`);
} finally {
  agent.destroy();
  server.kill();
}
