/** A figure as TikZ for xelatex. It has the shapes that the screen has, a point for a pixel, and is then scaled. */
import { widthOf } from '../text.js';
import { DEFAULT_DISPLAY, type Display, type Figure } from './figure.js';
import { drawingOf } from './layout.js';
import { DASHES, FLUSH_LABELS, FONT_SIZE, HUES, MUTED_LABELS, OPACITY, PAPER_INKS, STROKE } from './palette.js';
import {
  type Drawing,
  type Group,
  type Label,
  type Path,
  type Point,
  type Rectangle,
  type Shape,
  stripsOf,
} from './shapes.js';
import { TexFonts } from './tex-fonts.js';

/** In points: the size of words, unless the figure has to shrink; the size below which it is cut; an article's line. */
const WORD_SIZE = 10;
const SMALLEST_WORDS = 6.5;
const LINE_WIDTH = 345;
const WIDEST_STRIP = (LINE_WIDTH * FONT_SIZE.form) / SMALLEST_WORDS;
/** TeX has no lengths of over 16,383 points, so a line that runs further from its strip than this is cut short. */
const REACH = 4000;
/** Text may be this much wider than the layout's estimate, before it is shrunk to fit. */
const SLACK = 1.08;
/** A quadratic curve is a cubic one whose controls lie this far towards its corner. */
const CONTROL = 2 / 3;

const MACROS = String.raw`\def\tgfit#1#2{\sbox0{#2}\ifdim\wd0>#1\resizebox{#1}{!}{\usebox0}\else\usebox0\fi}%
\def\tgstruck#1{{\sbox0{#1}\rlap{\rule[0.55ex]{\wd0}{0.6pt}}\usebox0}}%`;

const decimal = (value: number): string => String(Number(value.toFixed(2)));
const dashed = ([on, off]: readonly number[]): string => `dash pattern=on ${on}pt off ${off}pt`;
const options = (...given: (string | false | undefined)[]): string => `[${given.filter(Boolean).join(', ')}]`;

/** What a shape takes from the groups around it. */
interface Look extends Pick<Group, 'hue' | 'states'> {
  lang: string;
}

/** Writes the shapes that reach into one strip of a drawing. */
class Strip {
  constructor(
    private readonly left: number,
    private readonly width: number,
    private readonly fonts: TexFonts,
  ) {}

  picture({ top, height, shapes }: Drawing): string {
    return [
      `\\begin{tikzpicture}[x=1pt, y=-1pt, line join=round, every node/.style={inner sep=0pt, outer sep=0pt}]`,
      `\\clip ${this.at([this.left, top])} rectangle ${this.at([this.left + this.width, top + height])};`,
      ...shapes.flatMap((shape) => this.draw(shape, { lang: 'und' })),
      '\\end{tikzpicture}',
    ].join('\n');
  }

  private at([x, y]: Point): string {
    return `(${decimal(Math.max(-REACH, Math.min(REACH, x - this.left)))},${decimal(y)})`;
  }

  private meets(...xs: number[]): boolean {
    return Math.max(...xs) >= this.left && Math.min(...xs) <= this.left + this.width;
  }

  private draw(shape: Shape, look: Look): string[] {
    switch (shape.shape) {
      case 'group': {
        const { role, hue, states, attributes, shapes } = shape;
        if (role === 'arc' && states?.includes('pending')) return [];
        return shapes.flatMap((part) => this.draw(part, { hue, states, lang: attributes.lang ?? look.lang }));
      }
      case 'rectangle':
        return this.meets(shape.x, shape.x + shape.width) ? [this.rectangle(shape, look)] : [];
      case 'path':
        return this.meets(...shape.strokes.flat().map(({ to }) => to[0])) ? [this.path(shape, look)] : [];
      case 'dot':
        return this.meets(shape.x)
          ? [`\\fill[tg${look.hue ?? 'line'}] ${this.at([shape.x, shape.y])} circle[radius=${shape.radius}pt];`]
          : [];
      case 'label':
        return this.label(shape, look);
    }
  }

  private rectangle({ role, x, y, width, height, radius }: Rectangle, { hue, states = [] }: Look): string {
    const outline = `${this.at([x, y])} rectangle ${this.at([x + width, y + height])}`;
    const rounded = `rounded corners=${radius}pt`;
    if (role === 'plate') return `\\fill[tgpaper, ${rounded}] ${outline};`;
    const colour = `tg${hue ?? 'line'}`;
    const isDashed = states.some((state) => state !== 'fresh');
    // Tints stand in for transparency, which many journals refuse.
    const tint = (opacity: number): string => `${colour}!${Math.round(opacity * 100)}`;
    const style = options(
      rounded,
      `draw=${hue || isDashed ? colour : tint(OPACITY.frame)}`,
      !states.includes('pending') && `fill=${tint(hue ? OPACITY.hued : OPACITY.box)}`,
      `line width=${states.includes('fresh') ? STROKE.fresh : STROKE.box}pt`,
      isDashed && dashed(DASHES.box),
    );
    return `\\path${style} ${outline};`;
  }

  private path({ role, strokes }: Path, { hue, states = [] }: Look): string {
    const towards = (from: Point, corner: Point): string =>
      this.at([from[0] + CONTROL * (corner[0] - from[0]), from[1] + CONTROL * (corner[1] - from[1])]);
    const route = strokes.flatMap((steps) =>
      steps.map(({ to, corner }, index) => {
        if (corner)
          return `.. controls ${towards(steps[index - 1].to, corner)} and ${towards(to, corner)} .. ${this.at(to)}`;
        return index ? `-- ${this.at(to)}` : this.at(to);
      }),
    );
    const colour = `tg${hue ?? 'line'}`;
    if (role === 'tip') return `\\fill[${colour}] ${route.join(' ')} -- cycle;`;
    const style =
      role === 'projection'
        ? options(colour, `line width=${STROKE.box}pt`, 'line cap=round', dashed(DASHES.projection))
        : options(
            colour,
            `line width=${hue ? STROKE.hued : STROKE.line}pt`,
            states.includes('dashed') && dashed(DASHES.line),
          );
    return `\\draw${style} ${route.join(' ')};`;
  }

  private label({ role, x, y, text }: Label, { states = [], lang }: Look): string[] {
    const room = SLACK * widthOf(text, WORD_SIZE);
    const scale = FONT_SIZE[role] / WORD_SIZE;
    if (!room || states.includes('pending') || !this.meets(x - room * scale, x + room * scale)) return [];
    const fitted = `\\tgfit{${decimal(Math.min(room, REACH))}pt}{${this.fonts.text(text, lang)}}`;
    const style = options(
      `anchor=${FLUSH_LABELS.includes(role) ? 'base west' : 'base'}`,
      `text=${MUTED_LABELS.includes(role) ? 'tgmuted' : 'tgink'}`,
      `scale=${decimal(scale)}`,
    );
    const isStruck = role === 'form' && states.includes('absent');
    return [`\\node${style} at ${this.at([x, y])} {${isStruck ? `\\tgstruck{${fitted}}` : fitted}};`];
  }
}

/** A document whose body can be copied into a paper as it is. The figure never overruns the line. */
export function figureLatex(figure: Figure, display: Display = DEFAULT_DISPLAY): string {
  const drawing = drawingOf(figure, display);
  const fonts = new TexFonts(WORD_SIZE);
  const pictures = stripsOf(drawing.left, drawing.width, WIDEST_STRIP).map(({ left, width }) => {
    const picture = new Strip(left, width, fonts).picture(drawing);
    return `\\noindent\\tgfit{\\linewidth}{\\scalebox{${WORD_SIZE / FONT_SIZE.form}}{%\n${picture}}}\\par`;
  });
  const colours = Object.entries({ ...PAPER_INKS, ...HUES }).map(
    ([name, colour]) => `\\definecolor{tg${name}}{HTML}{${colour.slice(1).toUpperCase()}}%`,
  );
  return [
    '% Compile with xelatex. For a paper, load tikz, and copy all from \\begingroup to \\endgroup.',
    `\\documentclass[border=4pt, varwidth=${LINE_WIDTH}pt]{standalone}`,
    '\\usepackage{tikz}',
    '\\begin{document}',
    '\\begingroup',
    // Babel makes these active for some languages.
    ...[...'":;!?'].map((character) => `\\catcode\`\\${character}=12`),
    `\\sffamily\\fontsize{${WORD_SIZE}}{${WORD_SIZE}}\\selectfont`,
    ...colours,
    MACROS,
    ...fonts.definitions(),
    pictures.join('\\medskip\n'),
    '\\endgroup',
    '\\end{document}\n',
  ].join('\n');
}
