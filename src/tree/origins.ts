/** An example records every way by which it came, so that removing one file spares what another brought. */
import type { Draft, ExampleOrigin } from './example.js';

/** Oldest first. An example that lists none has the one that its own fields describe. */
export function originsOf({ origins, file, line, correction }: Draft): ExampleOrigin[] {
  if (!origins) return [{ file, line, correction }];
  // One that no origin brought as a correction was made one by hand.
  return correction && !origins.some((origin) => origin.correction) ? [...origins, { correction }] : origins;
}

/** The fields that record some origins. */
export function recordOf(origins: ExampleOrigin[]): Pick<Draft, 'origins' | 'file' | 'line'> {
  const { file, line } = origins.findLast((origin) => origin.file !== undefined) ?? {};
  return { file, line, origins: origins.length > 1 || origins[0].path !== undefined ? origins : undefined };
}

/** Without both paths, the names have to do. */
const isSame = (a: ExampleOrigin, b: ExampleOrigin): boolean =>
  a.path !== undefined && b.path !== undefined ? a.path === b.path : a.file === b.file;

/** Both lists, with one entry for each file. */
export function joinOrigins(earlier: ExampleOrigin[], later: ExampleOrigin[]): ExampleOrigin[] {
  const joined = [...earlier];
  for (const origin of later) {
    const index = joined.findLastIndex((other) => isSame(other, origin));
    const [known] = index < 0 ? [] : joined.splice(index, 1);
    const { file, line = known?.line, path = known?.path, correction = known?.correction } = origin;
    joined.push({ file, line, path, correction });
  }
  return joined;
}
