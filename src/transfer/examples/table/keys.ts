/** The keys under which examples are filed and input is looked up. Both go through these functions. */
import { mix } from '../../../base/hash.js';
import { Category, Feature, frameCategory, Part, partOf, ROOT_RELATION, Zone } from '../../../corpus/grammar.js';
import { type Nuclei, Setting } from '../../../corpus/nuclei.js';
import type { View } from '../../../corpus/view.js';

/** What a key's entries are. It is kept in the key's lowest bits, so that two kinds never collide. */
export enum Shelf {
  /** Translations of one nucleus or a few, with any frame on their root. */
  Treelet,
  /** A head with no stem of its own in the target, over any stem: `be about to`. */
  Construction,
  /** Dictionary and glossary entries. */
  Entry,
  Frame,
  /** Frames, told apart only by their role, to build others on. */
  Role,
  Marks,
}
const SHELF_MASK = 7;

const keyed = (shelf: Shelf, hash: number): number => (hash & ~SHELF_MASK) | shelf;
export const shelfOf = (key: number): Shelf => key & SHELF_MASK;

/** The most nuclei in a treelet. The nearest examples supply larger ones. */
const MAX_TREELET = 4;
/** A head's farther dependents are not tried. */
const MAX_DEPENDENTS = 7;

/** The connected sets of nuclei that one heads, each in order. Those of four have no gaps. */
export function treeletsAt(tree: Nuclei, root: number): number[][] {
  const found = [[root]];
  if (!tree.isLeaf(root)) grow(tree, found[0], dependentsOf(tree, root, []), found);
  return found;
}

function grow(tree: Nuclei, members: readonly number[], frontier: readonly number[], found: number[][]): void {
  const size = members.length + 1;
  for (let index = 0; index < frontier.length; index++) {
    const added = frontier[index];
    const span = Math.max(added, members[members.length - 1]) - Math.min(added, members[0]) + 1;
    if (size === MAX_TREELET && span > MAX_TREELET) continue;
    const grown = inOrderWith(members, added);
    found.push(grown);
    if (size < MAX_TREELET - 1 || (size < MAX_TREELET && span <= MAX_TREELET))
      grow(tree, grown, dependentsOf(tree, added, frontier.slice(index + 1)), found);
  }
}

function inOrderWith(members: readonly number[], added: number): number[] {
  const all: number[] = [];
  let index = 0;
  while (index < members.length && members[index] < added) all.push(members[index++]);
  all.push(added);
  while (index < members.length) all.push(members[index++]);
  return all;
}

/** Adds the dependents of a head to a list. */
function dependentsOf(tree: Nuclei, head: number, list: number[]): number[] {
  const first = list.length;
  for (let below = tree.firstDependent[head]; below >= 0; below = tree.nextSibling[below]) list.push(below);
  if (list.length - first <= MAX_DEPENDENTS) return list;
  const nearestFirst = list.splice(first).sort((a, b) => Math.abs(a - head) - Math.abs(b - head));
  return list.concat(nearestFirst.slice(0, MAX_DEPENDENTS));
}

export function treeletKey(tree: Nuclei, members: readonly number[], root: number): number {
  let hash = members.length > 1 ? 0 : mix(frameCategory(tree.category(root)) + 1, Number(tree.isTransitive(root)));
  for (let index = 0; index < members.length; index++) {
    const member = members[index];
    hash = mix(mix(hash, tree.lemma[member]), member === root ? 1 : mix(tree.frame[member], tree.marks[member]));
  }
  return keyed(Shelf.Treelet, hash);
}

/** A stem without its affixes and inflection. Those of a pronoun are what it means. */
export const headwordOf = (tree: Nuclei, nucleus: number): number =>
  tree.category(nucleus) === Category.Pronoun ? tree.lemma[nucleus] : tree.words.stem[tree.word[nucleus]];

/** For a word that the bank has only in another category or, where nuclei go by form, in another form. */
export function lemmaKey(tree: Nuclei, nucleus: number): number {
  return keyed(Shelf.Treelet, mix(-1, headwordOf(tree, nucleus)));
}

export function constructionKey(tree: Nuclei, head: number, dependent: number): number {
  const own = mix(tree.lemma[head], frameCategory(tree.category(dependent)));
  return keyed(Shelf.Construction, mix(mix(own, tree.frame[dependent]), tree.marker[dependent]));
}

/** By lemmas, or by forms for an entry whose lemmas were guessed wrong out of context. A `particle` stands apart. */
export function entryKey(words: View, start: number, end: number, byForm: boolean, particle?: number): number {
  let hash = Number(byForm);
  for (let word = start; word < end; word++)
    if (partOf(words.layout[word]) !== Part.Markup) hash = mix(hash, byForm ? words.key[word] : words.stem[word]);
  return keyed(Shelf.Entry, particle === undefined ? hash : mix(hash, words.stem[particle]));
}

/** Politeness matters to a translation only in a command. */
const keyFeatures = (features: number): number =>
  features & ~(Feature.Nuance | (features & Feature.Command ? 0 : Feature.Polite));
const MAIN_SETTINGS = Setting.HasSubject | Setting.HasDeterminer | Setting.Asks | Setting.SubjectAsks | Setting.Kin;
const GOVERNOR_SETTINGS = Setting.BesideObject | Setting.UnderPassive;

/** From the most general to the most particular. */
export enum Level {
  /** The same markers, in a clause or a phrase. */
  Markers,
  /** And the same relation. */
  Role,
  /** And the same features. */
  Features,
  /** And the same words, category and setting. */
  Words,
  /** The same features, under the same governor. */
  Governed,
  /** The same features, for the same stem on both sides. */
  Lexical,
}

/** `category` is that of the target's stem. `extra` is its lemma at the lexical level, and else those of absorbed dependents. */
export function frameKey(
  tree: Nuclei,
  nucleus: number,
  level: Level,
  features: number,
  category: Category,
  extra = 0,
): number {
  const relation = tree.relation(nucleus);
  const setting = tree.setting[nucleus];
  let hash = mix(mix(mix(level, tree.marker[nucleus]), frameCategory(category)), extra);
  if (level === Level.Markers)
    return keyed(Shelf.Role, mix(mix(hash, features & Feature.Clause), Number(relation === ROOT_RELATION)));
  hash = mix(hash, relation);
  if (level === Level.Role)
    return keyed(Shelf.Role, mix(mix(hash, features & Feature.Clause), setting & (Setting.Asks | Setting.HasSubject)));
  hash = mix(hash, keyFeatures(features));
  const above = tree.governor[nucleus];
  if (level === Level.Words)
    hash = mix(
      mix(mix(mix(hash, tree.frame[nucleus]), tree.category(nucleus)), setting & ~Setting.HasObject),
      Number(nucleus < above),
    );
  else if (level === Level.Governed) hash = mix(mix(hash, tree.lemma[above]), setting & MAIN_SETTINGS);
  else if (level === Level.Lexical)
    hash = mix(mix(hash, tree.lemma[nucleus]), setting & (MAIN_SETTINGS | GOVERNOR_SETTINGS | Setting.Counted));
  else
    hash = mix(
      hash,
      setting & (features & Feature.Tensed ? MAIN_SETTINGS : MAIN_SETTINGS | Setting.UnderPast | GOVERNOR_SETTINGS),
    );
  return keyed(Shelf.Frame, hash);
}

/** Filed for every marker that has a translation. */
export const markerKey = (marker: number): number => keyed(Shelf.Role, mix(-1, marker));

/** `relation` is the target's. Without it the key is the more general one. */
export function marksKey(tree: Nuclei, nucleus: number, zone: Zone, relation?: number): number {
  const mood = tree.meaning(nucleus) & (Feature.Question | Feature.Command | Feature.Clause);
  const hash = mix(
    mix(mix(mix(0, tree.marks[nucleus]), mood), Number(nucleus === tree.root)),
    Number(zone < Zone.Stem),
  );
  return keyed(
    Shelf.Marks,
    relation === undefined ? hash : mix(mix(mix(hash, relation), tree.marker[nucleus]), tree.relation(nucleus)),
  );
}
