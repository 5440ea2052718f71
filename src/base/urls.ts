/** Addresses that a user gives in place of files. */
import { createHash } from 'node:crypto';
import { InputError } from './errors.js';

const DIGEST_LENGTH = 8;
const DIGEST = new RegExp(`^#[0-9a-f]{${DIGEST_LENGTH}}$`);

export const isUrl = (name: string): boolean => /^https?:\/\//i.test(name);

/**
 * A file's name, or a URL as it may be shown and stored: without its user, password and query, any of which may be a
 * credential. A digest of the query keeps two downloads from one path apart.
 */
export function publicName(name: string): string {
  if (!isUrl(name)) return name;
  if (!URL.canParse(name)) throw new InputError('a URL is malformed; percent-encode any #, / or ? in its password');
  const { origin, pathname, search, hash } = new URL(name);
  const mark = search ? `#${createHash('sha256').update(search).digest('hex').slice(0, DIGEST_LENGTH)}` : hash;
  return origin + pathname + (DIGEST.test(mark) ? mark : '');
}
