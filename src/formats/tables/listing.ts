/** Patterns as `search --patterns` lists them: `source ↔ target  (counts)`, each above its indented fillers. */
import { CARRIED_CLASS, SLOT } from '../../patterns/slots.js';
import type { Draft } from '../../tree/example.js';
import { checkOrder } from '../order.js';
import { draftOf, type Reading } from '../reading.js';
import type { TextFile } from '../text.js';

const COUNTS = /\s+\([\d,]+ of [\d,]+ examples?\).*/;
/** Tags and menu keys are set aside before a pattern is matched. */
const MARKUP = /<(?:accelerator|open|close)>/g;
/** Fillers, comments, and what the command says about its list. */
const ASIDE = /^(?:\s|#|$|[\d,]+ patterns? found |The counts are from )/;
const INDENTED = /^\s+[^\s#]/;

export async function* readListing(file: TextFile, reading: Reading): AsyncGenerator<Draft> {
  const langs = reading.settle([], { file: file.name });
  async function* drafts(): AsyncGenerator<Draft> {
    let line = 0;
    for await (const written of file.lines()) {
      line++;
      const text = written.replaceAll('\u00a0', ' ');
      if (ASIDE.test(text) && !(INDENTED.test(text) && text.match(SLOT))) continue;
      const sides = text.replace(COUNTS, '').replace(MARKUP, '').split('↔');
      if (sides.length !== 2) file.refuse('a pattern is two texts with one ↔ between them', line);
      const [first, second] = sides.map((side) => side.match(CARRIED_CLASS)?.sort().join());
      if (first !== second) reading.skip('a number or a placeholder is on one side only');
      else if (!sides.join('').replace(SLOT, '').replace(CARRIED_CLASS, '').trim()) reading.skip('nothing but slots');
      else yield { ...draftOf(langs, sides[0], sides[1], file.name, line), kind: 'pattern' };
    }
  }
  yield* checkOrder(drafts(), false, reading);
}
