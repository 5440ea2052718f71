/** Trees that people supplied or corrected, as precedents for parsing. */
import { counterparts, parseLike } from '../parse/precedent.js';
import { MAX_WORDS } from '../transfer/models/training-set.js';
import { PARTS, type SideIndex } from '../tree/example.js';
import type { Sentence } from '../tree/sentence.js';
import { NARROW } from '../treematch/example-index.js';
import type { Layers } from './layers.js';
import { type Stack, sideIn } from './stack.js';

/** A text's parse, with the tree of a nearly identical example if that came with one. */
export function taught(
  text: string,
  { banks }: Stack,
  layers: Layers,
  from: SideIndex,
  parse: (text: string) => Sentence,
): Sentence {
  const sentence = parse(text);
  const { nodes } = sentence;
  const hasTrees = banks.some((bank) => bank.store.meta('suppliedTrees')?.includes(PARTS[sideIn(bank, from)]));
  if (!hasTrees || !nodes.length || nodes.length > MAX_WORDS) return sentence;
  for (const neighbour of layers.nearest(sentence, NARROW)) {
    const words = neighbour.layer?.translator().direction.source.nodes(neighbour.example) ?? [];
    const example = counterparts(nodes, words) && layers.exampleOf(neighbour);
    if (!example?.supplied?.includes(PARTS[from])) continue;
    const precedent = example[PARTS[from]];
    const parsed = parse(precedent.text);
    // A tree that was only accepted says no more than the parser does.
    const isCorrected = JSON.stringify(parsed.nodes) !== JSON.stringify(precedent.nodes);
    const found = isCorrected && parseLike(sentence, precedent, parsed);
    if (found) return found;
  }
  return sentence;
}
