/**
 * Inflection in a pair without frames. The near examples say which form the translation of a word takes in a place like the
 * input's, and a stem that the bank has only in another form is offered in that one too.
 */
import { mix } from '../../base/hash.js';
import { Part } from '../../corpus/grammar.js';
import type { Nuclei } from '../../corpus/nuclei.js';
import { UNKNOWN } from '../../corpus/strings.js';
import { CARRIED, CONTENT, NUMBER, shapeOf, UPOS_MASK, uposIndex } from '../../corpus/traits.js';
import type { Token } from '../../tree/sentence.js';
import type { Stem } from '../examples/pieces.js';
import type { Problem } from '../problem.js';
import { S } from '../scoring/scores.js';
import { headOf } from './fit.js';
import { bestFirst, type Fragment } from './source.js';

/** The classes of the words that say which form their head takes in a language that has endings for them. */
const MARKERS = ['ADP', 'AUX', 'PART', 'SCONJ'].map(uposIndex);
/** A word counts this much more if it stands in the very place of the input's. */
const PARTNER = 3;
/** A form that a switched head governs counts only where the input has that head too, and then this much more. */
const GOVERNED = 10;
/** The votes that are withheld from every inflection, so that one distant example does not decide. */
const DOUBT = 0.3;
/** A stem is put into an inflection that has this share of the votes. */
const LEAST_SHARE = 0.3;
const STEMS_TRIED = 3;

/** An inflection, and the words that have it. */
interface Vote {
  strength: number;
  models: Token[];
}

const inflects = (traits: number): boolean => (traits & (CONTENT | NUMBER | CARRIED)) === CONTENT;

const spelt = ({ words }: Stem): string => words.map(({ token }) => token.form).join(' ');

/** What decides the form of a word's translation: its own class and form, its relation and its markers. */
function situationOf(tree: Nuclei, nucleus: number): number {
  const { traits } = tree.words;
  let hash = mix(shapeOf(traits[tree.word[nucleus]]), tree.relation(nucleus));
  for (let below = tree.firstDependent[nucleus]; below >= 0; below = tree.nextSibling[below])
    if (MARKERS.includes(traits[tree.word[below]] & UPOS_MASK)) hash = mix(hash, tree.lemma[below]);
  return hash;
}

function hasDependent(tree: Nuclei, nucleus: number, lemma: number): boolean {
  let below = tree.firstDependent[nucleus];
  while (below >= 0 && tree.lemma[below] !== lemma) below = tree.nextSibling[below];
  return below >= 0;
}

class Inflections {
  private readonly situations: number[];
  /** By input nucleus, then by word class, then by inflection. */
  private readonly votes: Map<string, Map<string, Vote>>[];

  constructor(private readonly problem: Problem) {
    const { nuclei, hasFrames } = problem.input;
    this.situations = Array.from({ length: hasFrames ? 0 : nuclei.size }, (_, nucleus) => situationOf(nuclei, nucleus));
    this.votes = this.situations.map(() => new Map());
  }

  /** Takes the votes of the example that the direction's pair holds. */
  study(partners: readonly number[], similarity: number): void {
    const { nuclei } = this.problem.input;
    const { cutter, targetLanguage } = this.problem.direction;
    const { source, target, targetSide, example, into, from } = cutter.pair;
    for (let original = 0; this.situations.length && original < source.size; original++) {
      if (into[original] < 0) continue;
      const situation = situationOf(source, original);
      const head = cutter.pair.switchedHead(into[original]);
      for (const [nucleus, byClass] of this.votes.entries()) {
        if (this.situations[nucleus] !== situation) continue;
        if (head >= 0 && !hasDependent(nuclei, nucleus, source.lemma[from[head]])) continue;
        const { token, traits } = cutter.types.at(targetSide.starts[example] + target.word[into[original]]);
        if (!inflects(traits)) break;
        const inflection = targetLanguage.inflectionOf(token);
        const votes = byClass.get(token.upos) ?? new Map<string, Vote>();
        const vote = votes.get(inflection) ?? { strength: 0, models: [] };
        vote.strength += similarity * (partners[nucleus] === original ? PARTNER : 1) * (head < 0 ? 1 : GOVERNED);
        vote.models.push(token);
        byClass.set(token.upos, votes.set(inflection, vote));
      }
    }
  }

  /** The translations of a nucleus, judged by their inflection, and the best of them in those that its place calls for. */
  applyTo(nucleus: number, fragments: Fragment[]): Fragment[] {
    const byClass = this.votes[nucleus];
    if (!byClass?.size) return fragments;
    const { scale, direction } = this.problem;
    const offered = new Set(fragments.map(({ top }) => spelt(top.stem)));
    const ranked = fragments.toSorted(bestFirst);
    return ranked.flatMap((fragment, rank) => {
      const { top, inputs, measure } = fragment;
      const head = headOf(top.stem);
      const votes = byClass.get(head.token.upos);
      if (!votes || inputs.length > 1 || !inflects(direction.cutter.types.of(head).traits)) return fragment;
      const strengths = Array.from(votes.values(), ({ strength }) => strength);
      const [total, most] = [strengths.reduce((sum, each) => sum + each, DOUBT), Math.max(...strengths)];
      const judged = (stem: Stem, strength = 0): Fragment => {
        const tally = scale
          .tally()
          .include(measure)
          .add(S.newForms, Number(stem !== top.stem));
        return { ...fragment, top: { ...top, stem }, measure: tally.add(S.inflection, (strength - most) / total) };
      };
      const own = votes.get(direction.targetLanguage.inflectionOf(head.token));
      const found = [judged(top.stem, own?.strength)];
      for (const vote of rank < STEMS_TRIED ? votes.values() : []) {
        const stem = vote !== own && vote.strength >= LEAST_SHARE * total && this.inflected(top.stem, vote.models);
        if (stem && offered.size < offered.add(spelt(stem)).size) found.push(judged(stem, vote.strength));
      }
      return found;
    });
  }

  private inflected(stem: Stem, models: readonly Token[]): Stem | undefined {
    const { targetLanguage, target, cutter } = this.problem.direction;
    const head = headOf(stem);
    const token = targetLanguage.inflectLike?.(head.token, models, (form) => target.strings.find(form) !== UNKNOWN);
    if (!token) return undefined;
    const words = stem.words.map((word) => (word.part === Part.Head ? { ...word, token } : word));
    return { ...stem, words, lemma: cutter.types.lemmaOf(words) };
  }
}

const byProblem = new WeakMap<Problem, Inflections>();

/** Each layer of a stack has a problem of its own, whose near examples vote on its own words. */
export function inflectionsFor(problem: Problem): Inflections {
  const inflections = byProblem.get(problem) ?? new Inflections(problem);
  byProblem.set(problem, inflections);
  return inflections;
}
