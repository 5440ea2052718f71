import { build as bundle } from 'esbuild';
import { assetPath } from '../base/assets.js';

/** Each is bundled into `generated/pages/`, as NAME.js or NAME.css. */
const ENTRIES = {
  page: 'src/report/browser/page.css',
  report: 'src/report/browser/report.ts',
  workbench: 'src/server/workbench/browser/main.ts',
};

/** Bundles what runs in a browser. */
export async function build(): Promise<void> {
  await bundle({
    absWorkingDir: assetPath(''),
    entryPoints: ENTRIES,
    outdir: 'generated/pages',
    bundle: true,
    minify: true,
    target: 'es2023',
  });
}
