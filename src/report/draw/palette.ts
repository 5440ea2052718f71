/** The colours and type of figures. */

/** Okabe and Ito's palette, which readers with any common colour blindness can tell apart. Its yellow is darkened. */
export const HUES = {
  blue: '#0b7fc4',
  orange: '#e69f00',
  green: '#009e73',
  purple: '#cc79a7',
  sky: '#56b4e9',
  red: '#d55e00',
  yellow: '#bdb000',
} as const;
export type Hue = keyof typeof HUES;

/** The hue of the nth example or series. Hues repeat, so each also has a letter or a shape. */
export function hueAt(index: number): Hue {
  const hues = Object.keys(HUES) as Hue[];
  return hues[index % hues.length];
}

/** By the role of a label. */
export const FONT_SIZE = { form: 16, upos: 11, note: 11, relation: 11.5, reading: 10.5, caption: 12, unit: 10 };
export const MUTED_LABELS = ['upos', 'caption', 'unit'];
/** These start at their point. The others are centred on it. */
export const FLUSH_LABELS = ['caption', 'unit'];
export const STROKE = { box: 1, line: 1.15, hued: 1.7, fresh: 3 };
export const OPACITY = { box: 0.07, hued: 0.2, frame: 0.45 };
/** The lengths of a dash and of a gap. */
export const DASHES = { box: [4, 3], line: [5, 3], projection: [1, 4] };

interface Inks {
  paper: string;
  ink: string;
  muted: string;
  line: string;
}

/** For files: drawing programs do not read CSS variables. */
export const PAPER_INKS: Inks = { paper: '#ffffff', ink: '#1b2028', muted: '#566070', line: '#7d8796' };
/** For pages, which are light or dark. */
export const PAGE_INKS: Inks = { paper: 'var(--paper)', ink: 'var(--ink)', muted: 'var(--muted)', line: 'var(--line)' };

export function figureStyle({ paper, ink, muted, line }: Inks): string {
  const hues = Object.entries(HUES).map(
    ([name, colour]) => `.${name}{--hue:${colour}}
.figure .${name} .box{fill:${colour};fill-opacity:${OPACITY.hued};stroke:${colour};stroke-opacity:1}
.figure .${name} .line{stroke:${colour};stroke-width:${STROKE.hued}}
.figure .${name} .tip{fill:${colour}}`,
  );
  const sizes = Object.entries(FONT_SIZE).map(([role, size]) => `.figure .${role}{font-size:${size}px}`);
  const all = (roles: string[]): string => roles.map((role) => `.figure .${role}`).join();
  return `.figure{font-family:Arial,"Liberation Sans",Helvetica,"Hiragino Sans","Yu Gothic","Noto Sans CJK JP",sans-serif}
.figure text{fill:${ink};text-anchor:middle}
${sizes.join('\n')}
${all(MUTED_LABELS)}{fill:${muted}}
${all(FLUSH_LABELS)}{text-anchor:start}
.figure .box{fill:${line};fill-opacity:${OPACITY.box};stroke:${line};stroke-opacity:${OPACITY.frame};stroke-width:${STROKE.box}}
.figure .line{fill:none;stroke:${line};stroke-width:${STROKE.line};stroke-linejoin:round}
.figure .tip{fill:${line}}
.figure .plate{fill:${paper}}
.figure .projection{stroke:${line};stroke-dasharray:${DASHES.projection};stroke-linecap:round}
${hues.join('\n')}
.figure .dashed .line{stroke-dasharray:${DASHES.line}}
.figure .absent .form{text-decoration:line-through}
.figure .absent .box,.figure .foreign .box,.figure .pending .box{stroke-dasharray:${DASHES.box};stroke-opacity:1}
.figure .fresh .box{stroke-width:${STROKE.fresh}}
.figure .pending .box{fill-opacity:0}
.figure .pending text,.figure .arc.pending{visibility:hidden}`;
}
