/** A stretch of a page and the figures on it, which a browser can redraw, replay and export. */
import type { LinkedPair } from '../../tree/example.js';
import type { Reply } from '../../tree/reply.js';
import type { Display, Figure } from '../draw/figure.js';
import { inlineSvg } from '../draw/svg.js';
import { html, type Markup } from '../markup.js';

export interface Replay {
  steps: number;
  /** The figure after so many steps, what the last of them did, and which graft it was. */
  after(steps: number): { figure: Figure; caption: Markup; graft?: number | null };
}

export interface Exhibit {
  /** Part of an exported file's name. */
  name: string;
  figure: Figure;
  replay?: Replay;
  /** What to export as a graph. */
  graph?: LinkedPair | Reply;
}

function replayControls(replay: Replay): Markup {
  return html`<div class="replay"><div class="controls">
<button type="button" data-step="-1" aria-label="Previous step">‹</button>
<input type="range" min="0" max="${replay.steps}" value="${replay.steps}" aria-label="Steps of grafting applied">
<button type="button" data-step="1" aria-label="Next step">›</button></div>
<output>Step through the grafts</output></div>`;
}

export class Sheet {
  /** A figure's `data-exhibit` is its index here. */
  readonly exhibits: Exhibit[] = [];

  constructor(readonly display: Display) {}

  show(exhibit: Exhibit): Markup {
    const button = (format: string, name: string): Markup =>
      html`<button type="button" data-export="${format}" aria-label="Save as ${name}: ${exhibit.figure.title}">${name}</button>`;
    const buttons = [button('svg', 'SVG'), button('tex', 'LaTeX'), exhibit.graph && button('json', 'Graph')];
    return html`<figure data-exhibit="${this.exhibits.push(exhibit) - 1}">
<div class="canvas">${inlineSvg(exhibit.figure, this.display)}</div>
<div class="tools">${exhibit.replay && replayControls(exhibit.replay)}<div class="exports controls">Save ${buttons}</div></div>
</figure>`;
  }
}

/** Makes a sheet's markup, showing each figure through the sheet. */
export type View = (sheet: Sheet) => Markup;
