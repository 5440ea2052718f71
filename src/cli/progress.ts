/** Progress on standard error, when that is a terminal. */
import { grouped } from '../report/text.js';

export type Progress = (phase: string, done: number, total?: number) => void;

/** In milliseconds. Long steps hold the event loop, so the bar is drawn when it is told, never by a timer. */
const REDRAW = 100;

/** The bar is gone when the work ends, however it ends. */
export async function withProgress<T>(work: (progress: Progress | undefined) => T | Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return work(undefined);
  const { Format, SingleBar } = (await import('cli-progress')).default;
  const bar = new SingleBar({
    clearOnComplete: true,
    linewrap: true,
    barsize: 30,
    format: (options, { progress, value }, { phase, isBounded }) =>
      isBounded
        ? `${phase.padEnd(12)}[${Format.BarFormat(progress, options)}] ${Math.floor(progress * 100)}%`
        : `${phase.padEnd(12)}${grouped(value)}`,
  });
  let drawn = { phase: '', time: 0 };
  try {
    return await work((phase, done, total) => {
      const time = performance.now();
      if (phase === drawn.phase && time - drawn.time < REDRAW) return;
      const payload = { phase, isBounded: total !== undefined };
      if (!drawn.phase) bar.start(total ?? done, done, payload);
      drawn = { phase, time };
      bar.setTotal(total ?? done);
      bar.update(done, payload);
      bar.render();
    });
  } finally {
    bar.stop();
  }
}
