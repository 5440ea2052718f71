import { derivationGraph, pairGraph } from '../../tree/graph.js';
import type { Display } from '../draw/figure.js';
import { figureLatex } from '../draw/latex.js';
import { figureSvg } from '../draw/svg.js';
import type { Exhibit } from '../views/sheet.js';

/** A download has begun well within this many milliseconds. */
const DOWNLOAD_WAIT = 60_000;

function contentOf({ figure, graph }: Exhibit, format: string, display: Display): Blob {
  if (format === 'json' && graph) {
    const exported = ('grafts' in graph ? derivationGraph(graph) : pairGraph(graph)).export();
    return new Blob([JSON.stringify(exported, null, 1)], { type: 'application/json' });
  }
  if (format === 'tex') return new Blob([figureLatex(figure, display)], { type: 'application/x-tex' });
  return new Blob([figureSvg(figure, display)], { type: 'image/svg+xml' });
}

export function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_WAIT);
}

/** Downloads an exhibit as `svg`, `tex` or `json`. */
export function saveExhibit(exhibit: Exhibit, format: string, display: Display): void {
  download(`${exhibit.name}.${format}`, contentOf(exhibit, format, display));
}
