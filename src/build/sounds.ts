import { writeFileSync } from 'node:fs';
import { assetPath } from '../base/assets.js';
import { listSounds, WORDNET_SOUNDS } from '../language/loanwords.js';
import { wordnetLemmas } from '../treematch/thesaurus.js';

/** Lists WordNet's words by sound, for finding the spelling of katakana. */
export function build(): void {
  writeFileSync(assetPath(WORDNET_SOUNDS), listSounds(wordnetLemmas()));
}
