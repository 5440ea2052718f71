import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { KEEP, PARSE_LINES } from '../../src/translate/parse-lines.js';
import { workThrough } from '../../src/workers/backlog.js';
import { Pool } from '../../src/workers/pool.js';
import { callOf } from '../../src/workers/task.js';

it('every task is where its module and name say', async () => {
  const modules = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter(
    (file) =>
      file.endsWith('.ts') && /export const \w+(: Task<| = \w*[tT]ask\b)/.test(readFileSync(`src/${file}`, 'utf8')),
  );
  expect(modules).toContain('bank/tasks.ts');
  for (const file of modules) {
    const tasks = Object.entries(await import(resolve('src', file))).filter(([, value]) => value?.run);
    for (const [name, task] of tasks) expect(task).toMatchObject({ module: file.replace(/\.ts$/, ''), name });
  }
});

describe('a backlog', () => {
  /** Parses numbers, on a clock that says that each batch takes 40 ms. Returns how many batches went to workers. */
  async function sent(count: number, workers: number) {
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 40));
    const options = { lang: 'de' };
    const pool = new Pool(workers, { local: options, opening: () => callOf(KEEP, options) });
    const run = vi.spyOn(pool, 'run');
    const lines = [...Array(count).keys()].map(String);
    const results: string[] = [];
    const arrivals = [lines.slice(0, count / 2), lines.slice(count / 2)];
    for await (const batch of workThrough(arrivals, { task: PARSE_LINES, pool, batchSize: 4 })) results.push(...batch);
    clock.mockRestore();
    expect(results.map((result) => result.match(/# text = (\d+)/)?.[1])).toEqual(lines);
    expect(pool.isStarted).toBe(false);
    return run.mock.calls.length;
  }

  it('is shared out when it is large, and stays in order', async () => {
    expect(await sent(1000, 1)).toBeGreaterThan(0);
  });

  it('starts no workers when it is small, or on one thread', async () => {
    expect([await sent(100, 1), await sent(1000, 0)]).toEqual([0, 0]);
  });
});
