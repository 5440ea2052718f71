/** Offers the fragments of all the layers to the one search. */
import type { Problem } from '../problem.js';
import { S } from '../scoring/scores.js';
import type { Framer } from '../sources/frames.js';
import { analogiesTo, type Exemplar, largerFragments } from '../sources/larger.js';
import type { Fragment, FragmentSource, FrameSource } from '../sources/source.js';
import { Variables } from '../sources/variables.js';
import type { Mixture } from './mixture.js';
import { PooledVocabulary } from './pooled-vocabulary.js';
import { Precedent } from './precedent.js';
import { follows } from './rulings.js';

function precedentFor(problem: Problem, mixture: Mixture, model: Exemplar, framer: Framer): Precedent {
  const component = mixture.componentOf(model.neighbour);
  const { input, direction } = component.problem;
  const { lemma } = direction.cutter.pair.load(model.neighbour.example).source;
  const isSame = model.partners.map(
    (partner, nucleus) => partner >= 0 && lemma[partner] === input.nuclei.lemma[nucleus],
  );
  const isCorrection = component.layer.kind === 'corrections';
  return new Precedent(problem, framer, isCorrection, isSame, model.frames);
}

/** Returns a function that gives the sources for the input's tree as it then hangs. */
export function pooledSources(
  problem: Problem,
  mixture: Mixture,
  models: readonly Exemplar[],
  framer: Framer,
): () => { fragments: FragmentSource; frames: FrameSource } {
  const vocabulary = new PooledVocabulary(problem, mixture);
  const model = models.find(({ neighbour }) => neighbour === mixture.precedent);
  const precedent = model && precedentFor(problem, mixture, model, framer);
  const gaining = (fragment: Fragment, gain: number): Fragment =>
    gain ? { ...fragment, measure: problem.scale.tally().include(fragment.measure).add(S.corrected, gain) } : fragment;
  // Every fragment that has a corrected word gains, or leaving a corrected pronoun out would be a way round it.
  const correctedWords = (fragment: Fragment): number =>
    fragment.inputs.filter((nucleus) => {
      const ruling = vocabulary.rulingAt(nucleus);
      return ruling?.by.layer.kind === 'corrections' && follows(fragment, ruling);
    }).length;
  return () => {
    for (const component of mixture.components) component.follow();
    const larger = mixture.components.flatMap((component): FragmentSource[] => {
      const own = models.filter(({ neighbour }) => neighbour.layer === component.layer);
      const isBank = mixture.banks.includes(component);
      if (!isBank && !own.length) return [];
      const variables = new Variables(component.problem, vocabulary, framer);
      const admitted = (source: FragmentSource, nucleus: number): Fragment[] =>
        source.fragmentsAt(nucleus).flatMap((fragment) => vocabulary.admit(component, fragment, variables));
      const others = (isBank ? largerFragments : analogiesTo)(
        component.problem,
        own.filter((each) => each !== model),
        variables,
      );
      const sources = [{ fragmentsAt: (nucleus: number) => admitted(others, nucleus) }];
      if (!precedent || !own.includes(model)) return sources;
      const pieces = analogiesTo(component.problem, [model], variables);
      return [
        ...sources,
        { fragmentsAt: (nucleus) => admitted(pieces, nucleus).map((each) => precedent.favoured(each)) },
      ];
    });
    const fragmentsAt = (nucleus: number): Fragment[] =>
      [
        ...vocabulary.fragmentsAt(nucleus),
        ...larger.flatMap((source) => source.fragmentsAt(nucleus)).filter((fragment) => vocabulary.allows(fragment)),
      ].map((fragment) => gaining(fragment, correctedWords(fragment)));
    return { fragments: { fragmentsAt }, frames: precedent ?? framer };
  };
}
