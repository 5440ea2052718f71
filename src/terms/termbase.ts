/** A bank's glossary, seen from one of its languages: which terms a sentence has, and what they may be translated as. */
import { append } from '../base/maps.js';
import type { Corpus } from '../corpus/corpus.js';
import { Category } from '../corpus/grammar.js';
import { FORM, type Side } from '../corpus/side.js';
import type { Language } from '../language/language.js';
import { otherSide, type SideIndex, type TermStatus } from '../tree/example.js';
import type { Token, Word } from '../tree/sentence.js';
import { type Run, Spelling, stemOf, termForm, Wording } from './wording.js';

export interface Term {
  /** Its index in the corpus. */
  example: number;
  status: TermStatus;
  source: Wording;
  target: Wording;
}

/** Some words of a sentence that the termbase has. Each list has the term that counts most first. */
export interface Occurrence extends Run {
  /** The translation to use, unless all are only admitted or forbidden. */
  binding: Term | undefined;
  allowed: Term[];
  forbidden: Term[];
}

/** Terms are filed under at most this many of their first letters. */
const KEY_LENGTH = 6;
const CAPITAL = /\p{Lu}/u;
const INNER_CAPITAL = /\p{L}\p{Lu}/u;
const INITIAL_CAPITAL = /^\p{Lu}/u;

function textOf(side: Side, example: number): string {
  const forms = side
    .nodes(example)
    .map(({ form }, word) => form + ' '.repeat(side.spaced[side.starts[example] + word]));
  return forms.join('').trim();
}

/** The terms of one side, by how they begin. They are read only when a sentence may have them. */
class Headwords {
  /** Whether capitals are the exception, so that one marks a name. */
  readonly isLowerCase: boolean;
  private readonly byKey = new Map<string, number[]>();

  constructor(side: Side, examples: Iterable<number>, { spaced }: Language) {
    let lead = 0;
    for (const example of examples) {
      const form = termForm(side.text(side.starts[example], FORM));
      lead += INITIAL_CAPITAL.test(form) ? -1 : 1;
      const [first] = form.toLowerCase().split('-');
      const key = (spaced ? stemOf(first) : first.slice(0, -2) || first.slice(0, 1)).slice(0, KEY_LENGTH);
      append(this.byKey, key, example);
    }
    this.isLowerCase = lead > 0;
  }

  /** Those that may start at a word. */
  at({ text, starts, nodes }: Spelling, word: number): Set<number> {
    const written = text.slice(starts[word], starts[word] + KEY_LENGTH);
    const found = new Set<number>();
    for (const opening of new Set([
      written,
      nodes[word].lemma.toLowerCase(),
      written.normalize('NFD').replace('\u0308', ''),
    ]))
      for (let length = Math.min(opening.length, KEY_LENGTH); length > 0; length--)
        for (const example of this.byKey.get(opening.slice(0, length)) ?? []) found.add(example);
    return found;
  }
}

export class Termbase {
  private readonly headwords: (Headwords | undefined)[] = [];
  private readonly terms = new Map<number, Term>();

  /** `statuses` has every term, by its index in the corpus. `languages` are the source's and the target's. */
  constructor(
    private readonly corpus: Corpus,
    private readonly statuses: ReadonlyMap<number, TermStatus>,
    private readonly from: SideIndex,
    readonly languages: readonly Language[],
  ) {}

  get isEmpty(): boolean {
    return !this.statuses.size;
  }

  /** Whether an example is a term that stands only for words with its very capitals, as `Windows` does. */
  isName(example: number): boolean {
    return this.statuses.has(example) && this.term(example).source.isName;
  }

  /** The terms of a sentence, in order. One gives way to a longer one that overlaps it. */
  find(nodes: readonly Token[], isLive: (example: number) => boolean): Occurrence[] {
    if (this.isEmpty) return [];
    const sentence = new Spelling(nodes, this.languages[0]);
    const all = nodes.flatMap((_, start) => this.occurrencesAt(sentence, start, isLive));
    const isTaken = nodes.map(() => false);
    const kept = all
      .sort((a, b) => b.end - b.start - (a.end - a.start))
      .filter(({ start, end, allowed }) => {
        if (isTaken.slice(start, end).includes(true)) return false;
        if (allowed.length) isTaken.fill(true, start, end);
        return true;
      });
    return kept.sort((a, b) => a.start - b.start);
  }

  private occurrencesAt(sentence: Spelling, start: number, isLive: (example: number) => boolean): Occurrence[] {
    const byEnd = new Map<number, Term[]>();
    for (const example of this.headwordsOf(0).at(sentence, start)) {
      const term = this.term(example);
      const run = (term.status === 'forbidden' || isLive(example)) && term.source.runAt(sentence, start);
      if (run && this.fits(term, sentence, run)) append(byEnd, run.end, term);
    }
    return Array.from(byEnd, ([end, terms]) => {
      const written = sentence.forms.slice(start, end).join('');
      // `Settings` before `setting`, and `Apple` before `apple`; then the newest.
      const closeness = ({ source }: Term): number =>
        2 * Number(source.nodes.map(({ form }) => form.toLowerCase()).join('') === written.toLowerCase()) +
        Number(source.hasCaseOf(written) && (start > 0 || source.isName));
      terms.sort((a, b) => closeness(b) - closeness(a) || b.example - a.example);
      const allowed = terms.filter(({ status }) => status !== 'forbidden');
      const forbidden = terms.filter(
        ({ status, target }) => status === 'forbidden' && (allowed.length > 0 || !this.isAllowedElsewhere(target)),
      );
      return { start, end, binding: allowed.find(({ status }) => status !== 'admitted'), allowed, forbidden };
    });
  }

  /** A single word must have the term's word class and, where that tells a name, its capital. */
  private fits({ source, target }: Term, sentence: Spelling, { start, end }: Run): boolean {
    if (end - start > 1) return true;
    const lacksCapital = INITIAL_CAPITAL.test(source.text) && !INITIAL_CAPITAL.test(sentence.forms[start]);
    if (lacksCapital && this.headwordsOf(0).isLowerCase) return false;
    const [own, { grammar }] = this.languages;
    if (!grammar || !own.grammar || !own.spaced || source.isName) return true;
    const head = (target.nodes as Word[]).find((word) => !word.head) as Word;
    const categories =
      target.nodes.length === 1 ? grammar.categories(head) : [head.upos === 'VERB' ? Category.Verb : Category.Noun];
    return categories.some((category) => (category === Category.Verb) === (sentence.nodes[start].upos === 'VERB'));
  }

  /**
   * A forbidden pair does not say which of its words is the bad one. Where only the translation is in good standing,
   * it is the source: `server` may still translate a forbidden サーバ.
   */
  private isAllowedElsewhere({ text, nodes }: Wording): boolean {
    return [...this.headwordsOf(1).at(new Spelling(nodes, this.languages[1]), 0)]
      .map((example) => this.term(example))
      .some(({ status, target }) => status !== 'forbidden' && target.text === text);
  }

  /** `role` is 0 for the source. */
  private sideOf(role: number): Side {
    return this.corpus.sides[role ? otherSide(this.from) : this.from];
  }

  private headwordsOf(role: number): Headwords {
    this.headwords[role] ??= new Headwords(this.sideOf(role), this.statuses.keys(), this.languages[role]);
    return this.headwords[role];
  }

  private term(example: number): Term {
    const known = this.terms.get(example);
    if (known) return known;
    const texts = this.languages.map((_, role) => textOf(this.sideOf(role), example));
    const isKept = texts[0] === texts[1];
    const [source, target] = texts.map((text, role) => {
      const isName = isKept ? CAPITAL.test(text) : INNER_CAPITAL.test(text) && !text.includes(' ');
      return new Wording(text, this.sideOf(role).nodes(example), this.languages[role], isName);
    });
    const term = { example, status: this.statuses.get(example) as TermStatus, source, target };
    this.terms.set(example, term);
    return term;
  }
}
