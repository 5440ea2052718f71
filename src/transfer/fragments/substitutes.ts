/** Offers the translations of lemmas, from examples, dictionary and glossary, in every inflection that a slot may need. */

import { mapList } from '../../base/lists.js';
import { EXAMPLE, GLOSSARY } from '../../corpus/corpus.js';
import { KEY, STEM, TRAITS } from '../../corpus/side.js';
import { CARRIED, type Description, GRAMMATICAL, PUNCTUATION, UPOS_MASK } from '../../corpus/traits.js';
import { describe } from '../../language/describe.js';
import type { Token } from '../../tree/sentence.js';
import type { Direction } from '../direction.js';
import { F } from '../features.js';
import { type Cell, NO_FILLERS } from '../search/chart.js';
import type { Context } from '../search/context.js';
import { cut, finish, headOf, NO_REPLACEMENT, type Outline, type Replacement } from './cut.js';
import { type Entry, entriesOf, isFiled, outlineOf } from './entries.js';
import { type Fragment, Menu } from './fragment.js';
import { endOf, startOf } from './pair.js';
import { keysPattern, stemsPattern } from './patterns.js';

const LONGEST_ENTRY = 8;
const TRIED = 3;
/** A form seen in this many examples has shown the inflections of its translations. */
const WELL_ATTESTED = Math.log(12);

interface Form {
  token: Token;
  description: Description;
}

interface Option {
  entry: Entry;
  outline: Outline;
}

/** A run of input words whose stems are filed, with their translations. */
interface Headword {
  cell: Cell;
  options: Option[];
}

const formsByDirection = new WeakMap<Direction, Map<number, Form[]>>();

/** The inflections of a target token; for a headword, those of each word class that it may have. */
function formsOf(direction: Direction, token: number, isHeadword: boolean): Form[] {
  const { target, targetLanguage: language } = direction;
  const cache = formsByDirection.get(direction) ?? new Map<number, Form[]>();
  formsByDirection.set(direction, cache);
  const name = 2 * target.type[token] + Number(isHeadword);
  let forms = cache.get(name);
  if (!forms) {
    const word = target.word(token);
    const tokens = (isHeadword ? language.readings(word) : [word]).flatMap((reading) => language.paradigm(reading));
    // The lemma stays as stored, so that every form traces to its example.
    forms = mapList(tokens, (form) => ({
      token: { ...form, lemma: word.lemma },
      description: describe(form, 0, language),
    }));
    cache.set(name, forms);
  }
  return forms;
}

/** The ways to write a translation: as stored, and with its head or else its last word inflected. */
function replacementsOf({ direction, words }: Context, { example, target: span }: Outline): Replacement[] {
  const { target, corpus } = direction;
  const first = target.starts[example];
  const isHeadword = corpus.kinds[example] !== EXAMPLE && endOf(span) - startOf(span) === 1;
  let replaces = headOf(target, first, span);
  if (formsOf(direction, replaces, isHeadword).length < 2) replaces = first + endOf(span) - 1;
  const stored = target.field(replaces, TRAITS);
  const replacements = [NO_REPLACEMENT];
  for (const { token, description } of stored & CARRIED ? [] : formsOf(direction, replaces, isHeadword)) {
    const key = words.keyOf(description.key);
    const { traits } = description;
    if (key !== target.field(replaces, KEY) || traits !== stored) replacements.push({ token, replaces, key, traits });
  }
  return replacements;
}

function offer(context: Context, { cell, options }: Headword): void {
  const { direction, input, tally, words } = context;
  const fragments: Fragment[] = [];
  for (const { entry, outline } of options) {
    for (const replacement of replacementsOf(context, outline)) {
      const fragment = cut(context, outline, replacement);
      if (!fragment) continue;
      tally.add(F.substitutes, 1);
      tally.add(F.substituteForward, entry.count - entry.total);
      if (replacement.token) {
        fragment.newWords = mapList(fragment.tokens, (token) =>
          token === replacement.replaces ? replacement.token : undefined,
        );
        tally.add(F.reinflected, 1);
      }
      if (direction.corpus.kinds[entry.example] !== EXAMPLE) tally.add(F.dictionary, 1);
      if (!((words.traits[fragment.symbols[fragment.head]] ^ input.traits[cell.head]) & UPOS_MASK))
        tally.add(F.sameClass, 1);
      fragments.push(finish(context, fragment));
    }
  }
  if (fragments.length) cell.offers.push({ menu: new Menu(fragments), fillers: NO_FILLERS });
}

/** Whether a term can be of the class that the input uses it in: a noun does not translate a verb that is spelt like it. */
function fitsClass({ direction, input }: Context, cell: Cell, { example, inputs, target: span }: Outline): boolean {
  const { target, targetLanguage, sourceLanguage } = direction;
  if (inputs.length > 1 || !sourceLanguage.spaced) return true;
  const head = target.word(headOf(target, target.starts[example], span));
  const classes = targetLanguage.readings(head).map(({ upos }) => upos);
  const isVerb = input.sentence.nodes[cell.head].upos === 'VERB';
  return classes.some((upos) => upos === 'X' || (upos === 'VERB') === isVerb);
}

function headwordsOf(context: Context): Headword[] {
  const { input, chart } = context;
  const headwords: Headword[] = [];
  for (let start = 0; start < input.size; start++) {
    for (let end = start + 1; end <= input.size && end - start <= LONGEST_ENTRY; end++) {
      const pattern = stemsPattern(input, start, end);
      if (!isFiled(context, pattern)) continue;
      const inputs: number[] = [];
      for (let word = start; word < end; word++) inputs.push(word);
      const options: Option[] = [];
      for (const entry of entriesOf(context, pattern, STEM, TRIED)) {
        const outline = outlineOf(context, entry, inputs, 0, STEM);
        if (outline) options.push({ entry, outline });
      }
      const cell = options.length ? chart.open(start, end) : undefined;
      if (cell) headwords.push({ cell, options });
    }
  }
  return headwords;
}

/** Makes a headword a term of the context if the glossary has it, unless a longer term overlaps it. The newest entry counts. */
function claim(context: Context, headword: Headword): boolean {
  const { corpus, target } = context.direction;
  const { cell, options } = headword;
  const { start, end } = cell;
  let term: Option | undefined;
  for (const option of options) {
    const { example } = option.entry;
    if (
      corpus.kinds[example] === GLOSSARY &&
      example > (term?.entry.example ?? -1) &&
      fitsClass(context, cell, option.outline)
    )
      term = option;
  }
  if (!term || context.terms.some((other) => other.start < end && start < other.end)) return false;
  const first = target.starts[term.entry.example];
  const stems = Array.from({ length: target.length(term.entry.example) }, (_, position) =>
    target.field(first + position, STEM),
  );
  context.terms.push({ start, end, stems });
  headword.options = [term];
  return true;
}

function needsSubstitutes(context: Context, { start, end }: Cell): boolean {
  if (end - start > 1) return true;
  if (context.input.traits[start] & (GRAMMATICAL | PUNCTUATION)) return false;
  const entries = entriesOf(context, keysPattern(context.input, start, end), KEY, 1);
  return !entries.length || entries[0].total < WELL_ATTESTED;
}

/** Comes before all other offers, since it finds the glossary terms that they must respect. */
export function offerSubstitutes(context: Context): void {
  const lengthOf = ({ cell }: Headword): number => cell.end - cell.start;
  for (const headword of headwordsOf(context).sort((a, b) => lengthOf(b) - lengthOf(a))) {
    if (claim(context, headword) || needsSubstitutes(context, headword.cell)) offer(context, headword);
  }
}
