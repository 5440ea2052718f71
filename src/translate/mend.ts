/** Puts a term into a stored translation, in the place and the form of the words that it has instead. */

import { capitalised } from '../base/strings.js';
import { Category, categoryOf, frameCategory, Part, partOf, Zone } from '../corpus/grammar.js';
import { splitAccelerator } from '../language/accelerators.js';
import { uncapitalised } from '../language/describe.js';
import type { NucleusWord } from '../language/grammar.js';
import type { Language } from '../language/language.js';
import { nucleate } from '../language/nucleate.js';
import type { PlacedFault } from '../terms/faults.js';
import type { Term } from '../terms/termbase.js';
import { isWithin, type Run, termForm } from '../terms/wording.js';
import type { Link } from '../tree/example.js';
import { intervalsOf, positionsOf } from '../tree/intervals.js';
import type { TargetWord } from '../tree/reply.js';
import { isContent, plainWord, type Sentence, spacesAfter, type Token, type Word, wordOf } from '../tree/sentence.js';
import type { Passage } from './passage.js';

/** Words to write in the place of a run. `head` is the position of the run's head, and `top` the index of theirs. */
interface Replacement extends Run {
  head: number;
  top: number;
  tokens: Token[];
}

/** The term to put in, with its id and the language of its translation. */
interface Remedy {
  term: Term;
  id: string;
  language: Language;
}

const isSameWord = (a: Token, b: Token): boolean => termForm(a.lemma).toLowerCase() === termForm(b.lemma).toLowerCase();
const CAPITAL = /^\p{Lu}/u;
const range = ({ start, end }: Run): number[] => Array.from({ length: end - start }, (_, index) => start + index);

/** The words that translate a term, if they stand together and translate nothing else. */
function linkedRun({ links, written }: Passage, source: Sentence, term: Run): Run | undefined {
  const own = links.flatMap(([word, at]) => (isWithin(term, word) && isContent(written[at].upos) ? at : []));
  if (!own.length) return undefined;
  const run = { start: Math.min(...own), end: Math.max(...own) + 1 };
  const isShared = links.some(
    ([word, at]) => isWithin(run, at) && !isWithin(term, word) && isContent(source.nodes[word].upos),
  );
  // A neighbour that translates nothing may well be the rest of the old term.
  const isLoose = (at: number): boolean =>
    isContent(written[at]?.upos ?? '') && !links.some(([, linked]) => linked === at);
  return isShared || [run.start - 1, run.end].some(isLoose) || run.end - run.start > new Set(own).size
    ? undefined
    : run;
}

/** A term with the inflection of the run's head, and the endings after that as the term has them spelt. */
function inflected(
  nodes: readonly Word[],
  run: Run,
  head: number,
  term: Term,
  language: Language,
): Replacement | undefined {
  const { grammar } = language;
  const tokens = term.target.nodes as Word[];
  const top = tokens.findIndex((token) => !token.head);
  if (!grammar || term.target.isName) return { ...run, head, top, tokens };
  const { parent, layout, features } = nucleate(nodes, language, true);
  if (partOf(layout[head]) !== Part.Head) return undefined;
  const follows = (at: number, last: Part): boolean =>
    parent[at] === head && partOf(layout[at]) > Part.Head && partOf(layout[at]) <= last;
  const old = frameCategory(categoryOf(layout[head]));
  const fitting = tokens.length > 1 && tokens[top].upos === 'VERB' ? [Category.Verb] : grammar.categories(tokens[top]);
  if (!fitting.map(frameCategory).includes(old)) return undefined;
  let stemEnd = run.end;
  while (old === Category.Verb && follows(stemEnd, Part.Stem)) stemEnd++;
  const end = old !== Category.Noun && !language.spaced && follows(stemEnd, Part.Marker) ? stemEnd + 1 : stemEnd;
  const wordsOf = (all: readonly Word[], zone: Zone, partAt: (index: number) => Part): NucleusWord[] =>
    all.map((token, index) => ({ token, zone, part: partAt(index), deprel: token.deprel }));
  const written = grammar.write(
    wordsOf(tokens, Zone.Stem, (index) => (index === top ? Part.Head : Part.Stem)),
    old,
    {
      words: wordsOf(nodes.slice(stemEnd, end), Zone.Ending, () => Part.Inflection),
      inflection: language.inflectionOf(nodes[language.spaced ? head : stemEnd - 1]),
      features: features[head],
      relation: 'dep',
      zone: Zone.Stem,
      flags: 0,
      subjectZone: Zone.Front,
    },
  );
  return written && { start: run.start, end, head, top, tokens: written.map(({ token }) => token) };
}

/** The term takes over the capital and the accelerator of the words that it replaces. */
function dressed(
  { tokens, start, end }: Replacement,
  nodes: readonly Word[],
  term: Term,
  language: Language,
): Token[] | undefined {
  const [first, ...rest] = tokens;
  const old = nodes.slice(start, end).map(({ form }) => form);
  const isCapital = CAPITAL.test(termForm(old[0]));
  const plain = language.grammar && !term.target.isName ? uncapitalised(first) : first.form;
  const all = [{ ...first, form: isCapital && !term.target.isName ? capitalised(plain) : plain }, ...rest];
  const marked = old.find((form) => splitAccelerator(form).letter);
  if (!marked) return all;
  const letter = (splitAccelerator(marked).letter as string).toLowerCase();
  const holder = all.findIndex(({ form }) => form.toLowerCase().includes(letter));
  if (holder < 0) return undefined;
  const { form } = all[holder];
  const at = form.toLowerCase().indexOf(letter);
  return all.with(holder, {
    ...all[holder],
    form: form.slice(0, at) + (marked.includes('&') ? '&' : '_') + form.slice(at),
  });
}

/** The text with some of its words spelt otherwise. All between the others stays. */
function respelt({ text, written }: Passage, forms: ReadonlyMap<number, string>, dropped: Run): string | undefined {
  let [offset, result] = [0, ''];
  for (const [position, { form }] of written.entries()) {
    const at = text.indexOf(form, offset);
    if (at < 0 || text.slice(offset, at).trim()) return undefined;
    if (!isWithin(dropped, position)) result += text.slice(offset, at) + (forms.get(position) ?? form);
    offset = at + form.length;
  }
  return result;
}

/** The passage with a replacement made in its text, tree, links and grafts. `input` is the term in the source. */
function withReplacement(
  passage: Passage,
  replacement: Replacement,
  input: Run,
  { term, id, language }: Remedy,
): Passage | undefined {
  const { start, end, head, top, tokens } = replacement;
  const own = term.target.nodes as Word[];
  const moved = (at: number): number => (at < start ? at : at < end ? start + top : at - end + start + tokens.length);
  const rehung = <Node extends Word>(word: Node): Node => ({ ...word, head: word.head && moved(word.head - 1) + 1 });
  const inserted = tokens.map((token, index): TargetWord => {
    const above =
      index === top
        ? rehung(passage.written[head])
        : { head: start + (own[index]?.head ?? top + 1), deprel: own[index]?.deprel ?? 'aux' };
    const origin = index < own.length ? ({ kind: 'glossary', example: id } as const) : ({ kind: 'generated' } as const);
    return { ...wordOf(token, above.head, above.deprel), origin };
  });
  const grafted = passage.grafted.map(rehung).toSpliced(start, end - start, ...inserted);
  const spaces = spacesAfter({ text: term.target.text, nodes: own });
  const forms = new Map([[start, tokens.map(({ form }, index) => (spaces[index - 1] ? ' ' : '') + form).join('')]]);
  const article = start > 0 && language.grammar?.agree(grafted).get(start - 1);
  if (article && article.upos === 'DET') {
    forms.set(start - 1, article.form);
    grafted[start - 1] = { ...grafted[start - 1], form: article.form };
  }
  const text = respelt(passage, forms, { start: start + 1, end });
  if (text === undefined) return undefined;
  const output = range({ start, end: start + tokens.length });
  const parts = passage.parts.map((part) => {
    const keeps = (_: number, index: number): boolean => !isWithin(replacement, part.output[index]);
    const example = part.example && {
      ...part.example,
      target: intervalsOf(positionsOf(part.example.target).filter(keeps)),
    };
    return { ...part, example, output: part.output.filter(keeps).map(moved) };
  });
  const cited = { id, source: `0-${term.source.nodes.length}`, target: `0-${own.length}` };
  return {
    ...passage,
    text,
    grafted,
    written: grafted.map(plainWord),
    links: [
      ...passage.links.flatMap(([word, at]): Link[] =>
        isWithin(input, word) && !isContent(passage.written[at].upos) ? [] : [[word, moved(at)]],
      ),
      ...range(input).flatMap((word) => output.map((at): Link => [word, at])),
    ],
    parts: [
      ...parts.filter((part) => part.output.length),
      { example: cited, kind: 'fragment', input: range(input), output: output.slice(0, own.length) },
      ...(tokens.length > own.length ? [{ input: range(input), output: output.slice(own.length) }] : []),
    ],
  };
}

function replaced(passage: Passage, run: Run, input: Run, remedy: Remedy): Passage | undefined {
  const { term, language } = remedy;
  const { written } = passage;
  const heads = range(run).filter((at) => !isWithin(run, written[at].head - 1));
  const replacement = heads.length === 1 ? inflected(written, run, heads[0], term, language) : undefined;
  const tokens = replacement && dressed(replacement, written, term, language);
  return tokens && withReplacement(passage, { ...replacement, tokens }, input, remedy);
}

/** Where a translation still has some words of its own. */
function repeatOf({ grafted }: Passage, old: readonly Token[]): Run | undefined {
  const isOld = (at: number, index: number): boolean =>
    grafted[at]?.origin.kind === 'example' && isSameWord(grafted[at], old[index]);
  return grafted.map((_, start) => ({ start, end: start + old.length })).find((run) => range(run).every(isOld));
}

/**
 * Nothing comes of it where the links do not show which words to replace, or the term cannot take their form. `isUsual`
 * tells a word's translation from a paraphrase or a wrong link.
 */
export function mended(
  given: Passage,
  source: Sentence,
  { occurrence, runs }: PlacedFault,
  remedy: Remedy,
  isUsual: (word: Token, translation: Token) => boolean,
): Passage | undefined {
  const words = source.nodes.slice(occurrence.start, occurrence.end);
  const isPlain = ({ form, upos }: Token, index: number): boolean =>
    upos !== 'VERB' && termForm(form).toLowerCase() === remedy.term.source.nodes[index]?.form.toLowerCase();
  let run: Run | undefined = runs[0] ?? linkedRun(given, source, occurrence);
  // Without a grammar a term has only its dictionary form.
  if (!run || !(remedy.language.grammar || words.every(isPlain))) return undefined;
  const old = given.written.slice(run.start, run.end);
  if (!runs.length && !old.every((translation) => words.some((word) => isUsual(word, translation)))) return undefined;
  // The same words elsewhere are the term too, unless the source has another word that they may translate.
  const isShared = source.nodes.some((word) => !words.some((own) => isSameWord(own, word)) && isUsual(word, old[0]));
  let passage: Passage | undefined = given;
  while (passage && run) {
    passage = replaced(passage, run, occurrence, remedy);
    run = passage && !isShared ? repeatOf(passage, old) : undefined;
  }
  return passage;
}
