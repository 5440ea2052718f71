/** Names the relation of each arc once the whole tree is known. */
import { sum } from '../../base/lists.js';
import { Features, Layout, NONE } from './features.js';
import { Perceptron, type Schedule } from './perceptron.js';
import { type Profile, profileAt } from './profile.js';
import { type Attachment, MAX_WORDS } from './states.js';
import { CLASS_COUNT, isMarker } from './tagset.js';
import { MAX_CLASSES, type Weights } from './weights.js';

const STEP = 3;
const MARGIN = 150;
const DROPOUT = 0.2;
const FAR = 5;
/** A relation is a candidate where it has this share of a word class's arcs in one direction. */
const LEAST_SHARE = 1 / 1500;

const layout = new Layout(
  ['d', 'h', 'g', 'p', 'n'],
  // biome-ignore format: a table
  ['word', 'stem', 'tag', 'class', 'shape', 'sense', 'frames', 'marker', 'lefts', 'rights', 'first', 'firstTag', 'side',
    'distance', 'before', 'after', 'relation', 'given'],
);
const { d, h, g, p, n } = layout.slots;
const field = layout.fields;

/**
 * `d` is the dependent, `h` its head, `g` the head's head, `p` and `n` the siblings before and after. `first` is a word's
 * first dependent, and `h.given` the relations that the head's earlier dependents got.
 */
const TEMPLATES = `
  d.tag+d.side d.word+d.side d.tag+h.tag+d.side d.word+h.class+d.side h.stem+d.class+d.side d.stem+h.stem d.class+h.class+d.distance
  d.marker+d.class+h.class d.marker+h.stem+d.class d.marker+d.stem d.marker+d.tag+h.tag d.sense+d.marker+h.class+d.side
  d.lefts+d.tag+d.side d.lefts+d.class+h.class+d.side d.rights+d.class+h.class h.lefts+h.class+d.class+d.side h.rights+h.tag+d.class+d.side
  d.first+d.class+h.class d.firstTag+d.tag+h.tag h.stem+d.firstTag+d.class d.shape+h.shape+d.class+d.side h.frames+d.class+d.firstTag
  g.class+h.class+d.class+d.side h.marker+h.class+d.class h.given+d.class+d.side p.relation+d.tag+d.side p.word+d.class+d.side
  n.tag+d.class+h.tag+d.side n.word+d.class+h.tag n.tag+n.marker+h.stem+d.class d.before+d.tag+d.after d.word+n.tag+h.tag
  d.sense+h.sense+d.class+h.class h.word+h.tag+d.tag
`;

export interface LabelledTree extends Attachment {
  profiles: readonly Profile[];
  relations: number[];
}

const situationOf = (wordClass: number, position: number, head: number): number =>
  2 * wordClass + Number(head < position);

/** For each word class and direction, the relations that are tried, the commonest first. */
export function candidatesOf(trees: readonly LabelledTree[], classes: readonly number[]): number[][] {
  const counts = Array.from({ length: 2 * CLASS_COUNT }, () => new Array<number>(MAX_CLASSES).fill(0));
  for (const { heads, tags, relations } of trees) {
    for (const [position, head] of heads.entries()) {
      if (head !== NONE) counts[situationOf(classes[tags[position]], position, head)][relations[position]]++;
    }
  }
  return counts.map((row) => {
    const least = LEAST_SHARE * sum(row);
    return [...row.keys()].filter((relation) => row[relation] > least).sort((a, b) => row[b] - row[a]);
  });
}

/** The columns that describe each word's dependents. */
const COLUMNS = ['lefts', 'rights', 'marker', 'first', 'previous', 'next', 'last', 'given'] as const;

export class Labeller {
  private readonly features: Features;
  private readonly columns = Object.fromEntries(COLUMNS.map((name) => [name, new Int32Array(MAX_WORDS)])) as Record<
    (typeof COLUMNS)[number],
    Int32Array
  >;

  constructor(
    weights: Weights,
    private readonly classes: readonly number[],
    private readonly candidates: readonly number[][],
  ) {
    this.features = new Features(layout, TEMPLATES, weights);
  }

  static train(
    trees: readonly LabelledTree[],
    classes: readonly number[],
    candidates: number[][],
    schedule: Schedule,
  ): Int8Array {
    const perceptron = new Perceptron(schedule.size, STEP);
    const labeller = new Labeller(perceptron.weights, classes, candidates);
    const { features } = labeller;
    return perceptron.train(trees, schedule, (tree) => {
      features.dropOut(DROPOUT, schedule.random);
      labeller.label(tree.profiles, tree, (position, tried) => {
        perceptron.teach(features, tried, tree.relations[position], MARGIN);
      });
    });
  }

  /** Each word's relation; `NONE` for the root, and for an arc of a kind that training never saw. */
  label(
    profiles: readonly Profile[],
    tree: Attachment,
    onScored?: (position: number, tried: number[]) => void,
  ): number[] {
    const { heads, tags } = tree;
    const relations = heads.map(() => NONE);
    this.survey(profiles, tree);
    for (let position = 0; position < heads.length; position++) {
      const head = heads[position];
      if (head === NONE) continue;
      const tried = this.candidates[situationOf(this.classes[tags[position]], position, head)];
      if (tried.length > 1) {
        this.locate(profiles, tree, position, relations);
        this.features.score(tried);
        onScored?.(position, tried);
      }
      relations[position] = this.features.best(tried);
      this.columns.given[head] |= 1 << relations[position];
    }
    return relations;
  }

  private survey(profiles: readonly Profile[], { heads, tags }: Attachment): void {
    const { lefts, rights, marker, first, previous, next, last, given } = this.columns;
    for (let position = 0; position < heads.length; position++) {
      lefts[position] = rights[position] = marker[position] = given[position] = 0;
      first[position] = next[position] = last[position] = NONE;
    }
    for (let position = 0; position < heads.length; position++) {
      const head = heads[position];
      if (head === NONE) continue;
      const wordClass = this.classes[tags[position]];
      (position < head ? lefts : rights)[head] |= 1 << wordClass;
      if (isMarker(wordClass) && !marker[head]) marker[head] = profiles[position].word;
      previous[position] = last[head];
      if (last[head] === NONE) first[head] = position;
      else next[last[head]] = position;
      last[head] = position;
    }
  }

  private locate(
    profiles: readonly Profile[],
    { heads, tags }: Attachment,
    position: number,
    relations: number[],
  ): void {
    const { atoms } = this.features;
    const { first, previous, next, given } = this.columns;
    const head = heads[position];
    this.write(d, profiles, tags, position);
    this.write(h, profiles, tags, head);
    this.write(n, profiles, tags, next[position]);
    atoms[g + field.class] = heads[head] === NONE ? NONE : this.classes[tags[heads[head]]];
    atoms[p + field.word] = profileAt(profiles, previous[position]).word;
    atoms[p + field.relation] = valueAt(relations, previous[position]);
    atoms[h + field.given] = given[head];
    atoms[d + field.first] = profileAt(profiles, first[position]).word;
    atoms[d + field.firstTag] = valueAt(tags, first[position]);
    atoms[d + field.side] = Number(head < position);
    atoms[d + field.distance] = Math.max(-FAR, Math.min(FAR, head - position));
    atoms[d + field.before] = valueAt(tags, position - 1);
    atoms[d + field.after] = valueAt(tags, position + 1);
    this.features.locate();
  }

  private write(slot: number, profiles: readonly Profile[], tags: number[], position: number): void {
    const { atoms } = this.features;
    const profile = profileAt(profiles, position);
    atoms[slot + field.word] = profile.word;
    atoms[slot + field.tag] = valueAt(tags, position);
    atoms[slot + field.marker] = position === NONE ? NONE : this.columns.marker[position];
    if (position === NONE) return;
    atoms[slot + field.stem] = profile.stem;
    atoms[slot + field.shape] = profile.shape;
    atoms[slot + field.sense] = profile.sense;
    atoms[slot + field.frames] = profile.frames;
    atoms[slot + field.class] = this.classes[tags[position]];
    atoms[slot + field.lefts] = this.columns.lefts[position];
    atoms[slot + field.rights] = this.columns.rights[position];
  }
}

function valueAt(values: readonly number[], position: number): number {
  return position >= 0 && position < values.length ? values[position] : NONE;
}
