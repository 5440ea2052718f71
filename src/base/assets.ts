import { fileURLToPath } from 'node:url';

/** The path of a file that ships with the package: trained `models/`, or `generated/` by the build. */
export function assetPath(relative: string): string {
  return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}
