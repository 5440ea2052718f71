/**
 * Makes the bundled command, and `generated/`: what the package derives from its sources and build-time dependencies.
 * Arguments name the steps to run; without any, all run.
 */
import { mkdirSync } from 'node:fs';
import { assetPath } from '../base/assets.js';

// Each step's module exports `build`. They load one by one, because later steps use what earlier ones made.
const STEPS = [
  'benchmarks',
  'validators',
  'query-parser',
  'kernels',
  'wordnet',
  'english',
  'sounds',
  'pages',
  'starter',
  'command',
];

const chosen = process.argv.slice(2);
const unknown = chosen.find((step) => !STEPS.includes(step));
if (unknown) {
  console.error(`there is no step "${unknown}"; the steps are ${STEPS.join(', ')}`);
  process.exit(2);
}
mkdirSync(assetPath('generated'), { recursive: true });
for (const step of chosen.length ? chosen : STEPS) {
  const { build }: { build(): void | Promise<void> } = await import(`./${step}.js`);
  await build();
}
