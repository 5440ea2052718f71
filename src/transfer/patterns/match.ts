/**
 * Finds written patterns in the input. Their fixed words are matched in a row, since a pattern and a sentence are
 * seldom parsed alike. The input's tree then says whether each slot has a phrase, and whether all hangs together.
 */

import { ascending } from '../../base/lists.js';
import { ADDRESS, ASPECT, Category, Feature, MODALITY, Part, partOf, VOICE } from '../../corpus/grammar.js';
import { NO_NUCLEUS } from '../../corpus/nuclei.js';
import { NUMBER } from '../../corpus/traits.js';
import { isWithin, type Run } from '../../terms/wording.js';
import { UPOS } from '../../tree/sentence.js';
import type { Input } from '../input/input.js';
import type { Problem } from '../problem.js';
import { CLOSING_MARK, type Element, type Fixed, isVariable, type Pattern, type Variable } from './pattern.js';

export interface Filler extends Run {
  variable: Variable;
  /** The nucleus that heads its words. */
  root: number;
}

export interface PatternMatch extends Run {
  pattern: Pattern;
  /** The problem in the terms of the layer that has the pattern. */
  problem: Problem;
  /** The positions of its fixed words. */
  fixed: number[];
  fillers: Filler[];
  /** The nuclei of the fixed words and the roots of the fillers, and the one that is to head them. */
  members: number[];
  root: number;
  /** Whether the root has the pattern's very frame, and no more. */
  isVerbatim: boolean;
  /** Nuclei that are to hang elsewhere than they were parsed. */
  moves: [nucleus: number, governor: number][];
}

/** A pattern is given up on a sentence after this many tries. */
const MOST_STEPS = 20_000;
/** What a clause must still say when its tense is another. */
const LASTING = Feature.Negative | Feature.Question | ADDRESS | VOICE | ASPECT | MODALITY;
const WORD_CLASSES = new Set(UPOS.map((upos) => upos.toLowerCase()));

function fits({ descriptions, sentence }: Input, word: number, fixed: Fixed, inflects: boolean): boolean {
  if (fixed.form) return sentence.nodes[word].form === fixed.form;
  const { neutral, stem } = descriptions[word];
  return neutral.toLowerCase() === fixed.neutral || (inflects && fixed.isInRoot && stem.toLowerCase() === fixed.stem);
}

/** By one layer's thesaurus, and by what it links the word to. */
function hasClass({ input, direction }: Problem, nucleus: number, name: string): boolean {
  const word = input.nuclei.word[nucleus];
  const [{ upos }, { key, stem, traits }] = [input.sentence.nodes[word], input.descriptions[word]];
  if (WORD_CLASSES.has(name))
    return upos.toLowerCase() === name || (name === 'noun' && input.nuclei.isNominal(nucleus));
  if (name === 'clause') return upos === 'VERB' || (input.nuclei.features[nucleus] & Feature.Clause) !== 0;
  if (name === 'number') return (traits & NUMBER) !== 0;
  const { meanings } = direction.matcher;
  return key === `\n${name}` || meanings.thesaurus.isA(meanings.conceptOf(input.stem[word], traits, stem), name);
}

class Matching {
  private readonly input: Input;
  private readonly fixed: number[] = [];
  private readonly fillers: Filler[] = [];
  private readonly found: PatternMatch[] = [];
  private steps = 0;

  /** With `isTenseless`, the root's auxiliaries may come between the elements. */
  constructor(
    private readonly problem: Problem,
    private readonly pattern: Pattern,
    private readonly elements: readonly Element[],
    private readonly isTenseless: boolean,
  ) {
    this.input = problem.input;
  }

  all(): PatternMatch[] {
    const { input, elements, isTenseless } = this;
    const isThere = (element: Element): boolean =>
      isVariable(element) || input.descriptions.some((_, word) => fits(input, word, element, isTenseless));
    if (elements.every(isThere)) for (let start = 0; start < input.size; start++) this.extend(0, start, start);
    return this.found;
  }

  private partAt(word: number): Part {
    return partOf(this.input.layout[word]);
  }

  private isAuxiliary(word: number): boolean {
    return this.partAt(word) === Part.Inflection && this.input.sentence.nodes[word].upos !== 'DET';
  }

  private extend(index: number, start: number, word: number): void {
    const { input, elements, fixed, fillers } = this;
    if (index === elements.length) this.finish({ start, end: word });
    if (index === elements.length || word === input.size || ++this.steps > MOST_STEPS) return;
    const element = elements[index];
    if (index && (this.partAt(word) === Part.Markup || (this.isTenseless && this.isAuxiliary(word))))
      this.extend(index, start, word + 1);
    if (!isVariable(element)) {
      if (!fits(input, word, element, this.isTenseless)) return;
      fixed.push(word);
      this.extend(index + 1, start, word + 1);
      fixed.pop();
      return;
    }
    const next = elements[index + 1];
    const isBounded = index > 0 && next !== undefined && !isVariable(next) && !isVariable(elements[index - 1]);
    for (let end = word + 1; end <= input.size; end++) {
      const root = this.rootOf({ start: word, end }, isBounded);
      if (root < 0 || !this.admits(element, root)) continue;
      fillers.push({ start: word, end, root, variable: element });
      this.extend(index + 1, start, end);
      fillers.pop();
    }
  }

  /** The nucleus that heads a run of words, if they are a phrase. Shallow trees may miss one that fixed words enclose. */
  private rootOf(run: Run, isBounded: boolean): number {
    const { nuclei, hasFrames, size } = this.input;
    const isInside = (nucleus: number): boolean => nucleus >= 0 && isWithin(run, nuclei.word[nucleus]);
    let root = NO_NUCLEUS;
    for (let word = run.start; word < run.end; word++) {
      const [nucleus, part] = [nuclei.owner[word], this.partAt(word)];
      if (!isInside(nucleus) && part < Part.Punctuation) return NO_NUCLEUS;
      if (part !== Part.Head || isInside(nuclei.governor[nucleus])) continue;
      if (root >= 0 && (hasFrames || !isBounded)) return NO_NUCLEUS;
      if (root < 0) root = nucleus;
    }
    for (let word = 0; word < size && root >= 0; word++) {
      const part = this.partAt(word);
      const above = part === Part.Head ? nuclei.governor[nuclei.owner[word]] : nuclei.owner[word];
      if (!isWithin(run, word) && part < Part.Punctuation && above !== root && isInside(above)) return NO_NUCLEUS;
    }
    return root;
  }

  private admits({ classes, isVerb }: Variable, root: number): boolean {
    const { nuclei, sentence } = this.input;
    if (sentence.nodes[nuclei.word[root]].upos === 'PUNCT') return false;
    const layers = this.problem.mixture?.banks.map(({ problem }) => problem) ?? [this.problem];
    if (classes.length) return classes.some((name) => layers.some((layer) => hasClass(layer, root, name)));
    return !isVerb || nuclei.category(root) === Category.Verb || (nuclei.features[root] & Feature.Clause) !== 0;
  }

  private finish(run: Run): void {
    const { input, pattern, problem } = this;
    const { nuclei, sentence, hasFrames } = input;
    const [fixed, fillers] = [[...this.fixed], [...this.fillers]];
    // Without frames the last mark is a nucleus, which the pattern may translate.
    if (!hasFrames && pattern.closingMark && sentence.nodes[run.end]?.form === pattern.closingMark) fixed.push(run.end);
    const owners = fixed.flatMap((word) => (this.partAt(word) < Part.Punctuation ? nuclei.owner[word] : []));
    const members = [...new Set([...owners, ...fillers.map(({ root }) => root)])].sort(ascending);
    const isTaken = (word: number): boolean => fixed.includes(word) || fillers.some((filler) => isWithin(filler, word));
    const tops = members.filter((member) => !members.includes(nuclei.governor[member]));
    const [root] = input.language.spaced ? tops : tops.toReversed();
    const hangTogether = tops.every((top) => nuclei.governor[top] === nuclei.governor[root]);
    if (!hangTogether || !members.every((member) => isTaken(nuclei.word[member]))) return;
    const moves = tops.flatMap((top): PatternMatch['moves'] => (top === root ? [] : [[top, root]]));
    let isVerbatim = !this.isTenseless;
    for (let word = 0; word < input.size; word++) {
      const [nucleus, part] = [nuclei.owner[word], this.partAt(word)];
      const above = part === Part.Head ? nuclei.governor[nucleus] : nucleus;
      if (part >= Part.Punctuation || fixed.includes(word) || members.includes(part === Part.Head ? nucleus : -1))
        continue;
      const filler = fillers.find((each) => isWithin(each, word));
      if (filler) {
        if (!isWithin(filler, nuclei.word[above])) moves.push([nucleus, filler.root]);
        // A marker of the filler's own would be lost in the slot's frame.
        else if (
          above === filler.root &&
          part === Part.Marker &&
          sentence.nodes[word].upos === 'ADP' &&
          owners.includes(above)
        )
          return;
      } else if (isWithin(run, word) && above !== root) return;
      else if (above === root) {
        if (part === Part.Stem) return;
        if (this.isAuxiliary(word)) isVerbatim = false;
      } else if (members.includes(above) && sentence.nodes[word].upos !== 'DET') {
        if (hasFrames || fillers.some((each) => each.root === above && sentence.nodes[word].upos !== 'PUNCT')) return;
        moves.push([nucleus, root]);
      }
    }
    if ((isVerbatim || this.variesOnlyInTense(root)) && this.keepsMood(root))
      this.found.push({ ...run, pattern, problem, fixed, fillers, members, root, isVerbatim, moves });
  }

  /** The root's features can be compared with the pattern's only if it is the same nucleus. */
  private variesOnlyInTense(root: number): boolean {
    const { input, pattern, elements, fixed, fillers } = this;
    const { nuclei } = input;
    const words = elements.filter((element): element is Fixed => !isVariable(element));
    const isSameRoot =
      fillers.find(({ variable }) => variable.isRoot)?.root === root ||
      (!fillers.some((filler) => filler.root === root) &&
        words.some(({ isInRoot }, at) => isInRoot && nuclei.owner[fixed[at]] === root));
    const needed = pattern.meaning & (LASTING | Feature.Clause);
    return isSameRoot && (nuclei.meaning(root) & needed) === needed;
  }

  /** A question matches only a question, or a sentence that has no mark to tell. */
  private keepsMood(root: number): boolean {
    const { nuclei, sentence, size, hasFrames } = this.input;
    if (!/[?？]/.test(this.pattern.closingMark ?? '')) return true;
    const { form } = sentence.nodes[size - 1];
    const mayAsk = (root === nuclei.root || !hasFrames) && (/[?？]/.test(form) || !CLOSING_MARK.test(form));
    return mayAsk || (nuclei.meaning(root) & Feature.Question) !== 0;
  }
}

/** More fixed words come first, then more classes, then the higher layer, the newer pattern and the longer fillers. */
function byPrecedence(problems: readonly Problem[]): (a: PatternMatch, b: PatternMatch) => number {
  const classes = ({ fillers }: PatternMatch): number =>
    fillers.filter(({ variable }) => variable.classes.length).length;
  const words = ({ pattern }: PatternMatch): number =>
    pattern.elements.filter((element) => !isVariable(element)).length;
  return (a, b) =>
    words(b) - words(a) ||
    Number(b.isVerbatim) - Number(a.isVerbatim) ||
    classes(b) - classes(a) ||
    problems.indexOf(a.problem) - problems.indexOf(b.problem) ||
    b.pattern.example - a.pattern.example ||
    b.end - b.start - (a.end - a.start);
}

/** Whether a match lies in a slot of another. */
export function isNested(inner: PatternMatch, outer: PatternMatch): boolean {
  return outer.fillers.some((filler) => inner.start >= filler.start && inner.end <= filler.end);
}

/** The matches that are to be used, of patterns that each layer offers. They share nuclei only where one is in another's slot. */
export function matchPatterns(offers: readonly { problem: Problem; patterns: Pattern[] }[]): PatternMatch[] {
  const all = offers.flatMap(({ problem, patterns }) =>
    patterns
      .filter(({ example }) => problem.isLive(example))
      .flatMap((pattern) => [
        ...new Matching(problem, pattern, pattern.elements, false).all(),
        ...(pattern.tenseless ? new Matching(problem, pattern, pattern.tenseless, true).all() : []),
      ]),
  );
  const chosen: PatternMatch[] = [];
  for (const match of all.sort(byPrecedence(offers.map(({ problem }) => problem)))) {
    const clashes = (other: PatternMatch): boolean =>
      other.members.some((member) => match.members.includes(member)) &&
      !isNested(match, other) &&
      !isNested(other, match);
    if (!chosen.some(clashes)) chosen.push(match);
  }
  return chosen;
}
