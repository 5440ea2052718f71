import { readFileSync } from 'node:fs';
import { assetPath } from './assets.js';

const PAGE = 65_536;

const compiled = new Map<string, WebAssembly.Module>();

export const kernelFile = (name: string): string => `generated/${name}-kernel.wasm`;

/**
 * Starts a WebAssembly kernel with zeroed memory of its own. The memory must never grow: that detaches a buffer, after
 * which V8 checks for it at every use of any typed array in the thread.
 */
export function startKernel<Kernel>(name: string, bytes: number): { kernel: Kernel; buffer: ArrayBuffer } {
  const code = compiled.get(name) ?? new WebAssembly.Module(readFileSync(assetPath(kernelFile(name))));
  compiled.set(name, code);
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE) });
  return { kernel: new WebAssembly.Instance(code, { env: { memory } }).exports as Kernel, buffer: memory.buffer };
}
