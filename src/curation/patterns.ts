/** Generalised examples: the fragments with slots that recur in a bank with different fillers. */

import type { Bank } from '../bank/bank.js';
import type { Snapshot } from '../bank/snapshot.js';
import { mix } from '../base/hash.js';
import { EXAMPLE } from '../corpus/corpus.js';
import { FORM, KEY, STEM, TRAITS } from '../corpus/side.js';
import { CARRIED, PUNCTUATION } from '../corpus/traits.js';
import { otherSide, type SideIndex } from '../tree/example.js';
import type { Finder } from './finder.js';
import { groupedBy, pageOf } from './listing.js';
import { concordance, type SearchQuery } from './search.js';
import { fixedWords, type Outline, Uses } from './templates/uses.js';

/** More sentences than this are sampled evenly, which bounds time and memory. */
const MAX_EXAMINED = 100_000;
const MAX_FILLERS = 10;
const SLOT_NAMES = ['X', 'Y'];
const WRITTEN_SLOTS = SLOT_NAMES.map((name) => `[${name}]`);
/** A rarer translation of a template's source is not shown. */
const LEAST_SHARE = 0.1;
/** Two sentences often share words by chance, so a variety near this earns little. */
const CHANCE_VARIETY = 1.5;
/** More words than about six make a template no more useful. */
const MAX_INFORMATION = 36;

export interface Filling {
  /** One text for each slot. */
  source: string[];
  target: string[];
  count: number;
  /** The id of an example that has it. */
  example: string;
}

export interface Template {
  /** With `X` and `Y` for the slots, and the name of its class, as in `<number>`, for a word that is carried over. */
  source: string;
  target: string;
  /** The same two with `[X]` and `[Y]`, as a written pattern has them. */
  written: [source: string, target: string];
  /** How many examples have it, and how many have its source with any translation. */
  count: number;
  sourceCount: number;
  /** How many different fillings it has, and the commonest ten. */
  variety: number;
  fillers: Filling[];
}

export interface PatternResult {
  /** The language of the templates' `source`. */
  lang: string;
  /** How many sentences answer the query, and how many of those were read. */
  sentences: number;
  examined: number;
  total: number;
  templates: Template[];
}

function templateText({ side, span, slots }: Outline, names = SLOT_NAMES): string {
  let text = '';
  for (let token = span[0]; token < span[1]; token++) {
    const slot = slots.findIndex(([start]) => start === token);
    if (slot >= 0) [text, token] = [text + names[slot], slots[slot][1] - 1];
    else text += side.field(token, TRAITS) & CARRIED ? `<${side.text(token, KEY).trim()}>` : side.text(token, FORM);
    if (side.spaced[token]) text += ' ';
  }
  return text.trimEnd();
}

function fillerTexts({ side, slots }: Outline): string[] {
  return slots.map(([start, end]) => {
    let text = '';
    for (let token = start; token < end; token++) text += side.text(token, FORM) + (side.spaced[token] ? ' ' : '');
    return text.trimEnd();
  });
}

/** A template's uses, grouped by the source words in their slots, commonest first. */
function fillingsOf(uses: Uses, template: number): number[][] {
  const groups = groupedBy(uses.of(template), (use) => {
    const { side, slots } = uses.source(use);
    let hash = 0;
    for (const [start, end] of slots)
      for (let token = start; token < end; token++) hash = mix(hash, side.field(token, KEY));
    return hash;
  });
  return groups.sort((a, b) => b.length - a.length);
}

/** How surprising a frame's fixed words are, in nats. */
function information({ lexicon }: Snapshot, index: SideIndex, frame: Outline): number {
  const { side } = frame;
  const surprise = (token: number): number =>
    Math.log(side.tokenCount / lexicon.occurrences(index, side.field(token, STEM)));
  return Math.min(
    MAX_INFORMATION,
    fixedWords(frame).reduce((sum, token) => sum + surprise(token), 0),
  );
}

/** A good template has many fillers, telling words on both sides, and a source that is always translated so. */
function meritOf(snapshot: Snapshot, from: SideIndex, uses: Uses, template: number): number {
  const variety = fillingsOf(uses, template).length;
  if (variety < 2) return 0;
  uses.widen(template);
  const [source, target] = [uses.source(uses.last[template]), uses.target(uses.last[template])];
  const words = fixedWords(source).filter((token) => !(source.side.field(token, TRAITS) & PUNCTUATION)).length;
  const share = uses.counts[template] / uses.sourceCounts[template];
  const telling = Math.sqrt(
    share * information(snapshot, from, source) * information(snapshot, otherSide(from), target),
  );
  return Math.log(variety / CHANCE_VARIETY) * telling * Math.min(1, words / (source.slots.length + 1));
}

/** Whether a whole hit of the query is among a use's fixed words. */
function showsHit(finder: Finder, frame: Outline): boolean {
  const fixed = fixedWords(frame);
  return fixed.some((token) => {
    const length = finder.hitEnd(token, frame.span[1]) - token;
    return length > 0 && fixed[fixed.indexOf(token) + length - 1] === token + length - 1;
  });
}

/** Drops each template whose words, in most of its uses, mostly belong to a better one: `much is that X` and the like. */
function withoutEchoes(uses: Uses, ranked: number[], tokenCount: number): number[] {
  const isTaken = new Uint8Array(tokenCount);
  const isMostly = <T>(items: T[], test: (item: T) => unknown): boolean =>
    2 * items.filter(test).length >= items.length;
  return ranked.filter((template) => {
    const fixed = uses.of(template).map((use) => fixedWords(uses.source(use)));
    if (isMostly(fixed, (tokens) => isMostly(tokens, (token) => isTaken[token]))) return false;
    for (const tokens of fixed) for (const token of tokens) isTaken[token] = 1;
    return true;
  });
}

/** The templates whose fixed words answer a query, or all of them, the most informative first. */
export function searchPatterns(bank: Bank, query: SearchQuery = {}): PatternResult {
  return bank.inspect((snapshot, store) => {
    const { corpus, setup } = snapshot;
    const { side, finder, examples } = concordance(bank, snapshot, query);
    const sentences = examples.filter((example) => corpus.kinds[example] === EXAMPLE).reverse();
    const step = Math.ceil(sentences.length / MAX_EXAMINED);
    const examined = sentences.filter((_, index) => index % step === 0);
    const uses = new Uses(corpus, side, examined);
    const merits = new Map<number, number>();
    uses.counts.forEach((count, template) => {
      if (count < 2 || count < LEAST_SHARE * uses.sourceCounts[template]) return;
      if (!finder.isOpen && !showsHit(finder, uses.source(uses.last[template]))) return;
      const merit = meritOf(snapshot, side, uses, template);
      if (merit > 0) merits.set(template, merit);
    });
    const ranked = [...merits].sort((a, b) => b[1] - a[1]).map(([template]) => template);
    const distinct = withoutEchoes(uses, ranked, corpus.sides[side].tokenCount);
    const templates = pageOf(distinct, query).map((template): Template => {
      const fillings = fillingsOf(uses, template);
      const [source, target] = [uses.source(uses.last[template]), uses.target(uses.last[template])];
      return {
        source: templateText(source),
        target: templateText(target),
        written: [templateText(source, WRITTEN_SLOTS), templateText(target, WRITTEN_SLOTS)],
        count: uses.counts[template],
        sourceCount: uses.sourceCounts[template],
        variety: fillings.length,
        fillers: fillings.slice(0, MAX_FILLERS).map(([use, ...others]) => ({
          source: fillerTexts(uses.source(use)),
          target: fillerTexts(uses.target(use)),
          count: 1 + others.length,
          example: store.idAt(corpus.rows[uses.example(use)]),
        })),
      };
    });
    const lang = setup.langs[side];
    return { lang, sentences: sentences.length, examined: examined.length, total: distinct.length, templates };
  });
}
