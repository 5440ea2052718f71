/** One request's translation: from the memory where a sentence is stored, and by the search where it is not. */

import { splitCompounds } from '../language/compounds.js';
import { languageFor } from '../language/index.js';
import { registerOf } from '../language/register.js';
import { parserFor } from '../parse/index.js';
import { confidenceOf } from '../transfer/confidence.js';
import type { Near } from '../transfer/layers/layer.js';
import { POLICIES } from '../transfer/methods.js';
import { MAX_WORDS } from '../transfer/models/training-set.js';
import type { Outcome } from '../transfer/outcome.js';
import { linksBetween } from '../transfer/output/derivation.js';
import type { Match } from '../tree/edits.js';
import { type Example, otherSide, PARTS, type SideIndex } from '../tree/example.js';
import type { Reply, TermFault } from '../tree/reply.js';
import type { Sentence } from '../tree/sentence.js';
import { NARROW, type Net } from '../treematch/example-index.js';
import { copiedPassage, dressedPassage } from './dressing.js';
import { type Item, itemsOf, joined, type Reader } from './items.js';
import { Layers, type SearchOptions } from './layers.js';
import {
  accountOfMemory,
  accountOfSearch,
  equalWords,
  exactMatch,
  facingWords,
  type Passage,
  withBanks,
} from './passage.js';
import { type Recall, recaller } from './recall.js';
import { replyOf } from './reply.js';
import type { PackedBank, Stack } from './stack.js';
import { taught } from './taught.js';
import { Terminology } from './terminology.js';

export interface SessionOptions extends Recall, SearchOptions {
  alternatives?: number;
  /** For a caller that does not read `matches`. Finding them is most of the cost of a stored sentence. */
  skipsMatches?: boolean;
}

/** The confidence in a stored translation that a newer one has replaced. */
const SUPERSEDED = 0.95;

/** A clear winner leaves the search few rivals, so a second one with this leeway looks for more alternatives. */
const LEEWAY_FOR_ALTERNATIVES = 4;

export class Session {
  private opened: Layers | undefined;
  private knownTerminology: Terminology | undefined;

  constructor(
    private readonly stack: Stack,
    private readonly from: SideIndex,
    private readonly options: SessionOptions,
  ) {}

  translate(input: string | Sentence): string {
    const { items } = itemsOf(input, this.reader());
    return joined(
      items,
      items.map((item) => (item.bare || item.copy ? this.dressed(item).text : this.textOf(item))),
      languageFor(this.to),
    );
  }

  transfer(input: string | Sentence): Reply {
    const { alternatives, explain } = this.options;
    const { source, items } = itemsOf(input, this.reader());
    const join = (translations: string[]): string => joined(items, translations, languageFor(this.to));
    const passages = items.map((item) => this.named(this.dressed(item)));
    const reply = replyOf(source, passages, { to: this.to, join, alternatives, explain });
    if (!explain) return reply;
    const cited = new Set([...reply.matches, ...reply.grafts].map(({ example }) => example));
    return { ...reply, examples: Array.from(cited, (id) => this.stack.get(id) as Example) };
  }

  parse(text: string, side = this.from): Sentence {
    const { langs } = this.snapshot.setup;
    return { ...parserFor(langs[side], this.layers.analysis(side)).parse(text), lang: langs[side] };
  }

  /** A text's stored tree, or else its parse. */
  treeOf(text: string): Sentence {
    const { recall, sourceOf } = this.reader();
    const stored = recall(text).map(sourceOf);
    return stored.find((sentence) => sentence.text === text) ?? this.parseAsTaught(text);
  }

  termFaults(source: string, target: string): TermFault[] {
    return this.terminology.faults(
      () => this.parse(source),
      () => this.parse(target, otherSide(this.from)),
    );
  }

  match(sentence: Sentence, net?: Net): Match[] {
    return sentence.nodes.length ? this.layers.matchesOf(this.layers.nearest(sentence, net)) : [];
  }

  search(sentence: Sentence, leeway?: number): Outcome {
    return this.layers.search(sentence, leeway);
  }

  private get layers(): Layers {
    this.opened ??= new Layers(this.stack, this.from, this.options);
    return this.opened;
  }

  private get terminology(): Terminology {
    this.knownTerminology ??= new Terminology(this.stack, this.from, this.options.exclude);
    return this.knownTerminology;
  }

  private get snapshot(): PackedBank {
    return this.stack.banks[0].snapshot();
  }

  private named(passage: Passage): Passage {
    const { stack } = this;
    return stack.banks.length > 1 ? withBanks(passage, (id) => stack.locate(id)?.bank.name) : passage;
  }

  private get to(): string {
    return this.snapshot.setup.langs[otherSide(this.from)];
  }

  private sourceOf(example: Example): Sentence {
    return example[PARTS[this.from]];
  }

  private targetOf(example: Example): Sentence {
    return example[PARTS[otherSide(this.from)]];
  }

  private parseAsTaught(text: string): Sentence {
    return taught(text, this.stack, this.layers, this.from, (each) => this.parse(each));
  }

  private reader(): Reader {
    const lang = this.snapshot.setup.langs[this.from];
    const language = languageFor(lang);
    return {
      lang,
      language,
      recall: recaller(this.stack, this.from, language, this.options),
      sourceOf: (example) => this.sourceOf(example),
      parse: (text) => splitCompounds(this.parseAsTaught(text), language, (lemma) => this.layers.translations(lemma)),
    };
  }

  /** The stored translation to give whole: that of the very text or, for a method that only copies, of the nearest one. */
  private memoryOf({ sentence, stored }: Item): { example: Example; neighbours?: Near[] } | undefined {
    if (stored.length)
      return this.isInStyle(stored[0]) && !this.layers.overrules(sentence, stored[0])
        ? { example: stored[0] }
        : undefined;
    const neighbours = POLICIES[this.options.method ?? 'all'].copiesNearest ? this.layers.nearest(sentence) : [];
    return neighbours[0] && { example: this.layers.exampleOf(neighbours[0]), neighbours };
  }

  /** A stored translation in another register than the one asked for serves as the nearest example instead. */
  private isInStyle(example: Example): boolean {
    const { style, method = 'all' } = this.options;
    const sides = [this.sourceOf(example), this.targetOf(example)];
    if (!style || POLICIES[method].copiesNearest || sides.some(({ nodes }) => nodes.length > MAX_WORDS)) return true;
    return (registerOf(sides[1].nodes, languageFor(this.to)) ?? style) === style;
  }

  private textOf(item: Item): string {
    const memory = this.memoryOf(item);
    const target = memory && this.targetOf(memory.example);
    if (target && (memory.neighbours || this.terminology.isKept(item.sentence, target))) return target.text;
    if (target) return this.passageOf(item).text;
    const outcome = this.search(item.sentence);
    return outcome.render(outcome.candidates[0]).text;
  }

  private dressed(item: Item): Passage {
    return item.copy
      ? copiedPassage(item, languageFor(this.to))
      : dressedPassage(this.passageOf(item), item, languageFor(this.to));
  }

  private passageOf(item: Item): Passage {
    const { sentence, stored } = item;
    const memory = this.memoryOf(item);
    if (!memory) return this.terminology.applied(sentence, this.searchedPassage(sentence));
    const { example, neighbours } = memory;
    if (!neighbours) return this.terminology.applied(sentence, this.recalledPassage(sentence, stored), example);
    const matches = this.layers.matchesOf(neighbours);
    const account = accountOfMemory(sentence, example, this.from, equalWords(sentence, this.sourceOf(example)));
    return { ...account, confidence: matches[0].similarity, matches, alternatives: [], scores: {} };
  }

  private searchedPassage(sentence: Sentence): Passage {
    const outcome = this.search(sentence);
    const [best] = outcome.candidates;
    const rendering = outcome.render(best);
    const confidence = confidenceOf(outcome, best, rendering.words);
    return {
      ...accountOfSearch(outcome, rendering, this.layers.tracerOf(outcome)),
      confidence,
      matches: this.options.skipsMatches ? [] : this.layers.matchesOf(outcome.neighbours),
      scores: this.options.explain ? outcome.scores(best) : {},
      // Last, since another search ends the outcome.
      alternatives: this.alternativesOf(outcome, [rendering.text], confidence),
    };
  }

  private recalledPassage(sentence: Sentence, stored: Example[]): Passage {
    const [example] = stored;
    const texts = [...new Set(stored.map((other) => this.targetOf(other).text))];
    const isSearchable = sentence.nodes.length <= MAX_WORDS;
    const near = isSearchable && !this.options.skipsMatches ? this.match(sentence, NARROW) : [];
    const others = near.filter((match) => match.example !== example.id);
    const found =
      isSearchable && this.options.alternatives ? this.alternativesOf(this.search(sentence), texts, SUPERSEDED) : [];
    return {
      ...accountOfMemory(sentence, example, this.from, facingWords(sentence, this.sourceOf(example))),
      confidence: 1,
      matches: [exactMatch(sentence, example, this.from), ...others].slice(0, this.layers.settings.neighbours),
      alternatives: [...texts.slice(1).map((translation) => ({ translation, confidence: SUPERSEDED })), ...found],
      scores: {},
    };
  }

  /** Candidates that read unlike `known` and each other. None is surer than one that beat it. */
  private alternativesOf(outcome: Outcome, known: string[], highest: number): Passage['alternatives'] {
    const { alternatives: wanted = 0, explain } = this.options;
    const found: Passage['alternatives'] = [];
    const seen = new Set(known);
    const takeFrom = (source: Outcome): void => {
      for (const candidate of source.candidates) {
        if (found.length === wanted) break;
        const rendering = source.render(candidate);
        if (seen.has(rendering.text)) continue;
        seen.add(rendering.text);
        const confidence = Math.min(
          found.at(-1)?.confidence ?? highest,
          confidenceOf(source, candidate, rendering.words),
        );
        const wording = { ...rendering, links: linksBetween(rendering.words) };
        found.push({
          translation: rendering.text,
          wording,
          confidence,
          scores: explain ? source.scores(candidate) : undefined,
        });
      }
    };
    takeFrom(outcome);
    if (found.length < wanted) takeFrom(this.search(outcome.problem.input.sentence, LEEWAY_FOR_ALTERNATIVES));
    return found;
  }
}
