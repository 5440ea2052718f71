/** Tells the user what happened, and that the page is at work. */
import { closest, find } from '../../../report/browser/dom.js';
import { html } from '../../../report/markup.js';
import { released } from './press.js';

/** How long good news stays, in milliseconds. */
const NEWS_TIME = 5000;

/** A button beside a message. */
export interface Offer {
  label: string;
  accept(): unknown;
}

/** `news` fades. A `warning` or `failure` stays until the next message. One that can be `undone` outlasts them all. */
type Tone = 'news' | 'warning' | 'failure' | 'undone';

const status = find(document, '#status');
let running = 0;

function dismiss(selector: string): void {
  for (const message of status.querySelectorAll(selector)) message.remove();
}

export function announce(text: string, tone: Tone = 'news', offer?: Offer): void {
  dismiss('p:not(.undone)');
  const message = document.createElement('p');
  message.className = tone;
  message.innerHTML = html`<span>${tone === 'failure' && html`<b>That did not work:</b> `}${text}</span>
${offer && html`<button type="button" name="offer">${offer.label}</button>`}<button type="button" aria-label="Dismiss">×</button>`.text;
  message.onclick = ({ target, detail: clicks }) => {
    const button = closest<HTMLButtonElement>(target, 'button');
    // The second click of a double one would fall on the next message.
    if (!button || clicks > 1) return;
    if (!offer || button.name !== 'offer') return message.remove();
    button.disabled = true;
    // An offer that fails can be taken up again.
    void attempt(async () => {
      try {
        await offer.accept();
        message.remove();
      } finally {
        button.disabled = false;
      }
    });
  };
  status.prepend(message);
  if (tone === 'news') setTimeout(() => released().then(() => message.remove()), NEWS_TIME);
}

export function offerUndo(text: string, undo: () => unknown): void {
  announce(text, 'undone', { label: 'Undo', accept: undo });
}

/** Runs what the user asked for. The page shows that it is busy meanwhile, and says why if it fails. */
export async function attempt(work: () => unknown): Promise<void> {
  const count = (change: number): void => {
    running += change;
    document.body.ariaBusy = String(running > 0);
  };
  dismiss('.failure');
  count(1);
  try {
    await work();
  } catch (error) {
    announce((error as Error).message, 'failure');
  } finally {
    count(-1);
  }
}
