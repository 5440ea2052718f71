/**
 * Compiles WordNet into one tree. Its own upper levels part things that translate alike (solid food and drink meet only
 * at `matter`, and verbs seldom meet at all), so its lexicographer files serve as the broad classes, and hypernyms are
 * followed only within a file.
 */

import { writeFileSync } from 'node:fs';
import { assetPath } from '../base/assets.js';
import { append } from '../base/maps.js';
import { NUMBER_KEY, PERSON_KEY, packTable, SENSE, TABLE_FILE, TOP_LEVEL } from '../treematch/wordnet-table.js';
import { readSynsets, type Synset, type Usage } from './wordnet-source.js';

/** Groups of broad classes. A number is a lexicographer file; a level is the distance between two unlike members. */
const GROUPS: [name: string, level: number, classes: Record<string, [file: number, level: number]>][] = [
  ['agent', 0.75, { person: [18, 0.3], group: [14, 0.55], animal: [5, 0.45] }],
  ['material', 0.8, { food: [13, 0.4], plant: [20, 0.45], substance: [27, 0.55] }],
  ['thing', 0.85, { artifact: [6, 0.7], body: [8, 0.4], location: [15, 0.5], object: [17, 0.6] }],
  ['information', 0.85, { cognition: [9, 0.65], communication: [10, 0.65], motive: [16, 0.5] }],
  ['occurrence', 0.8, { act: [4, 0.65], event: [11, 0.6], phenomenon: [19, 0.55], process: [22, 0.6] }],
  ['condition', 0.85, { attribute: [7, 0.65], feeling: [12, 0.45], shape: [25, 0.55], state: [26, 0.65] }],
  ['measure', 0.85, { possession: [21, 0.55], quantity: [23, 0.5], relation: [24, 0.65], time: [28, 0.45] }],
  ['entity', 1, { entity: [3, 0.9] }],
  ['quality', 0.95, { descriptive: [0, 0.9], relational: [1, 0.6], participial: [44, 0.8] }],
];
const VERB_CLASSES =
  'body change cognition communication competition consumption contact creation emotion motion perception possession social state weather';
const FIRST_VERB_FILE = 29;
const VERB_GROUP_LEVEL = 0.95;
const VERB_CLASS_LEVEL = 0.65;
/** The file of the most general nouns, among them `person` and `food`, which belong with their own classes. */
const TOPS_FILE = 3;
/** `number` as a concept of counting. */
const NUMBER_SYNSET = 'n13603216';

/** Within a broad class, a node's level falls towards this as a power of its share of the class's synsets. */
const LOWEST_LEVEL = 0.08;
const SHARE_POWER = 0.3;

const MAX_SENSES = 4;
/** A sense's rarity grows with each commoner sense, and by up to this much as its count falls behind the first's. */
const RARITY_BY_RANK = 4;
const RARITY_BY_COUNT = 16;
const MAX_COUNT = 255;

interface TreeNode {
  number: number;
  parent?: TreeNode;
  /** The key that names it. */
  name: string;
  broadClass: TreeNode;
  level: number;
  size: number;
}

/** Numbers nodes as they are added, so parents come first. */
class Tree {
  readonly nodes: TreeNode[] = [];
  private readonly classes = new Map<number, TreeNode>();
  private readonly placed = new Map<string, TreeNode>();

  constructor(private readonly synsets: Map<string, Synset>) {
    const root = this.add(undefined, 'c', 1);
    const verbs = VERB_CLASSES.split(' ').map((name, index) => [name, [FIRST_VERB_FILE + index, VERB_CLASS_LEVEL]]);
    const groups: typeof GROUPS = [...GROUPS, ['action', VERB_GROUP_LEVEL, Object.fromEntries(verbs)]];
    for (const [groupName, groupLevel, classes] of groups) {
      const group = this.add(root, `c${groupName}`, groupLevel);
      for (const [name, [file, level]] of Object.entries(classes)) {
        this.classes.set(file, this.add(group, `c${name}`, level));
      }
    }
    const classCount = this.nodes.length;
    for (const synset of synsets.values()) this.nodeOf(synset);
    for (const node of this.nodes.toReversed()) if (node.parent) node.parent.size += node.size;
    for (const node of this.nodes.slice(classCount)) {
      const { level, size } = node.broadClass;
      node.level = LOWEST_LEVEL + (level - LOWEST_LEVEL) * (node.size / size) ** SHARE_POWER;
    }
  }

  nodeOf(synset: Synset): TreeNode {
    return this.place(synset.id, () => this.classNamed(synset) ?? this.add(this.parentOf(synset), nameOf(synset)));
  }

  classNamed({ file, words }: Pick<Synset, 'file' | 'words'>): TreeNode | undefined {
    if (file !== TOPS_FILE) return undefined;
    return [...this.classes.values()].find((node) => node.name === `c${words[0]}`);
  }

  /** Only broad classes and their groups are given a level. */
  private add(parent: TreeNode | undefined, name: string, level?: number): TreeNode {
    const node = { number: this.nodes.length, parent, name, level: level ?? 0, size: 1 } as TreeNode;
    node.broadClass = parent && level === undefined ? parent.broadClass : node;
    this.nodes.push(node);
    return node;
  }

  private place(id: string, make: () => TreeNode): TreeNode {
    const node = this.placed.get(id) ?? make();
    this.placed.set(id, node);
    return node;
  }

  private targets({ pointers }: Synset, ...symbols: string[]): Synset[] {
    return pointers.flatMap(({ symbol, target }) => (symbols.includes(symbol) && this.synsets.get(target)) || []);
  }

  private parentOf(synset: Synset): TreeNode {
    const broadClass = this.classes.get(synset.file) as TreeNode;
    if (synset.part !== 'a') {
      // Of several, the most familiar: a national capital is a city before it is a seat of government.
      const hypernyms = this.targets(synset, '@', '@i').filter(({ file }) => file === synset.file);
      const [hypernym] = hypernyms.sort((a, b) => countOf(b.usages) - countOf(a.usages));
      return hypernym ? this.nodeOf(hypernym) : broadClass;
    }
    if (synset.isSatellite) return this.nodeOf(this.targets(synset, '&')[0]);
    // Adjectives have no hypernyms: they gather by the attribute that they are values of, or else with their opposite.
    const [attribute] = this.targets(synset, '=');
    const [firstOpposite] = [synset, ...this.targets(synset, '!')].sort((a, b) => (a.id < b.id ? -1 : 1));
    const scale = attribute ?? firstOpposite;
    return this.place(`scale ${scale.id}`, () => this.add(broadClass, nameOf(scale)));
  }
}

const countOf = (usages: Usage[]): number => usages.reduce((sum, { count }) => sum + count, 0);
const nameOf = ({ part, words }: Synset): string => part + words[0];

interface Sense extends Usage {
  node: TreeNode;
}

function sensesByKey(synsets: Map<string, Synset>, tree: Tree): Map<string, Sense[]> {
  const senses = new Map<string, Sense[]>(tree.nodes.map(({ name }) => [name, []]));
  for (const synset of synsets.values()) {
    for (const [index, word] of synset.words.entries()) {
      const key = synset.part + word;
      append(senses, key, { ...synset.usages[index], node: tree.nodeOf(synset) });
    }
  }
  const only = (node: TreeNode | undefined): Sense[] => [{ rank: 1, count: 0, node: node as TreeNode }];
  senses.set(PERSON_KEY, only(tree.classNamed({ file: TOPS_FILE, words: ['person'] })));
  senses.set(NUMBER_KEY, only(tree.nodeOf(synsets.get(NUMBER_SYNSET) as Synset)));
  return senses;
}

function packSenses(senses: Sense[]): number[] {
  const kept = senses.toSorted((a, b) => a.rank - b.rank).slice(0, MAX_SENSES);
  return kept.map(({ node, count }, index) => {
    const behind = Math.max(0, 1 - Math.sqrt((count + 1) / (kept[0].count + 1)));
    const rarity = Math.round(index * RARITY_BY_RANK + behind * RARITY_BY_COUNT);
    return (
      (node.number << SENSE.NODE_SHIFT) |
      (node.broadClass.number << SENSE.CLASS_SHIFT) |
      (rarity << SENSE.RARITY_SHIFT) |
      (index < kept.length - 1 ? SENSE.HAS_NEXT : 0)
    );
  });
}

export function build(): void {
  const synsets = readSynsets();
  const tree = new Tree(synsets);
  const entries = [...sensesByKey(synsets, tree)].sort(([a], [b]) => (a < b ? -1 : 1));
  const entryNumbers = new Map(entries.map(([key], entry) => [key, entry]));
  const senses: number[] = [];
  const conceptNumbers = new Map([['', -1]]);
  const concepts = Int32Array.from(entries, ([, ofEntry]) => {
    const packed = packSenses(ofEntry);
    const signature = packed.join();
    if (!conceptNumbers.has(signature)) conceptNumbers.set(signature, senses.push(...packed) - packed.length);
    return conceptNumbers.get(signature) as number;
  });
  const keyStarts = new Int32Array(entries.length + 1);
  for (const [entry, [key]] of entries.entries()) keyStarts[entry + 1] = keyStarts[entry] + key.length;
  const table = {
    parents: Int32Array.from(tree.nodes, ({ parent }) => parent?.number ?? 0),
    names: Int32Array.from(tree.nodes, ({ name }) => entryNumbers.get(name) as number),
    levels: Uint8Array.from(tree.nodes, ({ level }) => Math.round(level * TOP_LEVEL)),
    senses: Int32Array.from(senses),
    keyStarts,
    concepts,
    counts: Uint8Array.from(entries, ([, ofEntry]) => Math.min(countOf(ofEntry), MAX_COUNT)),
    keys: Buffer.from(entries.map(([key]) => key).join(''), 'latin1'),
  };
  writeFileSync(assetPath(TABLE_FILE), packTable(table));
}
