/** What every worker thread runs. */
import { Tinypool } from 'tinypool';
import { InputError } from '../base/errors.js';
import type { Call, Task } from './task.js';

export interface Request extends Call {
  /** Rises each time that the pool's resource changes; 0 if it has none. */
  edition: number;
  /** Opens the resource. It is sent only to a worker that has asked, since even shared arrays take time to post. */
  opening?: Call;
}

/** An error loses its class between threads, so a refusal goes back as a value. `undefined` asks for the `opening`. */
export type Response = { result: unknown } | { refusal: { message: string; code: string } } | undefined;

let current: { edition: number; resource?: { close?(): void } } = { edition: 0 };

async function find({ module, name }: Call): Promise<Task<unknown, unknown>> {
  return (await import(`../${module}.js`))[name];
}

async function respond({ edition, opening, ...call }: Request): Promise<Response> {
  const [task, open] = [await find(call), opening && (await find(opening))];
  if (current.edition < edition) {
    if (!open) return undefined;
    const resource = open.run(opening?.input, undefined) as typeof current.resource;
    current.resource?.close?.();
    current = { edition, resource };
  }
  const result = await task.run(call.input, current.resource);
  if (!task.transferables) return { result };
  const parcel = { [Tinypool.transferableSymbol]: task.transferables(result), [Tinypool.valueSymbol]: { result } };
  return Tinypool.move(parcel as never) as never;
}

export default function serve(request: Request): Promise<Response> {
  return respond(request).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    return { refusal: { message: error.message, code: error.code } };
  });
}
