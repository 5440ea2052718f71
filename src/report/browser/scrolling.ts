/** Keeps what the reader is looking at on the screen. */
import { find } from './dom.js';

/** What a reader keeps a place by. Rows of the summary are left out, since they scroll in a box of their own. */
const LANDMARKS = 'main :is(h1, h2, h3, h4, p, summary, .word, [data-sheet] tr)';
/** Pixels kept between a word and the edge of its figure. */
const EDGE = 24;

const boxOf = (element: Element): DOMRect => element.getBoundingClientRect();

/** Notes where an element is, and returns a function that says how far it has moved. Redrawing replaces a word. */
function tracking(element: Element, edge: 'top' | 'left'): () => number {
  const canvas = element.closest('.canvas');
  const words = (): Element[] => [...(canvas?.querySelectorAll('.word') ?? [])];
  const [index, start] = [words().indexOf(element), boxOf(element)[edge]];
  return () => boxOf(words()[index] ?? element)[edge] - start;
}

/** Makes a change, after which the topmost thing in view, and the leftmost word of each scrolled figure, stand where they did. */
export function keepingPlace(change: () => void): void {
  const top = Math.max(0, boxOf(find(document, 'nav')).bottom);
  const first = [...document.querySelectorAll(LANDMARKS)].find(
    (mark) => boxOf(mark).top >= top && mark.checkVisibility(),
  );
  const movedDown = first && tracking(first, 'top');
  const scrolled = [...document.querySelectorAll('.canvas')].flatMap((canvas) => {
    const word =
      canvas.scrollLeft > 0 &&
      [...canvas.querySelectorAll('.word')].find((word) => boxOf(word).left >= boxOf(canvas).left);
    return word ? { canvas, movedRight: tracking(word, 'left') } : [];
  });
  change();
  for (const { canvas, movedRight } of scrolled) canvas.scrollLeft += movedRight();
  if (movedDown) scrollBy(0, movedDown());
}

/** Scrolls a figure sideways to some words: those of the first selector whose words fit, or else the last one's first word. */
export function showWords(canvas: Element, ...selectors: string[]): void {
  const view = boxOf(canvas);
  const choices = selectors.map((selector) => [...canvas.querySelectorAll(selector)].map(boxOf));
  const spans = [...choices, choices[choices.length - 1].slice(0, 1)].map((boxes) => ({
    left: Math.min(...boxes.map(({ left }) => left)) - EDGE,
    right: Math.max(...boxes.map(({ right }) => right)) + EDGE,
  }));
  const span = spans.find(({ left, right }) => right - left <= view.width) ?? spans[spans.length - 1];
  if (span.left < view.left || span.right > view.right)
    canvas.scrollLeft += (span.left + span.right - view.left - view.right) / 2;
}
