/** What a word usually has around it: an object, another complement, an article, or no determiner at all. */
import { Category, DETERMINATION, Feature, Flag, frameCategory, relationIndex } from '../../corpus/grammar.js';
import { kindOf } from './government.js';
import { Linear, LinearModel, type PackedLinear, sigmoid } from './linear.js';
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

/** Each question is whether a head has one of some bits: a verb in what it is supplied with, and a noun in its features. */
const OF_VERBS = [OBJECT, COMPLEMENT];
const OF_NOUNS = [Feature.Definite, Feature.Indefinite, Feature.Plural, DETERMINATION];
const OF_OTHERS: number[] = [];

function questionsFor({ category, relation, supplies }: Head): readonly number[] {
  if (category === Category.Verb) return OF_VERBS;
  const isOpen = frameCategory(category) === Category.Noun && relation !== COMPOUND && !(supplies & DETERMINER);
  return isOpen ? OF_NOUNS : OF_OTHERS;
}

const answerTo = (question: number, { category, features, supplies }: Head): boolean =>
  ((category === Category.Verb ? supplies : features) & question) !== 0;

export class Valency extends LinearModel {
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
        const questions = questionsFor(head);
        for (let index = 0; index < questions.length; index++)
          model.linear.step(Number(answerTo(questions[index], head)) - sigmoid(model.odds(head, index, true)), RATE);
      }
    });
    return model.linear.pack();
  }

  /** How much likelier what a head has is for its own word than for any of its kind, in nats. */
  score(head: Head): number {
    let score = 0;
    const questions = questionsFor(head);
    for (let index = 0; index < questions.length; index++) {
      const sign = answerTo(questions[index], head) ? 1 : -1;
      score += Math.log(sigmoid(sign * this.odds(head, index, true)) / sigmoid(sign * this.odds(head, index, false)));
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
