/** Finds words and phrases in the packed sentences of one language. */

import { InputError } from '../base/errors.js';
import { FORM, NO_STRING, type Side } from '../corpus/side.js';
import { splitAccelerator } from '../language/accelerators.js';
import { normalised } from '../language/describe.js';

const MAX_QUERY_LENGTH = 2000;
const NOWHERE = -1;
/** A space matters only between two words: `a part` is not `apart`, but `yes ,` is `yes,`. */
const IDLE_SPACE = /(?<![\p{L}\p{N}\p{M}]) | (?![\p{L}\p{N}])/gu;
const WORD_CHARACTER = /[\p{L}\p{N}\p{M}]/u;

/** Text without its case, width and menu accelerator. */
export function folded(text: string): string {
  return normalised(splitAccelerator(text).plain).toLowerCase();
}

export function checkedText(name: string, value: unknown): string {
  if (typeof value === 'string' && value.length <= MAX_QUERY_LENGTH) return value.trim();
  throw new InputError(`${name} must be text of at most ${MAX_QUERY_LENGTH} characters`, { code: 'bad_request' });
}

/** Tests strings by their ids, each only once. */
function sieve(side: Side, test: (text: string) => boolean): (id: number) => boolean {
  const [UNTESTED, PASSED, FAILED] = [0, 1, 2];
  const verdicts = new Uint8Array(side.strings.size);
  return (id) => {
    if (verdicts[id] === UNTESTED) verdicts[id] = test(side.strings.text(id)) ? PASSED : FAILED;
    return verdicts[id] === PASSED;
  };
}

export class Finder {
  /** Whether nothing was asked for, so that every sentence is found. */
  readonly isOpen: boolean;
  private readonly phrase: string;
  private readonly opensPhrase: (form: number) => boolean;
  private readonly forms = new Map<number, string>();
  /** Text is looked for as it is written: a contraction's first word has its form, and the others have none. */
  private readonly written = new Map<number, number>();

  /** `text` may be empty. All the `conditions` must hold of one token, which may be any of the phrase's. */
  constructor(
    private readonly side: Side,
    private readonly spaced: boolean,
    text: string,
    private readonly conditions: readonly ((token: number) => boolean)[],
  ) {
    this.isOpen = !text && !conditions.length;
    for (const [first, { size, form }] of side.contracted())
      for (let word = 0; word < size; word++) this.written.set(first + word, word ? NO_STRING : form);
    this.phrase = this.spelling(text);
    this.opensPhrase = sieve(side, (form) => this.openings(this.spelling(form)).length > 0);
  }

  has(sentence: number): boolean {
    if (this.isOpen) return true;
    const end = this.side.starts[sentence + 1];
    for (let token = this.side.starts[sentence]; token < end; token++) {
      if (this.hitEnd(token, end) !== NOWHERE) return true;
    }
    return false;
  }

  /** The positions of the words of every hit in a sentence, ascending. */
  positions(sentence: number): number[] {
    const [start, end] = this.side.starts.subarray(sentence, sentence + 2);
    const positions: number[] = [];
    for (let token = start, reach = start; token < end && !this.isOpen; token++) {
      reach = Math.max(reach, this.hitEnd(token, end));
      if (token < reach) positions.push(token - start);
    }
    return positions;
  }

  private spelling(text: string): string {
    const words = text.split(/\s+/).map(folded);
    return this.spaced ? words.join(' ').replace(IDLE_SPACE, '') : words.join('');
  }

  /** The end of the hit that starts at a token, if one does. */
  hitEnd(first: number, limit: number): number {
    if (!this.phrase) return this.fits(first) ? first + 1 : NOWHERE;
    if (!this.opensPhrase(this.formId(first))) return NOWHERE;
    for (const matched of this.openings(this.formOf(first))) {
      const end = this.phraseEnd(first + 1, limit, matched);
      for (let token = first; token < end; token++) if (this.fits(token)) return end;
    }
    return NOWHERE;
  }

  private fits(token: number): boolean {
    return this.conditions.every((holds) => holds(token));
  }

  /** For each way in which the phrase can start in a word, how many of its characters that word spells. */
  private openings(form: string): number[] {
    const { phrase } = this;
    if (this.spaced) return form && phrase.startsWith(form) ? [form.length] : [];
    if (form.includes(phrase)) return [phrase.length];
    const lengths: number[] = [];
    for (let length = Math.min(form.length, phrase.length); length > 0; length--) {
      if (form.endsWith(phrase.slice(0, length))) lengths.push(length);
    }
    return lengths;
  }

  /** Reads the rest of the phrase from a token on. */
  private phraseEnd(next: number, limit: number, matched: number): number {
    const { phrase, spaced } = this;
    let token = this.pastContraction(next);
    for (let offset = matched; offset < phrase.length; token = this.pastContraction(token + 1)) {
      if (token === limit) return NOWHERE;
      if (spaced && WORD_CHARACTER.test(phrase[offset - 1])) {
        const isApart = this.side.spaced[token - 1] === 1;
        if (isApart && phrase[offset] === ' ') offset++;
        else if (isApart && WORD_CHARACTER.test(phrase[offset])) return NOWHERE;
      }
      const form = this.formOf(token);
      if (!phrase.startsWith(spaced ? form : form.slice(0, phrase.length - offset), offset)) return NOWHERE;
      offset += form.length;
    }
    return token;
  }

  private pastContraction(token: number): number {
    return this.written.get(token) === NO_STRING ? this.pastContraction(token + 1) : token;
  }

  private formId(token: number): number {
    return this.written.get(token) ?? this.side.field(token, FORM);
  }

  private formOf(token: number): string {
    const id = this.formId(token);
    const form = this.forms.get(id) ?? this.spelling(this.side.strings.text(id));
    this.forms.set(id, form);
    return form;
  }
}
