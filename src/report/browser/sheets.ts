/** Puts views on the page, and keeps their figures alive: display controls, replay, export and highlighting. */
import { DEFAULT_DISPLAY, type Display, type Figure } from '../draw/figure.js';
import { inlineSvg } from '../draw/svg.js';
import { type Exhibit, Sheet, type View } from '../views/sheet.js';
import { closest, find } from './dom.js';
import { saveExhibit } from './exports.js';
import { makeFocusable, watchWords } from './highlight.js';
import { watchPrinting } from './print.js';
import { keepingPlace, showWords } from './scrolling.js';

interface Shown {
  exhibit: Exhibit;
  /** The exhibit's figure, or a step of its replay. */
  figure: Figure;
}

const display: Display = { ...DEFAULT_DISPLAY };
const shown = new WeakMap<Element, Shown>();

/** Replaces an element's content with a view. Partners light up within that element. */
export function mount(element: HTMLElement, view: View): void {
  const sheet = new Sheet(display);
  element.innerHTML = view(sheet).text;
  element.dataset.sheet = '';
  for (const frame of element.querySelectorAll<HTMLElement>('[data-exhibit]')) {
    const exhibit = sheet.exhibits[Number(frame.dataset.exhibit)];
    shown.set(frame, { exhibit, figure: exhibit.figure });
    makeFocusable(frame);
  }
}

function redraw(frame: Element): void {
  const figure = shown.get(frame)?.figure;
  if (!figure) return;
  find(frame, '.canvas').innerHTML = inlineSvg(figure, display).text;
  makeFocusable(frame);
}

function replay(frame: Element, state: Shown, move: number): void {
  const slider = find<HTMLInputElement>(frame, '.replay input');
  // Going on from the finished tree starts again.
  slider.valueAsNumber = move > 0 && slider.value === slider.max ? 0 : slider.valueAsNumber + move;
  const step = state.exhibit.replay?.after(slider.valueAsNumber);
  if (!step) return;
  state.figure = step.figure;
  find(frame, '.replay output').innerHTML = step.caption.text;
  for (const row of frame.parentElement?.querySelectorAll<HTMLElement>('[data-graft]') ?? [])
    row.ariaCurrent = Number(row.dataset.graft) === step.graft ? 'step' : null;
  redraw(frame);
  showWords(find(frame, '.canvas'), '.word.fresh', '[data-tree=output] .word.fresh');
}

function chooseDisplay(form: HTMLFormElement): void {
  const choices = new FormData(form);
  document.documentElement.dataset.theme = String(choices.get('theme'));
  document.documentElement.classList.toggle('fitted', choices.has('fit'));
  display.view = choices.get('view') as Display['view'];
  display.readings = choices.has('readings');
  for (const frame of document.querySelectorAll('[data-exhibit]')) redraw(frame);
}

function operate(event: Event): void {
  const frame = closest(event.target, '[data-exhibit]');
  const state = frame && shown.get(frame);
  if (!state) return;
  const { step, export: format } = closest(event.target, 'button')?.dataset ?? {};
  if (event.type === 'input' && closest(event.target, '.replay')) replay(frame, state, 0);
  if (step) replay(frame, state, Number(step));
  if (format) {
    const name = [frame.closest('[data-sheet]')?.id, state.exhibit.name].filter(Boolean).join('-');
    saveExhibit({ ...state.exhibit, name, figure: state.figure }, format, display);
  }
}

/** Call once, before or after mounting. */
export function watchSheets(): void {
  watchWords();
  watchPrinting();
  document.addEventListener('click', operate);
  document.addEventListener('input', operate);
  document.addEventListener('change', ({ target }) => {
    const form = closest<HTMLFormElement>(target, 'form.display');
    if (form) keepingPlace(() => chooseDisplay(form));
  });
}
