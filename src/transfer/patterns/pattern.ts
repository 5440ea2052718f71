/** The source side of a written pattern, as the words that input must have. */
import { append } from '../../base/maps.js';
import { type Corpus, PATTERN } from '../../corpus/corpus.js';
import { Category, Feature, Flag, Part, partOf } from '../../corpus/grammar.js';
import { FORM, NEUTRAL, type Side, STEM, TRAITS } from '../../corpus/side.js';
import { CARRIED, type Description, GRAMMATICAL, NEGATION } from '../../corpus/traits.js';
import { slotOf } from '../../patterns/slots.js';
import type { Direction } from '../direction.js';
import type { Pair } from '../examples/pair.js';

export interface Fixed {
  neutral: string;
  stem: string;
  /** Of a number or a placeholder, which any other of its class would match. */
  form: string | undefined;
  /** Whether it is in the nucleus that heads the pattern. */
  isInRoot: boolean;
}

export interface Variable {
  name: string;
  /** Those that either side names. */
  classes: string[];
  /** Whether only a verb can stand there. */
  isVerb: boolean;
  isRoot: boolean;
}

export type Element = Fixed | Variable;
export const isVariable = (element: Element): element is Variable => 'name' in element;

export interface Pattern {
  example: number;
  /** In order, without the mark at the end. */
  elements: Element[];
  /** The same without the words that only give its tense, polarity and register, if it is a clause. */
  tenseless: Element[] | undefined;
  closingMark: string | undefined;
  /** The features of its root. */
  meaning: number;
}

export const CLOSING_MARK = /^[.!?。！？]$/;
const TENSE_CARRIERS = new Set(['be', 'do', 'だ', 'です', 'ます', 'た']);

/** Takes a pattern in hand with its trees as they were parsed. Its few words give links too weak to mend those by. */
export function loadPattern(pair: Pair, example: number): Pair {
  pair.loadAsParsed(example).example = example;
  return pair;
}

function read({ cutter, source: side, target, grammar }: Direction, example: number): Pattern {
  const { source } = loadPattern(cutter.pair, example);
  const { size, layout, traits } = source.words;
  const start = side.starts[example];
  const last = side.text(start + size - 1, FORM);
  const closingMark = CLOSING_MARK.test(last) ? last : undefined;
  const slots = [side, target].flatMap((each) => each.nodes(example).flatMap(({ form }) => slotOf(form) ?? []));
  const elements = Array.from({ length: closingMark ? size - 1 : size }, (_, word): Element => {
    const [form, nucleus] = [side.text(start + word, FORM), source.owner[word]];
    const [name, isInRoot] = [slotOf(form)?.name, nucleus === source.root];
    if (!name) {
      const [neutral, stem] = [NEUTRAL, STEM].map((field) => side.text(start + word, field).toLowerCase());
      return { neutral, stem, form: traits[word] & CARRIED ? form : undefined, isInRoot };
    }
    const classes = slots.flatMap((slot) => (slot.name === name ? slot.classes : []));
    return { name, classes, isVerb: Boolean(grammar) && source.category(nucleus) === Category.Verb, isRoot: isInRoot };
  });
  const carriesTense = (element: Element, word: number): boolean =>
    !isVariable(element) &&
    element.isInRoot &&
    partOf(layout[word]) === Part.Inflection &&
    !(layout[word] & Flag.Light) &&
    (TENSE_CARRIERS.has(element.stem) || (traits[word] & NEGATION) !== 0);
  const meaning = source.meaning(source.root);
  const lasting = elements.filter((element, word) => !carriesTense(element, word));
  const tenseless = meaning & Feature.Clause && !lasting.every(isVariable) ? lasting : undefined;
  return { example, elements, tenseless, closingMark, meaning };
}

/** The token of a pattern that input is least likely to have, and cannot do without; -1 if it has only slots. */
function anchorOf(side: Side, example: number): number {
  let [anchor, best] = [-1, 0];
  for (let token = side.starts[example]; token < side.starts[example + 1]; token++) {
    const [form, traits] = [side.text(token, FORM), side.field(token, TRAITS)];
    if (slotOf(form) || CLOSING_MARK.test(form)) continue;
    const mayGo = TENSE_CARRIERS.has(side.text(token, STEM)) || traits & NEGATION;
    const merit = mayGo ? 1 : form.length + (traits & GRAMMATICAL ? 1 : side.length(example));
    if (merit > best) [anchor, best] = [token, merit];
  }
  return anchor;
}

/** A direction's patterns, by a word of each. One is read when a sentence first has that word. */
class PatternIndex {
  private readonly byWord = new Map<string, number[]>();
  private readonly patterns = new Map<number, Pattern>();

  constructor(private readonly direction: Direction) {
    const { corpus, source } = direction;
    for (const example of patternsIn(corpus)) {
      const anchor = anchorOf(source, example);
      if (anchor < 0) continue;
      const words = [NEUTRAL, STEM].map((field) => source.text(anchor, field).toLowerCase());
      for (const word of new Set(words)) append(this.byWord, word, example);
    }
  }

  for(words: readonly Description[]): Pattern[] {
    if (!this.byWord.size) return [];
    const keys = new Set(words.flatMap(({ neutral, stem }) => [neutral.toLowerCase(), stem.toLowerCase()]));
    return Array.from(new Set([...keys].flatMap((key) => this.byWord.get(key) ?? [])), (example) => {
      const pattern = this.patterns.get(example) ?? read(this.direction, example);
      this.patterns.set(example, pattern);
      return pattern;
    });
  }
}

function* patternsIn({ kinds }: Corpus): Generator<number> {
  for (let at = kinds.indexOf(PATTERN); at >= 0; at = kinds.indexOf(PATTERN, at + 1)) yield at;
}

const indexes = new WeakMap<Direction, PatternIndex>();

/** The patterns that a sentence may match. */
export function patternsFor(direction: Direction, words: readonly Description[]): Pattern[] {
  const index = indexes.get(direction) ?? new PatternIndex(direction);
  indexes.set(direction, index);
  return index.for(words);
}
