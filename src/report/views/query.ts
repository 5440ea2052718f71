/** A query's matches as highlighted trees, and its counts as tables whose cells open their matches. */
import { tally } from '../../base/maps.js';
import type { QueryMatch, QueryResult } from '../../curation/query.js';
import { rankedGroups, valuesOf } from '../../query/groups.js';
import { PARTS, type SideName } from '../../tree/example.js';
import type { Figure } from '../draw/figure.js';
import { type Hue, hueAt } from '../draw/palette.js';
import { type Content, html, type Markup } from '../markup.js';
import { counted, grouped, percent } from '../text.js';
import { pairFigure, provenance } from './pairs.js';
import { groupButton, marked, numberCell, table } from './parts.js';
import type { Sheet } from './sheet.js';

/** A table shows this many of the commonest groups, or of the rows and of the columns. */
const MAX_GROUPS = 500;
const MAX_HEADINGS = 60;

export function positionsIn({ words }: QueryMatch, side: SideName): number[] {
  return Object.values(words).flatMap((word) => (word.side === side ? [word.position] : []));
}

export function matchedText(match: QueryMatch, side: SideName): Markup {
  return marked(match.example[side], positionsIn(match, side), 'mark');
}

export function totalText({ total, examples }: QueryResult): string {
  return `${grouped(total)} ${total === 1 ? 'match' : 'matches'} in ${counted(examples, 'example')}`;
}

/** Each word of the match has its name and a colour, and so have the arcs and links between them. */
export function queryMatchFigure(match: QueryMatch): Figure {
  const { trees, links } = pairFigure(match.example);
  const named = Object.entries(match.words);
  for (const [index, side] of PARTS.entries()) {
    const positions = positionsIn(match, side);
    trees[index].brackets = undefined;
    for (const [position, word] of trees[index].words.entries()) {
      const own = named.filter(([, place]) => place.side === side && place.position === position);
      word.notes = own.length ? [own.map(([name]) => name).join(' ')] : [];
      if (!own.length) continue;
      word.hue = hueAt(named.indexOf(own[0]));
      word.states = ['fresh'];
      if (positions.includes(word.head - 1)) word.arcHue = word.hue;
    }
  }
  const hueOf = (index: number, positions: number[]): Hue | undefined =>
    positions.map((at) => trees[index].words[at].hue).find(Boolean);
  for (const link of links) link.hue = hueOf(1, link.lower) && hueOf(0, link.upper);
  return { title: 'A match in its linked trees', trees, links };
}

export function queryMatchView(match: QueryMatch, sheet: Sheet, number: number, controls?: Content): Markup {
  const { example, group } = match;
  const about = [group !== undefined && valuesOf(group).join(', '), provenance(example)].filter(Boolean).join(' · ');
  return html`<header><p class="eyebrow">Match ${grouped(number)} <span>${about}</span> ${controls}</p>
${PARTS.map((side) => html`<p class="matched">${matchedText(match, side)}</p>`)}</header>
${sheet.show({ name: 'match', figure: queryMatchFigure(match), graph: example })}`;
}

/** The value of `data-group` for a group's count, if it can be opened. */
export type Opener = (group: string) => string | undefined;

function countCell(group: string, count: number, open: Opener): Content {
  const name = open(group);
  return name === undefined ? grouped(count) : groupButton(name, valuesOf(group).join(', '), count);
}

const leftOff = (count: number, noun: string): Content =>
  count > 0 && html`<p class="muted">Not shown: the ${counted(count, `rarest ${noun}`)}.</p>`;

/** A cell's shade is its share of its row. */
function crossTable(groups: Map<string, number>, corner: string, open: Opener): Markup {
  const sums = [new Map<string, number>(), new Map<string, number>()];
  const cells = new Map<string, Map<string, string>>();
  for (const [group, count] of groups) {
    const values = valuesOf(group);
    for (const [axis, sum] of sums.entries()) tally(sum, values[axis], count);
    cells.set(values[0], (cells.get(values[0]) ?? new Map()).set(values[1], group));
  }
  const [rows, columns] = sums.map((sum) => [...sum].sort((a, b) => b[1] - a[1]).slice(0, MAX_HEADINGS));
  const line = ([row, total]: [string, number]): Markup => {
    const counts = columns.map(([column]) => {
      const group = cells.get(row)?.get(column);
      if (group === undefined) return html`<td></td>`;
      const count = groups.get(group) as number;
      return html`<td class="number" style="--share:${percent(count / total)}">${countCell(group, count, open)}</td>`;
    });
    return html`<tr><th scope="row">${row}</th><td class="number total">${grouped(total)}</td>${counts}</tr>`;
  };
  const headings = [corner, '#All', ...columns.map(([column]) => `#${column}`)];
  return html`<div class="cross">${table(headings, rows.map(line))}</div>
${leftOff(sums[0].size - rows.length, 'row')}${leftOff(sums[1].size - columns.length, 'column')}`;
}

/** Two keys make a cross table, whose axes may be given other names. */
export function groupsView({ groups, keys, total }: QueryResult, open: Opener, axes = keys): Content {
  const counts = rankedGroups(groups);
  if (!counts.length) return false;
  if (keys.length === 2) return crossTable(new Map(counts), `${axes[0]} ↓ ${axes[1]} →`, open);
  const rows = counts.slice(0, MAX_GROUPS).map(([group, count]) => {
    const values = valuesOf(group).map((value) => html`<td><bdi>${value}</bdi></td>`);
    return html`<tr>${values}${numberCell(countCell(group, count, open))}${numberCell(percent(count / total))}</tr>`;
  });
  return html`<div class="counts">${table([...keys, '#Matches', '#Share'], rows)}</div>${leftOff(counts.length - rows.length, 'group')}`;
}
