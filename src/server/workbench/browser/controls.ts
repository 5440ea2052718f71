/** What every part of the page uses: buttons, fields and dialogs. */
import { closest, find } from '../../../report/browser/dom.js';
import { type Content, html } from '../../../report/markup.js';
import { attempt } from './status.js';

/** The code of a key that an input method has taken. Safari ends the composition before it reports the key. */
const INPUT_METHOD_KEY = 229;

export function fill(element: Element, content: Content): void {
  element.innerHTML = html`${content}`.text;
}

export function field<Field extends Element = HTMLInputElement>(within: ParentNode, name: string): Field {
  return find<Field>(within, `[name="${name}"]`);
}

/** Draws again, and gives the focus back to the control that has taken the place of the one that had it. */
export function keepingFocus(within: HTMLElement, draw: () => void): void {
  const controls = (): HTMLElement[] => [...within.querySelectorAll<HTMLElement>('button, input, select')];
  const index = controls().indexOf(document.activeElement as HTMLElement);
  draw();
  if (index >= 0) (controls()[index] ?? controls().at(-1))?.focus({ preventScroll: true });
}

/** Answers the buttons that `action` makes. A handler gets the id of the button's example. */
export function onAction(within: HTMLElement, handlers: Record<string, (id: string) => unknown>): void {
  within.addEventListener('click', ({ target, detail: clicks }) => {
    const { action = '', id = '' } = closest(target, '[data-action]')?.dataset ?? {};
    // The second click of a double one would fall on the example that has moved up.
    if (action in handlers && !(id && clicks > 1)) attempt(() => handlers[action](decodeURIComponent(id)));
  });
}

export function onSubmit(form: HTMLFormElement, work: () => unknown): void {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    attempt(work);
  });
}

/** Enter in a text area finishes the text, unless Shift is down or an input method is choosing a word with it. */
export function onEnter(within: HTMLElement, work: () => void): void {
  within.addEventListener('keydown', (event) => {
    const isComposing = event.isComposing || event.keyCode === INPUT_METHOD_KEY;
    if (event.key !== 'Enter' || event.shiftKey || isComposing || !closest(event.target, 'textarea')) return;
    event.preventDefault();
    work();
  });
}

/** Shows a dialog with one field, and any reason why it is shown again. Gives nothing if the user cancels. */
export async function ask(selector: string, complaint = ''): Promise<string | undefined> {
  const dialog = find<HTMLDialogElement>(document, selector);
  find(dialog, '[role="alert"]').textContent = complaint;
  dialog.returnValue = '';
  if (!dialog.open) dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener('close', resolve, { once: true }));
  return dialog.returnValue ? find<HTMLInputElement>(dialog, 'input').value : undefined;
}
