#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { loadBundle } from './bundle.js';

const NODE = Number.parseInt(process.versions.node, 10);
/** V8 complains of a flag that it has dropped, so a later Node than this gets none. */
const NEWEST_TRIED = 24;

const V8_FLAGS = [
  // A run is short and its hot code is wide, so V8's usual optimising costs more to compile than it saves.
  '--max-inlined-bytecode-size=120 --max-inlined-bytecode-size-cumulative=300 --no-turbo-loop-peeling',
  '--no-turbo-inline-array-builtins',
  ...(NODE === 20 ? ['--interrupt-budget=130000'] : []),
  // V8 would let the heap grow to four times what is alive. Twice is no slower.
  '--heap-growing-percent=100 --no-parallel-scavenge',
].join(' ');

// Bytecode, Node's own included, is accepted only under the flags that it was made with, so these are set late.
await loadBundle(true).program.run(process.argv.slice(2), () => {
  if (NODE <= NEWEST_TRIED) setFlagsFromString(V8_FLAGS);
});
