import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { assetPath } from '../base/assets.js';

/** Each worker holds a parser or a model in training, so more would cost memory for little gain. */
const MAX_THREADS = 8;

/** The module that workers run. Sources that run uncompiled, as in tests, start the built one. */
export function workerFile(): string {
  return import.meta.url.endsWith('.ts')
    ? resolve(process.env.TREEGRAFT_DIST ?? assetPath('dist'), 'workers/worker.js')
    : new URL('../workers/worker.js', import.meta.url).href;
}

export function threadCount(wanted?: number): number {
  return Math.min(wanted ?? MAX_THREADS, availableParallelism());
}
