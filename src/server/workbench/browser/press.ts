/**
 * A click needs its press and its release to fall on one element. A press also ends the editing of a field, and whatever
 * that redraws would move the element away or replace it. So nothing is redrawn during a press.
 */
import { closest } from '../../../report/browser/dom.js';

/** The page is not told of every release, so whatever else shows that the button is up counts too. */
const ENDINGS = ['mouseup', 'dragend', 'contextmenu', 'keydown', 'mousemove'];

let press: Promise<void> = Promise.resolve();

/** Resolves once the mouse button is up, and its click has been handled. */
export function released(): Promise<void> {
  return press;
}

export function watchPresses(): void {
  let release: (() => void) | undefined;
  const end = (event?: Event): void => {
    if (event?.type === 'mousemove' && (event as MouseEvent).buttons) return;
    if (release) setTimeout(release);
    release = undefined;
  };
  for (const type of ENDINGS) addEventListener(type, end, { capture: true });
  const begin = ({ target, button }: MouseEvent): void => {
    end();
    // An open list keeps the mouse's events to itself.
    if (button || closest(target, 'select')) return;
    press = new Promise((resolve) => {
      release = resolve;
    });
  };
  addEventListener('mousedown', begin, { capture: true });
}
