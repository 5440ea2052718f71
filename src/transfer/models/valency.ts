/** What a word usually has around it: an object, another complement, an article, or no determiner at all. */
import { ARTICLE, Category, Feature, Flag, frameCategory, relationIndex } from '../../corpus/grammar.js';
import { kindOf } from './government.js';
import { Linear, type PackedLinear, sigmoid } from './linear.js';
import type { TrainingSet } from './training-set.js';

const RATE = 0.7;
const [FEWEST_EPOCHS, MOST_EPOCHS] = [1, 2];
const OBJECTS = new Set(['obj', 'ccomp', 'xcomp'].map(relationIndex));
const [OBLIQUE, NUMERAL, COMPOUND, RELATIVE_CLAUSE] = ['obl', 'nummod', 'compound', 'acl:relcl'].map(relationIndex);
const [OBJECT, COMPLEMENT, DETERMINER] = [1, 2, 4];

/** What a dependent supplies to its head. */
export function supplyOf(relation: number, flags: number): number {
  if (OBJECTS.has(relation)) return OBJECT | COMPLEMENT;
  return relation === OBLIQUE ? COMPLEMENT : flags & Flag.Determiner || relation === NUMERAL ? DETERMINER : 0;
}

export interface Head {
  lemma: number;
  category: Category;
  features: number;
  relation: number;
  role: number;
  /** The union of its dependents' `supplyOf`. */
  supplies: number;
}

/** The answers to the questions that are asked of its category. */
function answersOf({ category, features, relation, supplies }: Head): boolean[] {
  if (category === Category.Verb) return [(supplies & OBJECT) !== 0, (supplies & COMPLEMENT) !== 0];
  if (frameCategory(category) !== Category.Noun || relation === COMPOUND || supplies & DETERMINER) return [];
  return [Feature.Definite, Feature.Indefinite, Feature.Plural, ARTICLE | Feature.Plural].map(
    (bits) => (features & bits) !== 0,
  );
}

export class Valency {
  constructor(private readonly linear: Linear) {}

  static learn(set: TrainingSet): PackedLinear {
    const model = new Valency(Linear.untrained(set.examples.length / 20));
    set.study(set.epochsWithin(FEWEST_EPOCHS, MOST_EPOCHS), ({ target }) => {
      for (let nucleus = 0; nucleus < target.size; nucleus++) {
        let supplies = 0;
        for (let below = target.firstDependent[nucleus]; below >= 0; below = target.nextSibling[below])
          supplies |= supplyOf(target.relation(below), target.layout[below]);
        const head = {
          lemma: target.lemma[nucleus],
          category: target.category(nucleus),
          features: target.features[nucleus],
          relation: target.relation(nucleus),
          role: target.role(nucleus),
          supplies,
        };
        for (const [question, answer] of answersOf(head).entries())
          model.linear.step(Number(answer) - sigmoid(model.odds(head, question, true)), RATE);
      }
    });
    return model.linear.pack();
  }

  /** How much likelier what a head has is for its own word than for any of its kind, in nats. */
  score(head: Head): number {
    let score = 0;
    for (const [question, answer] of answersOf(head).entries()) {
      const sign = answer ? 1 : -1;
      score += Math.log(
        sigmoid(sign * this.odds(head, question, true)) / sigmoid(sign * this.odds(head, question, false)),
      );
    }
    return score;
  }

  private odds({ lemma, category, features, relation, role }: Head, question: number, byWord: boolean): number {
    const { linear } = this;
    const kind = kindOf(category, features & ~Feature.Clause);
    linear.clear();
    linear.note(question, kind, relation);
    // A relative clause after `which` has its object outside it, and one after `where` has not.
    const hasGap = category === Category.Verb && relation === RELATIVE_CLAUSE;
    if (byWord) linear.note(question, hasGap ? role : kind, lemma);
    if (byWord && hasGap) linear.note(question, role);
    return linear.sum();
  }
}
