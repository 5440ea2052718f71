/** Takes temporary files away however the work on them ends. */

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const pending = new Set<() => void>();

function tidyAll(): void {
  for (const tidy of pending) tidy();
}

/** A program that handles the signal itself decides whether it ends. Otherwise it ends as it would have. */
function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  tidyAll();
  listen('off');
  process.kill(process.pid, signal);
}

function listen(method: 'on' | 'off'): void {
  process[method]('exit', tidyAll);
  for (const signal of SIGNALS) process[method](signal, onSignal);
}

/** Runs some work, and then `tidy`: even if the work fails, or the process exits or is interrupted meanwhile. */
export async function tidily<T>(work: () => Promise<T>, tidy: () => void): Promise<T> {
  if (!pending.size) listen('on');
  pending.add(tidy);
  try {
    return await work();
  } finally {
    pending.delete(tidy);
    if (!pending.size) listen('off');
    tidy();
  }
}
