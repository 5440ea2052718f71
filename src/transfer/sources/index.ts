/** Sets up everything that offers translations for one sentence. */
import { Part } from '../../corpus/grammar.js';
import { NO_NUCLEUS } from '../../corpus/nuclei.js';
import { shiftOf } from '../examples/selection.js';
import { absorbedBy, isFiled } from '../examples/table/extract.js';
import type { Near } from '../layers/layer.js';
import { pooledSources } from '../layers/sources.js';
import type { PatternMatch } from '../patterns/match.js';
import type { Problem } from '../problem.js';
import { strengthOf, type Votes } from '../scoring/votes.js';
import { correspondence } from './correspondence.js';
import type { FrameVote } from './frame-chances.js';
import { Framer } from './frames.js';
import { generate } from './generated.js';
import { inflectionsFor } from './inflections.js';
import { type Exemplar, largerFragments } from './larger.js';
import { Patterns } from './patterns.js';
import type { FragmentSource, FrameSource } from './source.js';
import { Variables } from './variables.js';
import { Vocabulary } from './vocabulary.js';

/** The nearest examples serve as models for analogy, and so do later ones that are this similar. */
const MODELS = 8;
const MODEL_SIMILARITY = 0.5;

/** The frames of the example in hand for the nuclei that have the same frame as one of the input. */
function frameVotes(
  { input: { nuclei }, direction: { cutter } }: Problem,
  partners: readonly number[],
  similarity: number,
): FrameVote[] {
  const { pair } = cutter;
  const { source, target, into, group } = pair;
  return partners.flatMap((partner, nucleus): FrameVote[] => {
    const top = partner < 0 ? partner : into[partner];
    if (
      top < 0 ||
      group[partner] !== partner ||
      source.frame[partner] !== nuclei.frame[nucleus] ||
      source.meaning(partner) !== nuclei.meaning(nucleus)
    )
      return [];
    if (
      source.relation(partner) !== nuclei.relation(nucleus) ||
      !pair.isParallel(partner, top) ||
      absorbedBy(pair, partner, top) !== NO_NUCLEUS
    )
      return [];
    if (shiftOf(pair, partner, top)) return [];
    const framework = cutter.framework(top, cutter.cite('frame', [partner], Part.Inflection, Part.Marker));
    return [{ nucleus, category: target.category(top), framework, strength: strengthOf(similarity) }];
  });
}

export type Sources = Record<'fragments' | 'copies', FragmentSource> & { frames: FrameSource };

/** Also casts the neighbours' `votes`. Returns a function that gives the sources for the input's tree as it then hangs. */
export function sourcesFor(
  problem: Problem,
  neighbours: readonly Near[],
  votes: Votes,
  matches: readonly PatternMatch[],
): () => Sources {
  const { mixture } = problem;
  const voted: FrameVote[] = [];
  const models: Exemplar[] = [];
  for (const [rank, neighbour] of neighbours.entries()) {
    const { example, similarity } = neighbour;
    const own = mixture?.componentOf(neighbour).problem ?? problem;
    const { input, direction } = own;
    if (!isFiled(direction.corpus, example)) continue;
    const pair = direction.cutter.pair.load(example);
    const partners = correspondence(input.nuclei, pair.source, neighbour);
    const frames = frameVotes(own, partners, similarity);
    votes.cast(input.nuclei, pair, partners, similarity);
    inflectionsFor(own).study(partners, similarity);
    voted.push(...frames);
    if (rank < MODELS || similarity >= MODEL_SIMILARITY) models.push({ neighbour, partners, frames });
  }
  const frames = new Framer(problem, voted);
  const copies: FragmentSource = { fragmentsAt: (nucleus) => generate(problem, nucleus, false) };
  const withPatterns = (others: Omit<Sources, 'copies'>): Sources => {
    const patterns = matches.length > 0 && new Patterns(problem, matches, others, frames);
    return patterns ? { fragments: patterns, frames: patterns, copies } : { ...others, copies };
  };
  if (mixture) {
    const pooled = pooledSources(problem, mixture, models, frames);
    return () => withPatterns(pooled());
  }
  const vocabulary = new Vocabulary(problem);
  const variables = new Variables(problem, vocabulary, frames);
  return () => {
    const larger = largerFragments(problem, models, variables);
    const fragmentsAt: FragmentSource['fragmentsAt'] = (nucleus) => [
      ...vocabulary.fragmentsAt(nucleus),
      ...larger.fragmentsAt(nucleus).filter((fragment) => vocabulary.allows(fragment)),
    ];
    return withPatterns({ fragments: { fragmentsAt }, frames });
  };
}
