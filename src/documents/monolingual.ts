/** Translating a document in one language: each segment's translation takes its place. */

import { tally } from '../base/maps.js';
import { type Edit, spliced } from '../base/strings.js';
import { occurrences } from '../formats/text.js';
import type { Span } from '../language/placeholders.js';
import { carriedFaults, reasonToRefuse } from './check/carried.js';
import type { Document, Extraction, Left, Segment, Suggestions } from './document.js';
import type { Code, Part, Passage } from './pieces.js';
import { NOT_WRITABLE, reasonToLeave } from './reasons.js';
import { segmented } from './segmenting.js';
import { isWritable, type SourceText } from './source-text.js';
import { type Tagged, tagged } from './tagged.js';

/** What a reader makes of a text. */
export interface Outline {
  passages: Passage[];
  /** What changes with the language, whatever is translated. */
  edits?: Edit[];
}

interface Unit extends Span, Tagged {
  passage: Passage;
}

/** The segments of one text, and the edits that translate them. */
export class Translatable {
  readonly segments: Segment[] = [];
  readonly left: Left = new Map();
  private readonly units: Unit[] = [];
  private readonly fixed: Edit[];

  constructor(
    private readonly text: string,
    { passages, edits = [] }: Outline,
    private readonly encoding = 'utf-8',
  ) {
    this.fixed = edits;
    for (const passage of passages) {
      for (const pieces of segmented(passage.pieces)) {
        const found = tagged(pieces, passage.isFlowed);
        const reason = found && reasonToLeave(found.text);
        if (reason) tally(this.left, reason);
        else if (found)
          this.units.push({ ...found, passage, start: pieces[0].start, end: pieces[pieces.length - 1].end });
      }
    }
    let [line, counted] = [1, 0];
    for (const unit of this.units.sort((a, b) => a.start - b.start)) {
      line += occurrences(text.slice(counted, unit.start), '\n');
      counted = unit.start;
      this.segments.push({ text: unit.text, plain: unit.plain, context: unit.passage.context, line });
    }
  }

  /** The edits are in order. A segment whose translation is refused stays as it is. */
  translate(suggestions: Suggestions): { edits: Edit[]; filled: number; left: Left } {
    const result = { edits: [] as Edit[], filled: 0, left: new Map(this.left) };
    const { edits, left } = result;
    const jobs = this.units.map((unit, index) => ({ ...unit, translation: suggestions[index]?.translation.trim() }));
    // What lies inside a code, such as a text box, ends sooner, and so is ready when that code is moved.
    for (const job of [...this.fixed.map((edit) => ({ edit, end: edit.end })), ...jobs].sort((a, b) => a.end - b.end)) {
      if ('edit' in job) edits.push(job.edit);
      else if (job.translation) {
        const reason =
          reasonToRefuse(carriedFaults(job.text, job.translation)) ?? this.replace(job, job.translation, edits);
        if (reason) tally(left, reason);
        else result.filled++;
      }
    }
    return result;
  }

  /** Adds a segment's edit, which takes in those inside it, or returns why it cannot. */
  private replace({ start, end, passage, restore }: Unit, translation: string, edits: Edit[]): string | undefined {
    const firstInner = edits.findLastIndex((edit) => edit.start < start) + 1;
    const inner = edits.slice(firstInner);
    const withMarkup = (code: Code): Part => {
      const own = inner.filter((edit) => code.start <= edit.start && edit.end <= code.end);
      return { ...code, markup: code.markup ?? spliced(this.text, own, code.start, code.end) };
    };
    const text = passage.write(
      restore(translation).map((item) => (typeof item === 'string' ? item : withMarkup(item))),
    );
    if (!isWritable(text, this.encoding)) return NOT_WRITABLE;
    edits.splice(firstInner, Infinity, { start, end, text });
    return undefined;
  }
}

/** A document that is one text. */
export function monolingual(
  source: SourceText,
  outline: (to: string, from?: string) => Outline,
  sourceLang?: string,
): Document {
  const extract: Document['extract'] = async (to, { from } = {}): Promise<Extraction> => {
    const translatable = new Translatable(source.text, outline(to, from), source.file.encoding);
    const fill: Extraction['fill'] = (suggestions) => {
      const { edits, ...counts } = translatable.translate(suggestions);
      return { ...counts, bytes: source.edited(edits) };
    };
    return { segments: translatable.segments, left: translatable.left, fill };
  };
  return { isBilingual: false, sourceLang, extract };
}
