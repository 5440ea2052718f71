/** A figure as SVG, which `figureStyle` styles by its classes. */
import { type Content, html, Markup } from '../markup.js';
import { DEFAULT_DISPLAY, type Display, type Figure } from './figure.js';
import { drawingOf } from './layout.js';
import { figureStyle, PAPER_INKS } from './palette.js';
import type { Drawing, Group, Path, Shape } from './shapes.js';

/** A page shrinks a wide figure to this share of its size before it scrolls. */
const LEAST_SCALE = 0.78;

function groupSvg({ role, hue, states = [], attributes, title, shapes }: Group): Markup {
  const classes = [role, hue, ...states].filter(Boolean).join(' ') || undefined;
  const written = Object.entries({ class: classes, ...attributes }).map(
    ([name, value]) => value !== undefined && html` ${name}="${value}"`,
  );
  return html`<g${written}>${title && html`<title>${title}</title>`}${shapes.map(shapeSvg)}</g>`;
}

function pathData({ strokes }: Path): Content {
  return strokes.flatMap((steps) =>
    steps.map(({ to, corner }, index) =>
      corner ? html`Q${corner[0]} ${corner[1]} ${to[0]} ${to[1]}` : html`${index ? 'L' : 'M'}${to[0]} ${to[1]}`,
    ),
  );
}

export function labelSvg(role: string, x: number, y: number, text: string): Markup {
  return html`<text class="${role}" x="${x}" y="${y}">${text}</text>`;
}

function shapeSvg(shape: Shape): Markup {
  switch (shape.shape) {
    case 'group':
      return groupSvg(shape);
    case 'rectangle':
      return html`<rect class="${shape.role}" x="${shape.x}" y="${shape.y}" width="${shape.width}" height="${shape.height}" rx="${shape.radius}"/>`;
    case 'path':
      return html`<path class="${shape.role}" d="${pathData(shape)}"/>`;
    case 'dot':
      return html`<circle class="tip" cx="${shape.x}" cy="${shape.y}" r="${shape.radius}"/>`;
    case 'label':
      return labelSvg(shape.role, shape.x, shape.y, shape.text);
  }
}

function frame({ left, top, width, height, shapes }: Drawing, attributes: Markup, head?: Markup): Markup {
  return html`<svg class="figure" width="${width}" height="${height}" viewBox="${left} ${top} ${width} ${height}" ${attributes}>${head}${shapes.map(shapeSvg)}</svg>`;
}

/** A figure for a page, which styles it. */
export function inlineSvg(figure: Figure, display: Display): Markup {
  const drawing = drawingOf(figure, display);
  return frame(
    drawing,
    html`role="group" aria-label="${figure.title}" style="--least:${drawing.width * LEAST_SCALE}px"`,
  );
}

/** A figure as an SVG file, with its own styles. */
export function figureSvg(figure: Figure, display: Display = DEFAULT_DISPLAY): string {
  const head = html`<title>${figure.title}</title><style>${new Markup(figureStyle(PAPER_INKS))}</style>`;
  return `${frame(drawingOf(figure, display), html`xmlns="http://www.w3.org/2000/svg"`, head).text}\n`;
}
