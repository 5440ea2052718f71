import { build as compile, type Plugin } from 'esbuild';
import { assetPath } from '../base/assets.js';

/** The benchmarks name the sources, for their types, and run the built library as its users do. */
const builtLibrary: Plugin = {
  name: 'built library',
  setup: (compiler) =>
    compiler.onResolve({ filter: /^\./ }, ({ path, kind }) =>
      kind === 'entry-point' ? undefined : { path: path.replace('../src/', '../'), external: true },
    ),
};

export async function build(): Promise<void> {
  await compile({
    absWorkingDir: assetPath('.'),
    entryPoints: ['bench/*.ts'],
    outdir: 'dist/bench',
    bundle: true,
    format: 'esm',
    platform: 'node',
    plugins: [builtLibrary],
  });
}
