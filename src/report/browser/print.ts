/** A figure that would shrink past reading is printed in strips. */
import { stripsOf } from '../draw/shapes.js';

const STRIP_WIDTH = 1300;

function cutIntoStrips(canvas: Element): void {
  const svg = canvas.firstElementChild as SVGSVGElement;
  const { x, y, width, height } = svg.viewBox.baseVal;
  const strips = stripsOf(x, width, STRIP_WIDTH);
  if (strips.length < 2) return;
  for (const part of strips) {
    const strip = svg.cloneNode(true) as SVGSVGElement;
    strip.classList.add('strip');
    strip.setAttribute('width', String(part.width));
    strip.setAttribute('viewBox', `${part.left} ${y} ${part.width} ${height}`);
    canvas.append(strip);
  }
}

export function watchPrinting(): void {
  addEventListener('beforeprint', () => document.querySelectorAll('.canvas:not(:has(.strip))').forEach(cutIntoStrips));
  addEventListener('afterprint', () => {
    for (const strip of document.querySelectorAll('.strip')) strip.remove();
  });
}
