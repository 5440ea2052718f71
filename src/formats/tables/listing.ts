/** Patterns as `search --patterns` lists them: `source ↔ target  (counts)`, each above its indented fillers. */
import type { Draft } from '../../tree/example.js';
import { checkOrder } from '../evidence.js';
import { draftOf, type Reading } from '../reading.js';
import type { TextFile } from '../text.js';

const COUNTS = /\s+\([\d,]+ of [\d,]+ examples?\)\s*$/;
/** Fillers, comments, and what the command says about its list. */
const ASIDE = /^(?:\s|#|$|[\d,]+ patterns? found |The counts are from )/;

export async function* readListing(file: TextFile, reading: Reading): AsyncGenerator<Draft> {
  const langs = reading.settle([], { file: file.name });
  async function* drafts(): AsyncGenerator<Draft> {
    let line = 0;
    for await (const text of file.lines()) {
      line++;
      if (ASIDE.test(text)) continue;
      const sides = text.replace(COUNTS, '').split('↔');
      if (sides.length !== 2) file.refuse('a pattern is two texts with one ↔ between them', line);
      yield { ...draftOf(langs, sides[0], sides[1], file.name, line), kind: 'pattern' };
    }
  }
  yield* checkOrder(drafts(), false, reading);
}
