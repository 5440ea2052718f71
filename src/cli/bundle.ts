/** The command as one script, beside the bytecode that V8 made of it in the build. Compiling it anew is a fifth of a start. */
import { createRequire } from 'node:module';
import type { Script } from 'node:vm';
import type * as Program from './program.js';

const require = createRequire(import.meta.url);
// Importing a built-in module would load all that it can do.
const { readFileSync }: typeof import('node:fs') = require('node:fs');
const vm: typeof import('node:vm') = require('node:vm');

/** As deep as the other folders, since modules find the package's files from their own place. */
export const BUNDLE = new URL('../bin/command.js', import.meta.url);
export const BYTECODE = new URL('../bin/command.bytecode', import.meta.url);

/** The script's value is a function of these. `moduleUrl` stands for `import.meta.url`. */
export const PARAMETERS = 'require, module, moduleUrl';

/** Another version of V8 ignores the bytecode, and compiles the script. */
export function loadBundle(withBytecode: boolean): { script: Script; program: typeof Program } {
  const cachedData = withBytecode ? readFileSync(BYTECODE) : undefined;
  const script = new vm.Script(readFileSync(BUNDLE, 'utf8'), { filename: BUNDLE.href, cachedData });
  const module = { exports: {} };
  script.runInThisContext()(require, module, BUNDLE.href);
  return { script, program: module.exports as typeof Program };
}
