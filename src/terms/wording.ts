/** Finds a term in a sentence, however it is inflected, capitalised, hyphenated or marked up. */

import { normalised } from '../language/describe.js';
import type { Language } from '../language/language.js';
import { opaqueKind } from '../language/placeholders.js';
import { plainForm } from '../text/spelling.js';
import type { Token } from '../tree/sentence.js';

/** The words from `start` up to `end`. */
export interface Run {
  start: number;
  end: number;
}

export const isWithin = ({ start, end }: Run, word: number): boolean => word >= start && word < end;

const HYPHEN = /[-‐‑・]/g;
const LONE_HYPHEN = / ?- ?/g;
const SPECIAL = /[\\^$.*+?()[\]{}|]/g;
/** Without a grammar, a word of this length may change its end, and one of `SHORTEST_STEM` may add an ending. */
const [SHORTEST_CHANGED, SHORTEST_STEM] = [5, 3];
const ENDING = /(?:[aeiouyäöаеиоыяйь]{1,2}|[aei][nr]|(?<=e[lr])n|ть)$/;
/** In letters. A doubt counts for the translation: an ending may be longer where a term is wanted than where it binds. */
const LONGEST_ENDING = { strict: 2, lenient: 6 };
const UMLAUT = /[aou](?=u?[^aeiou]*$)/;

/** A word as terms are compared, but for its case. */
export const termForm = (form: string): string =>
  /^(?:open|close|accelerator)$/.test(opaqueKind(form) ?? '') ? '' : normalised(plainForm(form)).replace(HYPHEN, '-');

const escaped = (text: string): string => text.replace(SPECIAL, '\\$&').replace(LONE_HYPHEN, '[- ]{0,3}');

/** What every regular form of a word begins with. */
export function stemOf(word: string): string {
  return word.length < SHORTEST_CHANGED ? word : word.replace(ENDING, '');
}

/** A sentence as one string in lower case, and where its words are in that. */
export class Spelling {
  readonly text: string = '';
  readonly forms: string[];
  /** By word: its offset. */
  readonly starts: number[] = [];
  /** By offset: how many words have ended there. */
  readonly ends = new Map<number, number>();

  constructor(
    readonly nodes: readonly Token[],
    { spaced }: Language,
  ) {
    this.forms = nodes.map(({ form }) => termForm(form));
    for (const [word, form] of this.forms.entries()) {
      if (spaced && form && this.text) this.text += ' ';
      this.starts.push(this.text.length);
      this.text += form.toLowerCase();
      if (form) this.ends.set(this.text.length, word + 1);
    }
  }
}

/** One side of a term. */
export class Wording {
  private readonly forms: string[];
  private strict: RegExp | undefined;
  private lenient: RegExp | undefined;

  /** A name neither inflects nor changes its case. */
  constructor(
    readonly text: string,
    readonly nodes: readonly Token[],
    private readonly language: Language,
    readonly isName: boolean,
  ) {
    this.forms = nodes.map(({ form }) => termForm(form));
  }

  /** The whole words that spell it from a word on, if they do. */
  runAt(sentence: Spelling, start: number): Run | undefined {
    this.strict ??= new RegExp(this.pattern(LONGEST_ENDING.strict) + (this.language.spaced ? '(?![^ ])' : ''), 'y');
    this.strict.lastIndex = sentence.starts[start];
    const end = sentence.forms[start] && this.strict.test(sentence.text) && sentence.ends.get(this.strict.lastIndex);
    if (!end) return undefined;
    const found = sentence.forms.slice(start, end).join('');
    return !this.isName || found === found.toUpperCase() || this.hasCaseOf(found) ? { start, end } : undefined;
  }

  runsIn(sentence: Spelling): Run[] {
    return this.isIn(sentence) ? sentence.forms.flatMap((_, start) => this.runAt(sentence, start) ?? []) : [];
  }

  /** Whether a sentence has it at all, be it inside a compound. */
  isIn(sentence: Spelling): boolean {
    const { spaced, compounds, grammar } = this.language;
    if (this.isName) return sentence.forms.join('').includes(this.forms.join(''));
    const [before, after] = spaced && !compounds ? ['(?<![^- ])', '(?![^- ])'] : ['', ''];
    this.lenient ??= new RegExp(before + this.pattern(LONGEST_ENDING.lenient) + (grammar ? after : ''));
    return this.lenient.test(sentence.text);
  }

  /** Whether a text begins with its very letters. */
  hasCaseOf(text: string): boolean {
    return text.startsWith(this.forms.join(''));
  }

  private pattern(longestEnding: number): string {
    const { spaced, grammar } = this.language;
    const words = this.forms.map((written, position) => {
      const form = written.toLowerCase();
      if (this.isName || !form) return escaped(form);
      if (grammar) {
        const forms = [form, ...grammar.forms(this.nodes, position)].map(termForm);
        const longestFirst = [...new Set(forms)].sort((a, b) => b.length - a.length);
        return `(?:${longestFirst.map((each) => escaped(each.toLowerCase())).join('|')})`;
      }
      if (!spaced || form.length < SHORTEST_STEM) return escaped(form);
      const stem = stemOf(form);
      const varied = escaped(stem).replace(UMLAUT, (vowel) => `[${vowel}${`${vowel}\u0308`.normalize()}]`);
      // A short word and two letters more is as a rule another word.
      const isShort = form.length < SHORTEST_CHANGED && longestEnding === LONGEST_ENDING.strict;
      return `(?:${escaped(form)}|${varied})[^- ]{0,${isShort ? 1 : longestEnding}}`;
    });
    const jointAt = (position: number): string =>
      !position || this.forms[position] === '-' || this.forms[position - 1] === '-' ? '' : spaced ? '[- ]{1,3}' : '-?';
    return words.map((word, position) => jointAt(position) + word).join('');
  }
}
