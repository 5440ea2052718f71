import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { assetPath } from '../base/assets.js';

/** Precompiles the schemas: loading ajv and compiling them would cost every command a tenth of a second. */
export function build(): void {
  const files = readdirSync(assetPath('schemas'));
  const schemas = files.map((file) => JSON.parse(readFileSync(assetPath(`schemas/${file}`), 'utf8')));
  // No limit in the schemas tells characters from code units, and counting characters was half of validating.
  const ajv = new Ajv({ schemas, allowUnionTypes: true, unicode: false, logger: false, code: { source: true } });
  for (const file of files) {
    const code = standalone.default(ajv, ajv.getSchema(file));
    writeFileSync(assetPath(`generated/validate-${basename(file, '.json')}.cjs`), code);
  }
}
