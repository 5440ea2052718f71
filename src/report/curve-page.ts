/** Quality against the size of the bank, as a page. */
import { hueAt } from './draw/palette.js';
import { labelSvg } from './draw/svg.js';
import { html, type Markup } from './markup.js';
import { page } from './page.js';
import { grouped } from './text.js';
import { numberCell, table } from './views/parts.js';

export interface CurvePoint {
  /** Examples in the bank. */
  size: number;
  bleu: number;
  chrf: number;
  /** A confidence interval of BLEU. */
  low?: number;
  high?: number;
  /** How many of the test sentences the bank holds. */
  stored?: number;
}

export interface CurveSeries {
  name: string;
  points: CurvePoint[];
}

const CHART = { width: 540, height: 350, left: 46, right: 510, top: 14, bottom: 298, inset: 18, labelRoom: 52 };
const GRID_LINES = 5;
/** Around the origin: circle, square, triangle, diamond, inverted triangle, cross. */
const MARKERS = [
  'm-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0',
  'm-4-4h8v8h-8z',
  'm0-5.5 5 9.5h-10z',
  'm0-5.5 5.5 5.5-5.5 5.5-5.5-5.5z',
  'm0 5.5 5-9.5h-10z',
  'm-1.5-5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5z',
];

function marker(series: number, x: number, y: number): Markup {
  return html`<path class="tip" d="M${x} ${y}${MARKERS[series % MARKERS.length]}"/>`;
}

/** Banks grow by factors, so sizes are on a logarithmic scale. */
function sizeAxis(points: CurvePoint[]): { xOf(size: number): number; labels: Markup[] } {
  const sizes = [...new Set(points.map(({ size }) => size))].sort((a, b) => a - b);
  const log = (size: number): number => Math.log(Math.max(1, size));
  const range = log(sizes[sizes.length - 1]) - log(sizes[0]);
  const start = CHART.left + CHART.inset;
  const xOf = (size: number): number =>
    start + (range ? (log(size) - log(sizes[0])) / range : 0.5) * (CHART.right - CHART.inset - start);
  const named: number[] = [];
  for (const size of sizes.toReversed())
    if (!named.length || xOf(named[0]) - xOf(size) >= CHART.labelRoom) named.unshift(size);
  return { xOf, labels: named.map((size) => labelSvg('upos', xOf(size), CHART.bottom + 18, grouped(size))) };
}

function chart(series: readonly CurveSeries[], metric: 'bleu' | 'chrf', name: string): Markup {
  const all = series.flatMap(({ points }) => points);
  const banded = (point: CurvePoint): point is CurvePoint & { low: number; high: number } =>
    metric === 'bleu' && point.low !== undefined && point.high !== undefined;
  const highest = Math.max(1, ...all.map((point) => Math.max(point[metric], banded(point) ? point.high : 0)));
  const step = [1, 2, 5, 10].find((candidate) => candidate * GRID_LINES >= highest) ?? 20;
  const steps = Math.ceil(highest / step);
  const yOf = (score: number): number => CHART.bottom - (score / (steps * step)) * (CHART.bottom - CHART.top);
  const { xOf, labels } = sizeAxis(all);
  const grid = Array.from({ length: steps + 1 }, (_, index) => {
    const y = yOf(index * step);
    return html`<path class="grid" d="M${CHART.left} ${y}H${CHART.right}"/>${labelSvg('upos', CHART.left - 16, y + 4, String(index * step))}`;
  });
  const curves = series.map(({ name, points }, index) => {
    const sorted = points.toSorted((a, b) => a.size - b.size);
    const at = (size: number, score: number): Markup => html`${xOf(size)},${yOf(score)} `;
    const band = sorted.filter(banded);
    const outline = [
      band.map(({ size, high }) => at(size, high)),
      band.toReversed().map(({ size, low }) => at(size, low)),
    ];
    return html`<g class="${hueAt(index)}"><title>${name}</title><polygon class="tip band" points="${outline}"/>
<polyline class="line" points="${sorted.map((point) => at(point.size, point[metric]))}"/>
${sorted.map((point) => marker(index, xOf(point.size), yOf(point[metric])))}</g>`;
  });
  const axis = labelSvg(
    'relation',
    (CHART.left + CHART.right) / 2,
    CHART.bottom + 40,
    'Examples in the bank (logarithmic scale)',
  );
  return html`<div><h3>${name}</h3><svg class="figure chart" viewBox="0 0 ${CHART.width} ${CHART.height}" role="img" aria-label="${name} by bank size">${grid}${labels}${axis}${curves}</svg></div>`;
}

/** `notes` say what was tested. */
export function learningCurvePage(
  series: readonly CurveSeries[],
  title: string,
  notes: readonly string[] = [],
): string {
  const key = (index: number): Markup =>
    html`<svg class="figure" width="34" height="14" aria-hidden="true"><g class="${hueAt(index)}"><path class="line" d="M0 7H28"/>${marker(index, 14, 7)}</g></svg>${series[index].name}`;
  const rows = series.flatMap(({ points }, index) =>
    points.map(({ size, bleu, chrf, low, high, stored }) => {
      const interval = low !== undefined && high !== undefined && `${low.toFixed(1)} to ${high.toFixed(1)}`;
      return html`<tr><td>${key(index)}</td>${[grouped(size), stored !== undefined && grouped(stored), bleu.toFixed(1), interval, chrf.toFixed(1)].map(numberCell)}</tr>`;
    }),
  );
  const body = html`<main><h1>${title}</h1><p>${notes.join(' ')}</p><p class="legend">${series.map((_, index) => html`<span>${key(index)}</span>`)}</p>
<section class="columns">${chart(series, 'bleu', 'BLEU')}${chart(series, 'chrf', 'chrF')}</section>
${table(['Series', '#Examples', '#Tests in the bank', '#BLEU', '#Interval (shaded)', '#chrF'], rows)}</main>`;
  return page(title, body);
}
