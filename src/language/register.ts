import { Feature, Part, partOf } from '../corpus/grammar.js';
import type { Style } from '../tree/reply.js';
import type { Word } from '../tree/sentence.js';
import type { Language } from './language.js';
import { nucleate } from './nucleate.js';

/** The register of a sentence's main clause, if it has one and its language marks politeness there. */
export function registerOf(nodes: readonly Word[], language: Language): Style | undefined {
  if (!language.grammar?.hasRegisters) return undefined;
  const { parent, layout, features } = nucleate(nodes, language, true);
  const root = nodes.findIndex((_, word) => parent[word] < 0 && partOf(layout[word]) === Part.Head);
  if (!(features[root] & Feature.Tensed)) return undefined;
  return features[root] & Feature.Polite ? 'polite' : 'plain';
}
