/** Finds the particles of phrasal verbs, which parsers often take for adverbs or prepositions. */
import { isHead, type Node, type NucleusTree } from '../nucleus-tree.js';
import { wordSet } from '../word-table.js';
import { find, has, relationOf } from './clauses.js';
import { tagOf } from './tags.js';

const PARTICLES = wordSet('on off up down out');
/** Verbs that need an object, and the particles that they take before it. */
const TRANSITIVE = new Map([
  ['turn', wordSet('on off')],
  ['switch', wordSet('on off')],
  ['put', wordSet('on off out')],
  ['try', wordSet('on')],
  ['take', wordSet('off')],
]);

/** In `turn on the light` nothing is done on the light. */
export function freeParticle(tree: NucleusTree, verb: Node): void {
  const particle = tree.nodes[verb.position + 1];
  if (particle?.relation !== 'case' || !TRANSITIVE.get(verb.word.lemma)?.has(particle.word.lemma)) return;
  const noun = tree.governor(particle);
  const isPassive = tagOf(verb.word) === 'VBN' && !has(tree, verb, 'have');
  // The object of `the book that I put on the desk` comes first.
  const hasObject = isPassive || relationOf(verb) === 'acl' || find(tree, verb, 'obj');
  if (verb.word.upos !== 'VERB' || noun?.parent !== verb.position || hasObject) return;
  tree.hang(particle, verb, 'compound:prt');
  noun.relation = 'obj';
}

/** In `carry the plan out`, `out` is part of the verb. */
export function readParticle(tree: NucleusTree, adverb: Node): void {
  const verb = adverb.relation === 'advmod' && PARTICLES.has(adverb.word.lemma) ? tree.governor(adverb) : undefined;
  if (verb?.word.upos !== 'VERB' || verb.position > adverb.position || tree.family(adverb).some(isHead)) return;
  const object = find(tree, verb, 'obj');
  if (object && object.position < adverb.position) adverb.relation = 'compound:prt';
}
