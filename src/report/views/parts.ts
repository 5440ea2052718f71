/** Small pieces that several views use. */
import { type Intervals, positionsOf } from '../../tree/intervals.js';
import { markedRuns, type Sentence, spacesAfter, type Word } from '../../tree/sentence.js';
import type { Hue } from '../draw/palette.js';
import { type Content, html, type Markup } from '../markup.js';
import { grouped, percent } from '../text.js';

/** Text in a language, which picks its glyphs and keeps its direction to itself. */
export function said(lang: string, text: Content): Markup {
  return html`<bdi lang="${lang}">${text}</bdi>`;
}

/** Some words of a sentence, spaced as in its text, with an ellipsis for each gap. `words` may spell them otherwise. */
export function excerpt(
  sentence: Sentence,
  intervals: Intervals,
  words: readonly (Word | null)[] = sentence.nodes,
): Markup {
  const spaces = spacesAfter(sentence);
  const piece = (interval: string): string =>
    positionsOf(interval)
      .map((position) => (words[position] ?? sentence.nodes[position]).form + (spaces[position] ? ' ' : ''))
      .join('')
      .trimEnd();
  return said(sentence.lang, intervals ? intervals.split('+').map(piece).join(' … ') : '∅');
}

/** A remark in small type after a text, such as its id. */
export function aside(remark: string | number | undefined): Content {
  return remark !== undefined && html` <small>(<bdi>${String(remark)}</bdi>)</small>`;
}

/** A sentence with some of its words inside an element. Neighbours share one. */
export function marked(sentence: Sentence, positions: readonly number[], tag: 'mark' | 'del' | 'ins'): Markup {
  const pieces = markedRuns(sentence, positions).map(
    ({ text, isMarked }): Content => (isMarked ? html`<${tag}>${text}</${tag}>` : text),
  );
  return said(sentence.lang, pieces);
}

/** Attributes that make an element light up words, given as intervals by tree id, when pointed at or focused. */
export function covers(words: Record<string, Intervals>): Markup {
  return html`tabindex="0" data-covers="${JSON.stringify(words)}"`;
}

export function badge(text: string, hue?: Hue): Markup {
  return html`<span class="badge ${hue}">${text}</span>`;
}

/** A share from 0 to 1, as a bar and a number. */
export function meter(share: number): Markup {
  return html`<span class="meter" style="--share:${percent(share)}"></span>${percent(share)}`;
}

export function fact(name: string, value: Content): Markup {
  return html`<div><dt>${name}</dt><dd>${value}</dd></div>`;
}

/** A heading that starts with `#` marks a column of numbers. */
export function table(headings: string[], rows: Content): Markup {
  const heading = (text: string): Markup =>
    text.startsWith('#')
      ? html`<th scope="col" class="number">${text.slice(1)}</th>`
      : html`<th scope="col">${text}</th>`;
  return html`<div class="scroll"><table><thead><tr>${headings.map(heading)}</tr></thead><tbody>${rows}</tbody></table></div>`;
}

/** A count that lists the sentences of its group. */
export function groupButton(group: string, name: string, count: number): Markup {
  const label = `${name}: ${grouped(count)}`;
  return html`<button type="button" data-group="${group}" aria-label="${label}" title="${label}">${grouped(count)}</button>`;
}

export function numberCell(content: Content): Markup {
  return html`<td class="number">${content}</td>`;
}
