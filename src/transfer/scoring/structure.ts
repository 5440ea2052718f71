/** The scorers of trees: what the bank has learnt of joins, what the example of a slot shows, and what grammar allows. */
import { mix } from '../../base/hash.js';
import { Category, DETERMINATION, Feature, Person, relationIndex, VOICE, Zone } from '../../corpus/grammar.js';
import { Setting } from '../../corpus/nuclei.js';
import { CONTENT, NEGATION, nounClassOf } from '../../corpus/traits.js';
import { type Grammar, isSubject } from '../../language/grammar.js';
import { kindOf } from '../models/government.js';
import { isFramePlace, nucleusAt } from '../models/network/layout.js';
import { supplyOf } from '../models/valency.js';
import type { Problem } from '../problem.js';
import type { Phrase } from '../search/phrase.js';
import type { Scorer } from '../search/scorer.js';
import { S, type Tally } from './scores.js';
import type { Words } from './words.js';

const PAIRED_MARK = /^[\p{Ps}\p{Pe}\p{Pi}\p{Pf}"]$/u;
const MAX_ORDER_COST = 6;
const [SUBJECT, PARATAXIS] = ['nsubj', 'parataxis'].map(relationIndex);
const CORE_RELATIONS = new Set(['nsubj', 'obj'].map(relationIndex));

/** A dependent is weighed against this many siblings on either side, which keeps a long row from taking cubic time. */
const NEAR = 6;
const firstNear = (position: number): number => Math.max(0, position - NEAR);
const lastNear = (host: Phrase, position: number): number => Math.min(host.dependents.length, position + NEAR);

function hasRole({ dependents }: Phrase, role: number): boolean {
  for (const dependent of dependents) if (dependent.role === role) return true;
  return false;
}

function learnt({ input: { nuclei }, direction: { models } }: Problem, words: Words): Scorer {
  // Hypotheses differ little, so the same few questions come again and again.
  const [arcs, orders, valencies] = [new Map<number, number>(), new Map<number, number>(), new Map<number, number>()];
  const orderOf = (head: number, zone: Zone, first: Phrase, second: Phrase): number => {
    const key = mix(
      mix(mix(mix(mix(first.nucleus.identity, first.size), second.nucleus.identity), second.size), head),
      zone,
    );
    let score = orders.get(key);
    if (score !== undefined) return score;
    score = Math.max(-MAX_ORDER_COST, -Math.log1p(Math.exp(-models.order.odds(nuclei, head, zone, first, second))));
    orders.set(key, score);
    return score;
  };
  return {
    join(host, dependent, { nucleus }, tally) {
      const headKind = kindOf(host.category, host.frame.features);
      const determination = dependent.frame.features & DETERMINATION;
      const key = mix(mix(mix(mix(dependent.nucleus.identity, host.lemma), headKind), determination), nucleus);
      let score = arcs.get(key);
      if (score === undefined) {
        const nounClass = nounClassOf(words.traits[dependent.nucleus.ids[dependent.nucleus.headIndex]]);
        const arc = {
          head: host.lemma,
          headKind,
          dependent: dependent.lemma,
          role: dependent.role,
          nounClass,
          determination,
        };
        score = models.government.score(nuclei, nucleus, arc);
        arcs.set(key, score);
      }
      tally.add(S.government, score);
      if (dependent.markers && hasRole(host, dependent.role)) tally.add(S.twinRoles, 1);
      const relation = nuclei.relation(nucleus);
      if (CORE_RELATIONS.has(relation) && relation === dependent.nucleus.framework.relation)
        tally.add(S.sameRelation, 1);
      const verb = nuclei.governor[nucleus];
      const isAgent =
        relation === SUBJECT && nuclei.category(verb) === Category.Verb && nuclei.person(nucleus) !== Person.Thing;
      const keepsVoice = !((nuclei.features[verb] ^ host.frame.features) & VOICE);
      const isPatient = keepsVoice
        ? dependent.frame.relation === 'obj'
        : dependent.frame.relation === 'nsubj' && !(nuclei.features[verb] & VOICE) && nuclei.isTransitive(verb);
      if (isAgent && isPatient) tally.add(S.roleSwapped, 1);
      // Clauses that only follow one another stay in their order.
      if (relation === PARATAXIS && nucleus > verb !== host.zoneOf(dependent) >= Zone.Stem)
        tally.add(S.clausesSwapped, 1);
    },
    close(phrase, _, __, tally) {
      const { lemma, category, frame, role, dependents } = phrase;
      let supplies = 0;
      for (const below of dependents) supplies |= supplyOf(below.nucleus.framework.relation, below.frame.flags);
      const key = mix(mix(mix(mix(lemma, role), category), frame.features), supplies);
      let score = valencies.get(key);
      if (score === undefined) {
        const { relation } = phrase.nucleus.framework;
        score = models.valency.score({ lemma, category, features: frame.features, relation, role, supplies });
        valencies.set(key, score);
      }
      tally.add(S.valency, score);
    },
    place(host, dependent, _, position, tally) {
      const zone = host.zoneOf(dependent);
      for (let index = firstNear(position); index < lastNear(host, position); index++) {
        const sibling = host.dependents[index];
        if (host.zoneOf(sibling) !== zone) continue;
        const isBefore = index < position;
        const isListed = nuclei.relation(sibling.place) === PARATAXIS || nuclei.relation(dependent.place) === PARATAXIS;
        if (isListed && sibling.place < dependent.place !== isBefore) tally.add(S.clausesSwapped, 1);
        tally.add(S.order, orderOf(host.place, zone, isBefore ? sibling : dependent, isBefore ? dependent : sibling));
      }
    },
  };
}

function slots({ input, direction: { matcher } }: Problem): Scorer {
  return {
    join(_, dependent, { nucleus, slot }, tally) {
      if (!slot) return;
      if (slot.role === dependent.role) tally.add(S.slotRelation, 1);
      tally.add(S.slotMeaning, 1 - matcher.meanings.distance(slot.concept, input.concept[input.nuclei.word[nucleus]]));
    },
    place(host, dependent, { slot }, position, tally) {
      const zone = host.zoneOf(dependent);
      for (let index = firstNear(position); slot && index < lastNear(host, position); index++) {
        const sibling = host.dependents[index];
        if (sibling.rank >= 0 && host.zoneOf(sibling) === zone && sibling.rank < slot.rank !== index < position)
          tally.add(S.slotOrder, -1);
      }
    },
  };
}

const isGuessed = ({ nucleus: { translates, stem } }: Phrase): boolean =>
  translates === 'nothing' && stem.person !== Person.None && stem.person !== Person.Thing;

function wellFormed({ input: { nuclei } }: Problem, grammar: Grammar): Scorer {
  const clashesAt = (phrase: Phrase, index: number): boolean =>
    grammar.clashes(phrase, phrase.dependents[index], phrase.dependents.toSpliced(index, 1));
  /** Judges a phrase and the other parts of its fragment. */
  const judge = (phrase: Phrase, tally: Tally): void => {
    const { nucleus, dependents } = phrase;
    const isElliptical = nucleus.framework.isElliptical && !dependents.some(({ frame }) => frame.relation === 'nsubj');
    tally.add(S.lacks, Math.max(0, grammar.lacks(phrase, dependents) - Number(isElliptical)));
    if (grammar.isBare(phrase, dependents)) tally.add(S.bareNouns, 1);
    for (let index = 0; index < dependents.length; index++) {
      if (dependents[index].site < 0) continue;
      // The join is an example's, but the frames and the siblings may not be.
      if (clashesAt(phrase, index)) tally.add(S.innerClashes, 1);
      judge(dependents[index], tally);
    }
  };
  /** Where the input names no one, `you must wash my hands` and `I eat before you go` are wrong. A relative may be another's. */
  const guessesTwoPeople = ({ dependents }: Phrase): boolean => {
    const subject = dependents.find((each) => isSubject(each) && isGuessed(each));
    if (!subject) return false;
    const isOther = (each: Phrase): boolean =>
      isGuessed(each) && each.nucleus.stem.person !== subject.nucleus.stem.person;
    return dependents.some(({ frame, place, dependents: below }) => {
      const isClause = frame.relation === 'advcl';
      if (!isClause && nuclei.setting[place] & Setting.Kin) return false;
      const rival = isClause ? 'nsubj' : 'nmod:poss';
      return below.some((each) => each.frame.relation === rival && isOther(each));
    });
  };
  return {
    join(host, dependent, _, tally) {
      if (grammar.clashes(host, dependent, host.dependents)) tally.add(S.clashes, 1);
    },
    plant(phrase, tally) {
      for (let index = 0; index < phrase.dependents.length; index++)
        if (clashesAt(phrase, index)) tally.add(S.clashes, 1);
    },
    place(host, dependent, _, position, tally) {
      for (let index = firstNear(position); index < lastNear(host, position); index++) {
        const sibling = host.dependents[index];
        const isMisleading =
          index < position ? grammar.misleads?.(sibling, dependent) : grammar.misleads?.(dependent, sibling);
        if (isMisleading) tally.add(S.misleads, 1);
      }
    },
    close(phrase, nucleus, shift, tally) {
      judge(phrase, tally);
      if (guessesTwoPeople(phrase)) tally.add(S.clashes, 1);
      const [wanted, { features }] = [nuclei.meaning(nucleus) ^ shift, phrase.frame];
      if (!((wanted | features) & Feature.Clause)) return;
      const [own, denials] = [features & Feature.Negative ? 1 : 0, features & Feature.Clause ? phrase.denials : 0];
      const negations = grammar.hasConcord ? own || Number(phrase.denies) : own + denials;
      if (grammar.hasConcord && denials && !negations) tally.add(S.clashes, 1);
      tally.add(S.negationChanged, Math.abs(negations - (wanted & Feature.Negative ? 1 : 0)));
      const asks = features & Feature.Question || phrase.nucleus.marks.asks;
      if (wanted & Feature.Question && !asks) tally.add(S.moodChanged, 1);
    },
  };
}

function pairedMarksIn({ nucleus, dependents }: Phrase): number {
  let count = 0;
  for (const { token } of nucleus.marks.words) if (PAIRED_MARK.test(token.form)) count++;
  for (const dependent of dependents) count += pairedMarksIn(dependent);
  return count;
}

function wholeSentence({ input }: Problem, words: Words): Scorer {
  const { nuclei } = input;
  const marks = input.sentence.nodes.filter(({ form }) => PAIRED_MARK.test(form)).length;
  const lemmaOf = (word: number): number => nuclei.lemma[nucleusAt(words.place[word])];
  return {
    close(phrase, nucleus, _, tally) {
      if (nucleus !== nuclei.root) return;
      const { words: sentence } = phrase;
      if (input.hasFrames) tally.add(S.pairsChanged, Math.abs(marks - pairedMarksIn(phrase)));
      let traits = 0;
      for (let position = 0; position < sentence.length; position++) {
        const word = sentence[position];
        traits |= words.traits[word];
        if (!(words.traits[word] & CONTENT) || isFramePlace(words.place[word])) continue;
        let earlier = position - 1;
        while (earlier >= 0 && words.spelling[sentence[earlier]] !== words.spelling[word]) earlier--;
        if (earlier >= 0 && lemmaOf(word) !== lemmaOf(sentence[earlier])) tally.add(S.repeatedContent, 1);
      }
      const isNegated = (traits & NEGATION) !== 0;
      if (isNegated !== input.isNegated) tally.add(isNegated ? S.negationAdded : S.negationLost, 1);
    },
  };
}

export function scorersFor(problem: Problem, words: Words): Scorer[] {
  const { grammar } = problem.direction;
  return [
    learnt(problem, words),
    slots(problem),
    wholeSentence(problem, words),
    ...(grammar ? [wellFormed(problem, grammar)] : []),
  ];
}
