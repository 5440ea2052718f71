/** Which of two dependents of one head comes first: logistic regression on their roles and on their sources' places. */
import { mix } from '../../base/hash.js';
import { relationIndex, Zone, zoneOf } from '../../corpus/grammar.js';
import type { Nuclei } from '../../corpus/nuclei.js';
import { Linear, LinearModel, type PackedLinear, sigmoid } from './linear.js';
import type { TrainingSet } from './training-set.js';

const RATE = 0.2;
const [FEWEST_EPOCHS, MOST_EPOCHS] = [1, 4];
/** The log odds, before any learning, of the order that the source suggests. */
const PRIOR = 1;

export interface Sibling {
  readonly role: number;
  readonly lemma: number;
  /** The source nucleus that it translates. */
  readonly place: number;
  /** How many nuclei its phrase has. */
  readonly size: number;
}

const ATTRIBUTES = new Set(['amod', 'nummod', 'compound', 'det', 'nmod:poss'].map(relationIndex));
const sizeClass = (size: number): number => (size > 3 ? 4 : size);

export class Order extends LinearModel {
  static learn(set: TrainingSet): PackedLinear {
    const model = new Order(Linear.untrained(set.examples.length));
    set.study(set.epochsWithin(FEWEST_EPOCHS, MOST_EPOCHS), ({ source, target, from }) => {
      const sizes = new Int32Array(target.size).fill(1);
      for (let index = 0; index < target.size - 1; index++)
        sizes[target.governor[target.upwards[index]]] += sizes[target.upwards[index]];
      const sibling = (nucleus: number): Sibling => ({
        role: target.role(nucleus),
        lemma: target.lemma[nucleus],
        place: from[nucleus],
        size: sizes[nucleus],
      });
      for (let left = 0; left < target.size; left++) {
        const zone = zoneOf(target.layout[left]);
        for (
          let right = target.nextSibling[left];
          right >= 0 && zoneOf(target.layout[right]) === zone;
          right = target.nextSibling[right]
        ) {
          const [first, second, head] = [sibling(left), sibling(right), from[target.governor[left]]];
          const error = 1 - sigmoid(model.odds(source, head, zone, first, second));
          model.linear.step(-error, RATE);
          model.note(source, head, zone, first, second);
          model.linear.step(error, RATE);
        }
      }
    });
    return model.linear.pack();
  }

  /** The log odds that `first` comes before `second` in a zone. `head` is the source nucleus that their head translates. */
  odds(source: Nuclei, head: number, zone: Zone, first: Sibling, second: Sibling): number {
    const forward = this.note(source, head, zone, first, second);
    return (
      forward -
      this.note(source, head, zone, second, first) +
      PRIOR * suggested(source, head, zone, first.place, second.place)
    );
  }

  private note(source: Nuclei, head: number, zone: Zone, first: Sibling, second: Sibling): number {
    const { linear } = this;
    const [a, b] = [first.place, second.place];
    const places = mix(mix(mix(zone, Math.sign(b - a)), Math.sign(a - head)), Math.sign(b - head));
    linear.clear();
    linear.note(first.role, second.role);
    linear.note(first.role, second.role, places);
    linear.note(first.lemma, second.role);
    linear.note(first.role, second.lemma);
    linear.note(first.lemma, second.lemma);
    linear.note(first.lemma, first.role);
    linear.note(places, source.relation(a), source.relation(b));
    linear.note(places, source.category(a), source.category(b));
    linear.note(places, source.marks[a], source.marks[b]);
    linear.note(places, sizeClass(first.size), sizeClass(second.size));
    linear.note(first.role, second.role, source.lemma[head]);
    linear.note(first.role, source.setting[a], source.category(a));
    return linear.sum();
  }
}

/** 1 if the source suggests this order, and -1 for the other. Phrases keep their distance from the head, and a subject leads. */
function suggested(source: Nuclei, head: number, zone: Zone, a: number, b: number): number {
  const isLeft = zone < Zone.Stem;
  const subjects = Number(source.isSubject(a)) - Number(source.isSubject(b));
  if (a === head || b === head) return 0;
  if (a < head !== b < head)
    return Math.sign(b - a) * (isLeft && ATTRIBUTES.has(source.relation(Math.min(a, b))) ? -1 : 1);
  return a < head === isLeft ? Math.sign(b - a) : subjects || Math.sign(a - b);
}
