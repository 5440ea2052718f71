/** Lists what an example shows: its treelets, its frames and its punctuation. */
import { mix } from '../../../base/hash.js';
import { type Corpus, EXAMPLE } from '../../../corpus/corpus.js';
import { Feature, Flag, isThirdParty, Part, partOf } from '../../../corpus/grammar.js';
import { ORPHAN } from '../../../corpus/lexicon.js';
import { NO_NUCLEUS, type Nuclei, Setting } from '../../../corpus/nuclei.js';
import { FORM, type Side } from '../../../corpus/side.js';
import { NEGATION, UPOS_MASK, uposIndex } from '../../../corpus/traits.js';
import { isMinor, type Pair } from '../pair.js';
import { Additions, adheres, frameIdentity, isBound, Selection, shiftOf, stemCost } from '../selection.js';
import {
  constructionKey,
  entryKey,
  frameKey,
  Level,
  lemmaKey,
  markerKey,
  marksKey,
  treeletKey,
  treeletsAt,
} from './keys.js';
import { packMembers } from './table.js';

/** Nuclei are filed as bytes. */
const LONGEST_FILED = 250;
export const isFiled = ({ sides }: Corpus, example: number): boolean =>
  sides.every((side) => side.length(example) <= LONGEST_FILED);
const AUXILIARY = uposIndex('AUX');
const PAIRED_MARK = /[\p{Ps}\p{Pe}\p{Pi}\p{Pf}"'`:：]/u;

export interface Collector {
  /** Called for each key that an example may have something for; returns whether to work that out. */
  wants(key: number, mustRecur: boolean): boolean;
  /** `translation` tells it from others under the key. `members` say where it is. Of equal ones, the least `cost` is kept. */
  take(key: number, translation: number, members: number, cost: number): void;
}

const ABSORBS_MORE = -2;

/** The leaf below a nucleus that the frame of its translation takes in, if any; `ABSORBS_MORE` if it takes in anything else. */
export function absorbedBy({ source, absorber }: Pair, nucleus: number, top: number): number {
  let found = NO_NUCLEUS;
  for (let other = 0; other < source.size; other++) {
    if (absorber[other] !== top) continue;
    if (found >= 0 || source.governor[other] !== nucleus || !source.isLeaf(other)) return ABSORBS_MORE;
    found = other;
  }
  return found;
}

export class Extractor {
  private readonly selection: Selection;

  constructor(
    private readonly corpus: Corpus,
    private readonly pair: Pair,
    private readonly collector: Collector,
  ) {
    this.selection = new Selection(pair);
  }

  extract(example: number): void {
    if (!isFiled(this.corpus, example)) return;
    const { source, group, into } = this.pair.load(example);
    if (this.corpus.kinds[example] !== EXAMPLE) {
      this.fileEntry();
      return;
    }
    for (let nucleus = 0; nucleus < source.size; nucleus++) {
      for (const members of treeletsAt(source, nucleus)) this.fileTreelet(members, nucleus);
      if (into[nucleus] < 0) this.fileConstructions(nucleus);
      else if (group[nucleus] === nucleus && this.pair.isParallel(nucleus, into[nucleus])) {
        this.fileFrame(nucleus, into[nucleus]);
        this.fileMarks(nucleus, into[nucleus]);
      }
    }
  }

  private file(key: number, translation: number, members: number, cost: number, mustRecur = false): void {
    if (this.collector.wants(key, mustRecur)) this.collector.take(key, translation, members, cost);
  }

  private fileEntry(): void {
    const { source, target, sourceSide, example } = this.pair;
    const { words } = source;
    if (sourceSide.cost.subarray(sourceSide.starts[example], sourceSide.starts[example + 1]).includes(ORPHAN)) return;
    let translation = 0;
    for (let word = 0; word < target.words.size; word++) translation = mix(translation, target.words.key[word]);
    // 勉強する also stands for 勉強, whatever follows it.
    let end = words.size;
    while (end > 1 && (words.traits[end - 1] & (UPOS_MASK | NEGATION)) === AUXILIARY) end--;
    const keys = [
      entryKey(words, 0, words.size, false),
      entryKey(words, 0, end, false),
      entryKey(words, 0, words.size, true),
    ];
    for (const key of new Set(keys)) this.file(key, translation, 0, 0);
  }

  private fileTreelet(members: number[], root: number): void {
    const { pair, selection, collector } = this;
    const { source, sourceSide, example, into, absorber } = pair;
    let isLinked = false;
    for (const member of members) {
      isLinked ||= into[member] >= 0;
      // Leaving a function word out is not an idiom.
      if (into[member] < 0 && absorber[member] < 0 && pair.hasFrames && isMinor(source, member)) return;
    }
    const key = treeletKey(source, members, root);
    const isWanted = isLinked && collector.wants(key, members.length > 2);
    const general = members.length === 1 ? lemmaKey(source, root) : 0;
    const isWantedToo = isLinked && general !== 0 && collector.wants(general, false);
    if (!(isWanted || isWantedToo) || !selection.select(members, root, Additions.Arguments, false)) return;
    const cost = selection.cost();
    if (cost === Infinity || members.some((member) => stemCost(sourceSide, example, source, member) === Infinity))
      return;
    const translation = selection.identity(root);
    if (isWanted) collector.take(key, translation, packMembers(members), cost);
    if (isWantedToo) collector.take(general, translation, packMembers(members), cost);
  }

  private fileConstructions(head: number): void {
    const { pair, selection } = this;
    const { source, target, into, absorber, group } = pair;
    for (let below = source.firstDependent[head]; below >= 0; below = source.nextSibling[below]) {
      const top = into[below];
      const isComplement = top >= 0 && (absorber[head] === top || source.features[below] & Feature.Clause);
      if (!isComplement || group[below] !== below || !pair.isParallel(head, top)) continue;
      const members = head < below ? [head, below] : [below, head];
      if (!selection.select(members, head, Additions.None, true)) continue;
      const translation = mix(mix(frameIdentity(pair, top), target.category(top)), source.frame[head]);
      this.file(constructionKey(source, head, below), translation, packMembers(members), 0, absorber[head] !== top);
    }
  }

  /** Frames are learnt only where the two sides agree in what they say. */
  private fileFrame(nucleus: number, top: number): void {
    const { pair } = this;
    const { source, target } = pair;
    const absorbed = absorbedBy(pair, nucleus, top);
    const [features, own] = [source.meaning(nucleus), target.meaning(top)];
    const shift = shiftOf(pair, nucleus, top);
    const asks =
      target.features[top] & Feature.Question || target.setting[top] & Setting.SubjectAsks ? own & Feature.Question : 0;
    const isPastLost =
      nucleus === source.root &&
      (features ^ own) & Feature.Past &&
      !((features | own) & (Feature.Perfect | Feature.Future));
    if (absorbed === ABSORBS_MORE || (features & Feature.Question) !== asks || isPastLost || this.addsPerson(top))
      return;
    if (!(features & own & Feature.Clause) && (features ^ own) & Feature.Negative) return;
    const [category, identity, members] = [target.category(top), frameIdentity(pair, top), packMembers([nucleus])];
    const cost = this.frameCost(top);
    if (absorbed >= 0) {
      if (!shift)
        this.file(
          frameKey(source, nucleus, Level.Features, features, category, source.lemma[absorbed]),
          identity,
          members,
          cost,
        );
      return;
    }
    this.file(frameKey(source, nucleus, Level.Lexical, features, category, target.lemma[top]), identity, members, cost);
    const role = mix(target.role(top), own & (Feature.Clause | Feature.Tensed));
    this.file(frameKey(source, nucleus, Level.Role, features, category), role, members, cost);
    if (source.marker[nucleus]) {
      this.file(frameKey(source, nucleus, Level.Markers, features, category), role, members, cost);
      this.file(markerKey(source.marker[nucleus]), 0, members, cost);
    }
    if (shift || (target.layout[top] & Flag.Denies && own & Feature.Clause)) return;
    this.file(frameKey(source, nucleus, Level.Features, features, category), identity, members, cost);
    this.file(frameKey(source, nucleus, Level.Words, features, category), identity, members, cost);
    if (nucleus !== source.root)
      this.file(frameKey(source, nucleus, Level.Governed, features, category), identity, members, cost);
  }

  /** Whether a frame names someone that its source does not. */
  private addsPerson(top: number): boolean {
    const { pair } = this;
    const { target } = pair;
    for (let below = target.firstDependent[top]; below >= 0; below = target.nextSibling[below]) {
      if (adheres(pair, below) && isThirdParty(target.pronounPerson(below)) && !isBound(pair, below)) return true;
    }
    return false;
  }

  /** A short example is the better witness: it is more often parsed right, and quicker to read. */
  private frameCost(top: number): number {
    const { targetSide, example, target } = this.pair;
    return Math.min(ORPHAN - 1, 4 * target.size + (stemCost(targetSide, example, target, top) >> 3));
  }

  private fileMarks(nucleus: number, top: number): void {
    const { source, target, sourceSide, targetSide, hasFrames } = this.pair;
    if (!hasFrames || this.pairedMarks(sourceSide, source, nucleus) !== this.pairedMarks(targetSide, target, top))
      return;
    if ((source.meaning(nucleus) ^ target.meaning(top)) & Feature.Question) return;
    const [zone, members, cost] = [target.zone(top), packMembers([nucleus]), this.frameCost(top)];
    this.file(marksKey(source, nucleus, zone, target.relation(top)), target.marks[top], members, cost);
    if (source.marks[nucleus]) this.file(marksKey(source, nucleus, zone), target.marks[top], members, cost);
  }

  private pairedMarks(side: Side, { words, owner, marks }: Nuclei, nucleus: number): number {
    let count = 0;
    for (let word = 0; marks[nucleus] && word < words.size; word++) {
      const isOwn = owner[word] === nucleus && partOf(words.layout[word]) === Part.Punctuation;
      if (isOwn && PAIRED_MARK.test(side.text(side.starts[this.pair.example] + word, FORM))) count++;
    }
    return count;
  }
}
