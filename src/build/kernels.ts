/** Compiles the inner loops of tree edit distance, the parser and the learnt models to WebAssembly. */
import asc from 'assemblyscript/asc';
import { assetPath } from '../base/assets.js';
import { kernelFile } from '../base/kernels.js';

const KERNELS = {
  tree: 'src/treematch/kernel.as.ts',
  parser: 'src/parse/trained/kernel.as.ts',
  model: 'src/transfer/models/kernel.as.ts',
};

export async function build(): Promise<void> {
  for (const [name, source] of Object.entries(KERNELS)) {
    const { error, stderr } = await asc.main([
      ...[source, '--baseDir', assetPath(''), '--outFile', kernelFile(name)],
      ...['-O3', '--runtime', 'stub', '--noAssert', '--importMemory', '--enable', 'simd'],
    ]);
    if (error) throw new Error(`${error.message}\n${stderr}`);
  }
}
