/**
 * Head-final parsing from right to left. A bunsetsu can depend only on the next one or on one of that one's ancestors,
 * which keeps the tree projective; a log-linear model ranks those candidates, knowing the tree on the right.
 */
import { mapList } from '../../base/lists.js';
import { type Bunsetsu, Modifies } from './bunsetsu.js';
import type { Atom } from './chunker.js';
import { Features } from './linear.js';

export const ATTACHER_BITS = 19;
export const ROOT = -1;
/** Keeps the time linear on very long input. */
const MAX_CANDIDATES = 16;

const features = new Features(ATTACHER_BITS);

/** A sentence whose bunsetsu are attached one by one, the last first. */
export class Attachment {
  readonly heads: number[];
  /** For each bunsetsu, the markers of its dependents so far. */
  private readonly filled: number[];
  /** Counts over the bunsetsu before each one. */
  private readonly commas = [0];
  private readonly topics = [0];
  private readonly predicates = [0];
  private readonly depths = [0];

  constructor(
    private readonly atoms: readonly Atom[],
    private readonly chunks: readonly Bunsetsu[],
  ) {
    this.heads = mapList(chunks, () => ROOT);
    this.filled = mapList(chunks, () => 0);
    for (let index = 0; index < chunks.length; index++) {
      const { comma, isTopic, isPredicate, brackets } = chunks[index];
      this.commas.push(this.commas[index] + comma);
      this.topics.push(this.topics[index] + Number(isTopic));
      this.predicates.push(this.predicates[index] + Number(isPredicate));
      this.depths.push(this.depths[index] + brackets);
    }
  }

  /** The possible heads, nearest first. */
  candidates(dependent: number): number[] {
    const found: number[] = [];
    for (let head = dependent + 1; head !== ROOT && found.length < MAX_CANDIDATES; head = this.heads[head])
      found.push(head);
    const { modifies, isDated, isAgent } = this.chunks[dependent];
    if (modifies !== Modifies.NounOnly && !isDated && !isAgent) return found;
    const allowed = found.filter((head) => {
      const { isNominal, isPredicate, isAttribute, isTime } = this.chunks[head];
      if (isAgent) return !isAttribute;
      return isDated ? (isPredicate ? !isAttribute : isTime) : isNominal;
    });
    return allowed.length ? allowed : found;
  }

  attach(dependent: number, head: number): void {
    this.heads[dependent] = head;
    this.filled[head] |= this.chunks[dependent].markerBit;
  }

  /** The evidence for one of the candidates. The result is overwritten by the next call. */
  features(dependent: number, candidates: readonly number[], rank: number): Features {
    const { atoms, chunks } = this;
    const head = candidates[rank];
    // In the names below, `d` is the dependent and `h` the candidate head.
    const d = chunks[dependent];
    const h = chunks[head];
    const dWord = atoms[d.head];
    const hWord = atoms[h.head];
    const gap = head - dependent;
    const distance = gap < 4 ? gap : gap < 7 ? 4 : gap < 11 ? 5 : 6;
    const adjacent = Number(gap === 1);
    const isRoot = Number(head === chunks.length - 1);
    const commas = Math.min(2, this.commas[head] - this.commas[dependent + 1]);
    const topics = Math.min(1, this.topics[head] - this.topics[dependent + 1]);
    const predicates = Math.min(3, this.predicates[head] - this.predicates[dependent + 1]);
    const depth = Math.sign(this.depths[head] - this.depths[dependent + 1]);
    const taken = Number((this.filled[head] & d.markerBit) !== 0);
    const kind = 2 * Number(h.isPredicate) + isRoot;
    // The dependent's marker and comma are in nearly every feature.
    const dEnd = d.marker + d.comma;
    const dEnds = d.markers + d.comma;
    const hEnd = h.marker + h.comma;
    let passedPredicates = 0;
    let passedCommas = 0;
    for (let nearer = 0; nearer < rank; nearer++) {
      passedPredicates += Number(chunks[candidates[nearer]].isPredicate);
      passedCommas |= chunks[candidates[nearer]].comma;
    }
    const child = rank ? chunks[candidates[rank - 1]] : undefined;
    const childMarker = child ? child.marker + child.comma : 0;
    const childWord = atoms[(child ?? d).head];
    const parent = isRoot ? undefined : chunks[this.heads[head]];
    const parentWord = atoms[(parent ?? h).head];
    const previous = dependent ? chunks[dependent - 1].marker : 0;
    const sameEnding = Number(dWord.ending === hWord.ending) + Number(dWord.lemma === hWord.lemma);
    const sameTag = Number(dWord.fine === hWord.fine);
    const sameStart =
      Number(atoms[d.start].lemma === atoms[h.start].lemma) + 2 * Number(atoms[d.start].fine === atoms[h.start].fine);

    const f = features;
    f.size = 0;
    f.add(d.comma, distance, kind);
    f.add(d.comma, h.comma, commas, isRoot);
    f.add(d.comma, hEnd, adjacent);
    f.add(hWord.lemma, adjacent);
    f.add(h.tail, d.comma, Number(d.isPredicate));
    f.add(depth, Math.sign(d.brackets), Math.sign(h.brackets), kind);
    f.add(dEnd, depth, Math.sign(h.brackets));
    f.add(dEnd, distance);
    f.add(dEnd, rank, isRoot);
    f.add(dEnd, kind, adjacent);
    f.add(dEnd, kind, passedPredicates);
    f.add(dEnd, kind, predicates, h.comma);
    f.add(dEnd, commas, h.comma, isRoot);
    f.add(dEnd, passedCommas, h.comma, kind);
    f.add(dEnd, topics, kind);
    f.add(dEnd, taken, kind);
    f.add(dEnd, hWord.fine);
    f.add(dEnd, hWord.coarse, distance);
    f.add(dEnd, hEnd);
    f.add(dEnd, hEnd, passedPredicates);
    f.add(dEnd, hEnd, hWord.coarse, adjacent);
    f.add(dEnd, hEnd, topics);
    f.add(dEnd, h.markers);
    f.add(dEnd, atoms[h.start].fine, adjacent);
    f.add(d.marker, h.tail);
    f.add(d.marker, hWord.lemma);
    f.add(d.marker, hWord.lemma, adjacent);
    f.add(d.marker, hWord.lemma, h.marker);
    f.add(d.marker, hWord.ending, hWord.coarse);
    f.add(d.marker, this.filled[head], kind);
    f.add(d.marker, Number(h.isPredicate), passedPredicates);
    f.add(d.marker, h.marker);
    f.add(dEnds, kind, adjacent);
    f.add(dEnds, hWord.coarse, rank);
    f.add(dEnds, hEnd);
    f.add(d.tail, d.comma, kind, passedPredicates);
    f.add(d.tail, hWord.lemma);
    f.add(dEnd, dWord.fine, hWord.fine);
    f.add(dEnd, dWord.fine, kind, distance);
    f.add(dEnd, dWord.fine, hEnd);
    f.add(d.marker, dWord.lemma, adjacent);
    f.add(d.marker, dWord.lemma, kind);
    f.add(d.marker, dWord.lemma, hWord.fine);
    f.add(d.marker, dWord.lemma, h.marker);
    f.add(d.marker, dWord.ending, kind, adjacent);
    f.add(d.marker, dWord.fine, hWord.lemma);
    f.add(dWord.lemma, hWord.lemma);
    f.add(dWord.ending, hWord.ending);
    f.add(dEnd, sameEnding, sameTag, sameStart);
    f.add(sameEnding, Number(d.marker === h.marker), d.comma, Number(d.isPredicate));
    f.add(dEnd, childMarker, kind);
    f.add(dEnd, childMarker, hEnd);
    f.add(dEnd, childWord.fine, hWord.fine, adjacent);
    f.add(d.marker, child ? childWord.lemma : 0, kind);
    f.add(dEnd, hEnd, parentWord.fine, isRoot);
    f.add(dEnd, h.marker, parent ? parent.marker + parent.comma : 0);
    f.add(d.marker, parent ? parentWord.lemma : 0, h.marker);
    f.add(dEnd, h.marker, parent ? Math.min(3, this.heads[head] - head) : 0);
    f.add(dEnd, previous, kind, adjacent);
    f.add(dEnd, previous, childMarker);
    f.add(dEnd, Number(dependent === 0), kind, h.comma);
    // Coarse features carry the grammar over to words and markers that training saw little of.
    const category = 2 * Number(h.isNominal) + Number(h.isPredicate);
    f.add(d.modifies, category);
    f.add(d.modifies, category, adjacent, d.comma);
    f.add(d.modifies, dWord.coarse, category);
    f.add(d.modifies, hWord.coarse, h.modifies);
    f.add(dEnd, category);
    f.add(dEnd, category, h.modifies);
    f.add(dEnd, hWord.coarse, h.modifies, adjacent);
    return f;
  }

  /** Attaches every bunsetsu to its best candidate, and gives their heads. */
  complete(weights: ArrayLike<number>): number[] {
    for (let dependent = this.chunks.length - 2; dependent >= 0; dependent--) {
      const candidates = this.candidates(dependent);
      let best = 0;
      let bestScore = Number.NEGATIVE_INFINITY;
      for (let rank = 0; candidates.length > 1 && rank < candidates.length; rank++) {
        const score = this.features(dependent, candidates, rank).score(weights);
        if (score > bestScore) {
          best = rank;
          bestScore = score;
        }
      }
      this.attach(dependent, candidates[best]);
    }
    return this.heads;
  }
}
