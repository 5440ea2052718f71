// Runs a script or the server in a new process, and tells what that used, its start included.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { COMMAND } from './common.js';

/** In seconds and bytes. */
export interface Usage {
  wall: number;
  cpu: number;
  peak: number;
}

/** A path, and the body of a POST. */
export type Call = [path: string, body?: object];

export interface Server {
  pid: number | undefined;
  /** Makes the calls from `CLIENTS` clients at once. */
  send(calls: readonly Call[]): Promise<void>;
}

const CLIENTS = 16;
const PRELOAD = ['--import', new URL('usage.js', import.meta.url).href];

type Child = ReturnType<typeof spawn> & Record<'stdout' | 'stderr', Readable>;

async function timed(args: string[], drive: (child: Child) => unknown, statuses = [0]): Promise<Usage> {
  const start = performance.now();
  const child = spawn(process.execPath, [...PRELOAD, ...args], { stdio: ['pipe', 'pipe', 'pipe', 'pipe'] }) as Child;
  const ending = async (): Promise<string> => {
    const [[status], errors, report] = await Promise.all([
      once(child, 'close'),
      text(child.stderr),
      text(child.stdio[3] as Readable),
    ]);
    if (!statuses.includes(status)) throw new Error(`${args.join(' ')} failed:\n${errors}`);
    return report;
  };
  const [report] = await Promise.all([ending(), drive(child)]);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(report);
  return { wall: (performance.now() - start) / 1000, cpu: (userCPUTime + systemCPUTime) / 1e6, peak: maxRSS * 1024 };
}

/** Its output is discarded. `statuses` are those that it may exit with. */
export function runScript(args: string[], input = '', statuses?: number[]): Promise<Usage> {
  return timed(args, ({ stdin, stdout }) => [stdin?.end(input), stdout.resume()], statuses);
}

export function runServer(options: string[], use: (server: Server) => Promise<void>): Promise<Usage> {
  return timed([COMMAND, 'serve', '--port', '0', ...options], async (child) => {
    const agent = new Agent({ keepAlive: true });
    const [url] = await once(createInterface(child.stdout), 'line');
    const client = async (waiting: Iterable<Call>): Promise<void> => {
      for (const [path, body] of waiting) {
        const posting = body && { method: 'POST', headers: { 'content-type': 'application/json' } };
        const [response] = await once(request(url + path, { agent, ...posting }).end(JSON.stringify(body)), 'response');
        const answer = await text(response);
        if (response.statusCode >= 300) throw new Error(`${path}: ${response.statusCode} ${answer}`);
      }
    };
    const send = async (calls: readonly Call[]): Promise<void> => {
      await Promise.all(new Array(CLIENTS).fill(calls.values()).map(client));
    };
    try {
      await use({ pid: child.pid, send });
    } finally {
      agent.destroy();
      child.kill();
    }
  });
}
