/** The work of an import that any thread can take. */
import type { NumberArray, Packed } from '../../base/packed.js';
import type { Pool, WorkerOptions } from '../../workers/pool.js';
import type { Task } from '../../workers/task.js';
import { analyse } from '../analysis.js';
import { type Assignment, learn } from '../derived.js';

/** The memory that packed data has to itself. */
function buffersOf(value: NumberArray | Packed): ArrayBuffer[] {
  if (!ArrayBuffer.isView(value)) return [...new Set(Object.values(value).flatMap(buffersOf))];
  const { buffer, byteLength } = value;
  return buffer instanceof ArrayBuffer && byteLength > 0 && byteLength === buffer.byteLength ? [buffer] : [];
}

function packingTask<Input, Result extends Packed>(name: string, run: (input: Input) => Result): Task<Input, Result> {
  return { module: 'bank/import/tasks', name, run, transferables: buffersOf };
}

export const PARSE = packingTask('PARSE', analyse);
/** A model for both directions, so that only one thread has to compile the code that learns it. */
export const LEARN = packingTask('LEARN', (assignment: Omit<Assignment, 'from'>) => ({
  forward: learn({ ...assignment, from: 0 }),
  backward: learn({ ...assignment, from: 1 }),
}));

/** This thread only waits for an import's workers, so a single one would gain nothing. */
export async function startWorkers(pool: Pool, options?: WorkerOptions): Promise<void> {
  if (pool.threads > 1) await pool.start(options);
}
