/** One bank's fragments of several nuclei, for the input's tree as it now hangs. */
import type { Near } from '../layers/layer.js';
import type { Problem } from '../problem.js';
import { Analogies } from './analogy.js';
import { Constructions } from './constructions.js';
import type { FrameVote } from './frame-chances.js';
import type { FragmentSource } from './source.js';
import { storedTreelets } from './stored.js';
import type { Variables } from './variables.js';

/** A near example that serves as a model for analogy. `partners` are from `correspondence`. */
export interface Exemplar {
  neighbour: Near;
  partners: number[];
  frames: FrameVote[];
}

export function analogiesTo(problem: Problem, models: readonly Exemplar[], variables: Variables): FragmentSource {
  const analogies = new Analogies(problem);
  for (const { neighbour, partners } of models) {
    problem.direction.cutter.pair.load(neighbour.example);
    analogies.study(partners, neighbour.similarity);
  }
  return { fragmentsAt: (nucleus) => analogies.fragmentsAt(nucleus, variables) };
}

export function largerFragments(problem: Problem, models: readonly Exemplar[], variables: Variables): FragmentSource {
  const sources: FragmentSource[] = [
    { fragmentsAt: (nucleus) => storedTreelets(problem, nucleus) },
    new Constructions(problem, variables),
    analogiesTo(problem, models, variables),
  ];
  return { fragmentsAt: (nucleus) => sources.flatMap((source) => source.fragmentsAt(nucleus)) };
}
