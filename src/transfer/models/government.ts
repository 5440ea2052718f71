/**
 * How well a dependent, in its role, suits its head: which case a verb governs, and which verb goes with an object. It is
 * trained to tell each arc from others that the same source words had elsewhere, so it says only what the join adds.
 */

import { mix } from '../../base/hash.js';
import { Category, DETERMINATION, Feature, VOICE } from '../../corpus/grammar.js';
import { type Nuclei, Setting } from '../../corpus/nuclei.js';
import { Bond } from '../examples/pair.js';
import { Linear, LinearModel, type PackedLinear, sigmoid } from './linear.js';
import type { TrainingSet } from './training-set.js';

const RATE = 0.12;
const [FEWEST_EPOCHS, MOST_EPOCHS] = [1, 4];
const RIVALS = 4;
const OFFSET = -Math.log(RIVALS);
const MAX_ODDS = 5;
const [RING, RINGS] = [16, 1 << 14];

/** An arc of the target tree. */
export interface Arc {
  head: number;
  /** From `kindOf`. */
  headKind: number;
  dependent: number;
  role: number;
  /** The dependent's article and number. */
  determination: number;
  /** The dependent's class, if its own language knows it. */
  nounClass: number;
}

export const kindOf = (category: Category, features: number): number =>
  mix(category + 1, features & (VOICE | Feature.Clause | Feature.Want | Feature.Comparative));

/** The latest few values that were seen with each key. */
class Recent {
  private readonly values = new Int32Array(RINGS * RING);
  private readonly counts = new Int32Array(RINGS);

  add(key: number, value: number): void {
    const ring = key & (RINGS - 1);
    this.values[ring * RING + (this.counts[ring]++ % RING)] = value;
  }

  draw(key: number, random: () => number, otherwise: number): number {
    const ring = key & (RINGS - 1);
    const count = Math.min(RING, this.counts[ring]);
    return count ? this.values[ring * RING + Math.floor(random() * count)] : otherwise;
  }
}

export class Government extends LinearModel {
  static learn(set: TrainingSet): PackedLinear {
    const model = new Government(Linear.untrained(set.examples.length));
    const [roles, lemmas, determinations] = [new Recent(), new Recent(), new Recent()];
    const { random } = set;
    set.study(set.epochsWithin(FEWEST_EPOCHS, MOST_EPOCHS), ({ source, target, bond, from, into }) => {
      for (let nucleus = 0; nucleus < target.size; nucleus++) {
        const [above, own] = [target.governor[nucleus], from[nucleus]];
        if (above < 0 || bond[nucleus] !== Bond.Stem || into[own] !== nucleus || source.governor[own] < 0) continue;
        const headKind = kindOf(target.category(above), target.features[above]);
        const arc = {
          head: target.lemma[above],
          headKind,
          dependent: target.lemma[nucleus],
          role: target.role(nucleus),
          nounClass: target.nounClass(nucleus),
          determination: target.features[nucleus] & DETERMINATION,
        };
        const teach = (taught: Arc, label: number): void =>
          model.linear.step(label - sigmoid(model.odds(source, own, taught) + OFFSET), RATE);
        const [role, sourceHead] = [source.role(own), source.lemma[source.governor[own]]];
        teach(arc, 1);
        teach({ ...arc, role: roles.draw(role, random, arc.role) }, 0);
        teach({ ...arc, role: roles.draw(random() < 0.5 ? role : 0, random, arc.role) }, 0);
        teach({ ...arc, head: lemmas.draw(sourceHead, random, arc.head) }, 0);
        teach({ ...arc, dependent: lemmas.draw(source.lemma[own], random, arc.dependent) }, 0);
        const category = target.category(nucleus);
        const determination = determinations.draw(category, random, arc.determination);
        if (determination !== arc.determination) teach({ ...arc, determination }, 0);
        determinations.add(category, arc.determination);
        roles.add(role, arc.role);
        roles.add(0, arc.role);
        lemmas.add(source.lemma[own], arc.dependent);
        if (target.category(above) === Category.Verb) lemmas.add(sourceHead, arc.head);
      }
    });
    return model.linear.pack();
  }

  /** For an arc whose dependent translates a nucleus of the source. */
  score(source: Nuclei, nucleus: number, arc: Arc): number {
    return Math.max(-MAX_ODDS, Math.min(MAX_ODDS, this.odds(source, nucleus, arc)));
  }

  private odds(
    source: Nuclei,
    nucleus: number,
    { head, headKind, dependent, role, determination, nounClass }: Arc,
  ): number {
    const { linear } = this;
    const above = source.governor[nucleus];
    const sourceRole = source.role(nucleus);
    const isAsked = source.setting[nucleus] & Setting.Asks;
    linear.clear();
    linear.note(role, head);
    linear.note(role, headKind);
    linear.note(role, headKind, sourceRole);
    linear.note(role, head, sourceRole);
    linear.note(role, source.lemma[above], sourceRole);
    linear.note(role, dependent, headKind);
    linear.note(Math.min(dependent, head), Math.max(dependent, head));
    linear.note(dependent, head, role);
    linear.note(source.lemma[nucleus], head);
    linear.note(role, mix(source.role(above), isAsked), sourceRole);
    linear.note(role, mix(source.features[above], headKind), sourceRole);
    linear.note(role, mix(source.category(nucleus), Number(source.nextSibling[nucleus] >= 0)), sourceRole);
    linear.note(role, source.setting[above] & Setting.HasObject, sourceRole);
    const kind = nounClass || source.nounClass(nucleus);
    linear.note(head, kind, role);
    linear.note(mix(role, sourceRole), kind, source.setting[above] & Setting.HasObject);
    linear.note(determination, head, role);
    linear.note(determination, dependent, role);
    linear.note(determination, sourceRole, source.setting[nucleus]);
    return linear.sum();
  }
}
