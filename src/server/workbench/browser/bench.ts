/** The editor's part of the page: a pair's texts, its trees, and the controls of the chosen word. */
import { closest, find } from '../../../report/browser/dom.js';
import { mount } from '../../../report/browser/sheets.js';
import type { SideName } from '../../../tree/example.js';
import { editorFrame, inspectorView, keptParts, treesView } from '../editor-view.js';
import type { Pair, Spot } from '../edits.js';
import type { Opening, Typed } from '../work.js';
import { field, fill, keepingFocus } from './controls.js';

const TYPED_NAMES = ['source', 'target', 'deprel', 'lemma'] as const;

/** The word of a figure that an event is about. An arc stands for its dependent. */
export function spotOf(target: EventTarget | null): Spot | undefined {
  const { position, dependent } = closest(target, '[data-position], [data-dependent]')?.dataset ?? {};
  const side = closest(target, '[data-tree]')?.dataset.tree as SideName | undefined;
  return side && (position ?? dependent) ? { side, position: Number(position ?? dependent) } : undefined;
}

export class Bench {
  readonly element = Object.assign(document.createElement('div'), { className: 'editor' });
  private opener: Element | null = null;

  get typed(): Typed {
    return Object.fromEntries(TYPED_NAMES.map((name) => [name, field(this.element, name).value])) as Typed;
  }

  type(texts: Partial<Typed>): void {
    for (const [name, text] of Object.entries(texts)) field(this.element, name).value = text;
  }

  /** Appears in the view that is on the screen. */
  show(opening: Opening): void {
    const { element } = this;
    this.opener = document.activeElement;
    fill(element, editorFrame(opening));
    find(document, 'main > section:not([hidden]) .dock').append(element);
  }

  focus(): void {
    field(this.element, 'target').focus({ preventScroll: true });
    this.element.scrollIntoView({ block: 'nearest' });
  }

  hide(): void {
    if (this.element.contains(document.activeElement)) (this.opener as HTMLElement | null)?.focus();
    this.element.remove();
  }

  drawInspector(pair: Pair, chosen: Spot): void {
    const inspector = find(this.element, '.inspector');
    keepingFocus(inspector, () => fill(inspector, inspectorView(pair, chosen)));
  }

  drawTrees(pair: Pair, chosen: Spot): void {
    const trees = find(this.element, '.trees');
    const focused = trees.contains(document.activeElement) && spotOf(document.activeElement);
    const scrolled = trees.querySelector('.canvas')?.scrollLeft ?? 0;
    const isListing = trees.querySelector('details')?.open ?? false;
    mount(trees, (sheet) => treesView(pair, chosen, sheet));
    find(trees, '.canvas').scrollLeft = scrolled;
    find<HTMLDetailsElement>(trees, 'details').open = isListing;
    if (focused) this.focusWord(focused);
    else this.stopAt(chosen);
  }

  drawActions(pair: Pair, can: Record<'undo' | 'redo' | 'save', boolean>): void {
    // Unlike `disabled`, this leaves the focus where it is.
    for (const [action, isPossible] of Object.entries(can))
      find(this.element, `[data-action="${action}"]`).ariaDisabled = String(!isPossible);
    find(this.element, '.actions > span').textContent = can.save ? keptParts(pair) : 'This bank is read-only.';
  }

  focusWord(spot: Spot): void {
    this.stopAt(spot)?.focus({ preventScroll: true });
  }

  /** Makes a word the figure's one stop for the Tab key. */
  private stopAt({ side, position }: Spot): HTMLElement | null {
    const word = this.element.querySelector<HTMLElement>(`[data-tree="${side}"] .word[data-position="${position}"]`);
    if (word) this.element.querySelector('.word[tabindex]')?.removeAttribute('tabindex');
    word?.setAttribute('tabindex', '0');
    return word;
  }
}
