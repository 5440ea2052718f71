/** Bundles the command, and saves the bytecode that translating needs. */
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build as bundle } from 'esbuild';
import { assetPath } from '../base/assets.js';
import { BUNDLE, BYTECODE, loadBundle, PARAMETERS } from '../cli/bundle.js';

const EXECUTABLE = 0o755;
/** V8 compiles a function when it is first called, so the command translates these before its bytecode is saved. */
const REHEARSALS = [
  ['--from', 'en', '--to', 'ja', "Tom didn't buy the 25 old books, but he wants to read them in the park."],
  ['--from', 'ja', '--to', 'en', 'トムは古い本を25冊買いませんでしたが、公園で読みたいと言っています。'],
];

async function saveBytecode(): Promise<void> {
  const { script, program } = loadBundle(false);
  const folder = mkdtempSync(join(tmpdir(), 'treegraft-'));
  for (const args of REHEARSALS) await program.run(['translate', '--output', join(folder, 'output'), ...args]);
  rmSync(folder, { recursive: true });
  writeFileSync(BYTECODE, script.createCachedData());
}

export async function build(): Promise<void> {
  const executable = fileURLToPath(new URL('treebank.js', BUNDLE));
  // From the sources, so that enums and constants become literals.
  const common = { bundle: true, platform: 'node', packages: 'external', minifySyntax: true } as const;
  await bundle({ ...common, entryPoints: [assetPath('src/cli/main.ts')], outfile: executable, format: 'esm' });
  chmodSync(executable, EXECUTABLE);
  await bundle({
    ...common,
    entryPoints: [assetPath('src/cli/program.ts')],
    outfile: fileURLToPath(BUNDLE),
    format: 'cjs',
    banner: { js: `(function (${PARAMETERS}) {` },
    footer: { js: '})' },
    define: { 'import.meta.url': 'moduleUrl' },
    supported: { 'dynamic-import': false },
  });
  await saveBytecode();
}
