/** Corrects one linked pair, with undo. Whatever is not saved is kept, however the editor is left. */
import type { InputError } from '../../../base/errors.js';
import type { SearchResult } from '../../../curation/search.js';
import { closest, find } from '../../../report/browser/dom.js';
import { provenance } from '../../../report/views/pairs.js';
import { type Example, PARTS } from '../../../tree/example.js';
import type { Sentence } from '../../../tree/sentence.js';
import { unsavedView } from '../editor-view.js';
import { attach, draftOf, type Pair, relabel, retyped, type Spot, toggleLink } from '../edits.js';
import { isUniversal } from '../relations.js';
import { keyOf, type Opening, type Typed, type Work } from '../work.js';
import { call } from './api.js';
import { Bench, spotOf } from './bench.js';
import { fill, onAction, onEnter } from './controls.js';
import type { Desk } from './desk.js';
import { released } from './press.js';
import { announce, attempt, offerUndo } from './status.js';
import { Unsaved } from './unsaved.js';

/** Names the work that this tab has open, so that a reload opens it again. */
const OPEN_WORK = 'treegraft-open';
const FIRST_WORD: Spot = { side: 'source', position: 0 };

/** What the text fields hold until someone types in them. */
function untyped(pair: Pair, { side, position }: Spot): Typed {
  const { deprel, lemma } = pair[side].nodes[position];
  const [source, target] = PARTS.map((name) => pair[name].text.replace(/\r\n?/g, '\n'));
  return { source, target, deprel, lemma };
}

/** A relation of Universal Dependencies, or one that the bank's own trees have. */
async function checkRelation(deprel: string): Promise<string> {
  if (isUniversal(deprel.toLowerCase())) return deprel.toLowerCase();
  if (deprel.toLowerCase() === 'root') throw new Error('to make a word the root, choose "none" as its head.');
  const query = new URLSearchParams({ deprel, limit: '0' });
  if ((await call<SearchResult>('GET', `examples?${query}`)).total) return deprel;
  throw new Error(`“${deprel}” is not a relation. Choose one from the list; a subtype follows a colon: nsubj:pass.`);
}

export class Editor {
  private readonly bench = new Bench();
  private readonly unsaved: Unsaved;
  private opening: Opening | undefined;
  private history: Pair[] = [];
  private index = 0;
  private chosen = FIRST_WORD;
  /** Edits wait for each other, since a new text has to go to the server. */
  private turn: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  constructor(
    private readonly desk: Desk,
    retranslate: (source: Sentence) => Promise<void>,
  ) {
    const { element } = this.bench;
    this.unsaved = new Unsaved(desk.info.langs);
    onAction(element, {
      close: () => this.inTurn(() => this.close()),
      undo: () => this.travel(-1),
      redo: () => this.travel(1),
      retranslate: () => this.edit(() => retranslate(this.pair.source)),
      save: () => this.save(),
    });
    onAction(find(document, '#unsaved'), {
      resume: (key) => this.resume(key),
      discard: (key) => this.discard(key),
    });
    onEnter(element, () => attempt(() => this.edit()));
    element.addEventListener('input', () => this.keep());
    element.addEventListener('change', ({ target }) => attempt(() => this.change(target as HTMLInputElement)));
    element.addEventListener('click', (event) => this.pick(event));
    element.addEventListener('keydown', (event) => this.press(event));
    // Another tab may have saved or discarded work of the same name.
    addEventListener('pagehide', () => this.isEdited && this.keep());
    addEventListener('focus', () => released().then(() => this.listUnsaved()));
  }

  get isOpen(): boolean {
    return this.opening !== undefined;
  }

  /** Opens what was open before the page was loaded again, and lists any other unsaved work. */
  async start(): Promise<void> {
    await this.resume(sessionStorage.getItem(OPEN_WORK) ?? '');
  }

  open(opening: Opening): Promise<unknown> {
    return this.inTurn(() => {
      this.close();
      const work = this.unsaved.get(keyOf(opening));
      const { pair = opening.opened, chosen = FIRST_WORD, typed = untyped(pair, chosen) } = work ?? {};
      this.opening = work ?? opening;
      this.history = work ? [work.opened, pair] : [pair];
      [this.index, this.chosen] = [this.history.length - 1, chosen];
      this.bench.show(work ?? opening);
      this.draw();
      this.bench.type(typed);
      this.listUnsaved();
      this.bench.focus();
    });
  }

  /** Opens an example as the bank has it now. */
  async view(id: string): Promise<void> {
    const opened = await call<Example>('POST', 'workbench/example', { id });
    await this.open({ title: 'Example', note: provenance(opened), opened, original: id, replaces: true });
  }

  /** Closes if there is nothing to save, and it stands in the given view or holds the given example. */
  dismiss(what: HTMLElement | string): void {
    const isMeant = typeof what === 'string' ? what === this.opening?.original : what.contains(this.bench.element);
    if (isMeant && !this.waiting && !this.isEdited) this.close();
  }

  private get pair(): Pair {
    return this.history[this.index];
  }

  /** The fields that no longer say what the pair does. */
  private get typing(): Partial<Typed> {
    const before = untyped(this.pair, this.chosen);
    const typed = Object.entries(this.bench.typed).map(([name, text]) => [name, text.trim()]);
    return Object.fromEntries(typed.filter(([name, text]) => text !== before[name as keyof Typed].trim()));
  }

  private get isEdited(): boolean {
    return this.opening !== undefined && (this.pair !== this.opening.opened || Object.keys(this.typing).length > 0);
  }

  private keep(): void {
    const { opening, pair, chosen } = this;
    if (!opening) return;
    const key = keyOf(opening);
    sessionStorage.setItem(OPEN_WORK, key);
    if (this.isEdited) this.unsaved.keep({ ...opening, key, pair, chosen, typed: this.bench.typed });
    else this.unsaved.drop(key);
  }

  private close(): void {
    if (this.isEdited) this.keep();
    sessionStorage.removeItem(OPEN_WORK);
    this.opening = undefined;
    this.bench.hide();
    this.listUnsaved();
  }

  private listUnsaved(): void {
    const open = this.opening && keyOf(this.opening);
    fill(find(document, '#unsaved'), unsavedView(this.unsaved.all().filter(({ key }) => key !== open)));
  }

  private async resume(key: string): Promise<void> {
    const work = this.unsaved.get(key);
    if (work) await this.open(work);
    else this.listUnsaved();
  }

  private discard(key: string): void {
    const work = this.unsaved.get(key);
    this.unsaved.drop(key);
    this.listUnsaved();
    const undo = (kept: Work): void => {
      this.unsaved.keep(kept);
      this.listUnsaved();
    };
    if (work) offerUndo(`Discarded your changes to “${work.typed.source}”.`, () => undo(work));
  }

  private inTurn(work: () => unknown): Promise<unknown> {
    this.waiting++;
    const done = this.turn
      .then(released)
      .then(work)
      .finally(() => {
        this.waiting--;
        this.keep();
      });
    this.turn = done.catch(() => {});
    return done;
  }

  /** Takes in what has been typed, and then does something more. */
  private edit(work?: () => unknown): Promise<unknown> {
    return this.inTurn(async () => {
      if (!this.opening) return;
      await this.takeLabels();
      await this.takeTexts();
      await work?.();
    });
  }

  private record(pair: Pair): void {
    if (pair !== this.pair) this.history.splice(++this.index, Infinity, pair);
  }

  private async takeLabels(): Promise<void> {
    const { deprel, lemma } = this.typing;
    if (deprel === undefined && lemma === undefined) return;
    const labels = {
      ...(deprel && { deprel: await checkRelation(deprel) }),
      ...(lemma && { lemma: lemma.replace(/\s+/g, ' ') }),
    };
    if (deprel || lemma) this.record(relabel(this.pair, this.chosen, labels));
    const taken = untyped(this.pair, this.chosen);
    // The fields stay, since the focus may be on its way from one to the next.
    if (deprel !== undefined) this.bench.type({ deprel: taken.deprel });
    if (lemma !== undefined) this.bench.type({ lemma: taken.lemma });
    this.drawPair();
  }

  /** Has the texts parsed and linked, if they were changed. */
  private async takeTexts(): Promise<void> {
    for (const side of PARTS) {
      const text = this.typing[side];
      if (text === undefined) continue;
      const analysed = await call<Pair>('POST', 'workbench/analyse', retyped(this.pair, side, text));
      const { source: _, target: __, ...typedMeanwhile } = this.typing;
      this.record(analysed);
      this.draw();
      if (side !== this.chosen.side) this.bench.type(typedMeanwhile);
    }
  }

  private travel(steps: number): Promise<unknown> {
    return this.inTurn(() => {
      if (!this.opening) return;
      // What has been typed but not taken in, perhaps because it was refused, is the first thing to undo.
      const isTyping = Object.keys(this.typing).length > 0;
      if (isTyping && steps > 0) return;
      if (!isTyping && this.history[this.index + steps]) this.index += steps;
      this.draw();
      this.bench.type(untyped(this.pair, this.chosen));
    });
  }

  /** `insisted` is a pair that is to be saved though it looks like a slip. */
  private save(insisted?: Pair): Promise<unknown> {
    return this.edit(() =>
      this.store(this.pair === insisted).catch((error: InputError) => {
        if (error.code !== 'doubtful') throw error;
        const { pair } = this;
        const accept = (): unknown =>
          this.isOpen && this.pair === pair
            ? this.save(pair)
            : announce('The correction has changed since. Save it again.');
        announce(`Not saved: ${error.message}`, 'warning', { label: 'Save anyway', accept });
      }),
    );
  }

  private async store(insist: boolean): Promise<void> {
    const [opening, { pair }] = [this.opening as Opening, this];
    const { original, replaces } = opening;
    const saved = await this.desk.save({ draft: draftOf(pair), original, replaces, insist });
    if (!saved) return;
    this.unsaved.drop(keyOf(opening));
    // Whatever was done during the save goes on from what was saved.
    this.opening = { ...opening, opened: pair, original: saved.id, replaces: true };
    if (this.waiting === 1 && !this.isEdited) this.close();
  }

  private change({ name, value }: HTMLInputElement): Promise<unknown> {
    const changes: Record<string, (pair: Pair, chosen: Spot) => Pair> = {
      head: (pair, chosen) => attach(pair, chosen, Number(value)),
      link: (pair, chosen) => toggleLink(pair, chosen, Number(value)),
      upos: (pair, chosen) => relabel(pair, chosen, { upos: value }),
    };
    return name in changes ? this.alter(changes[name]) : this.edit();
  }

  /** Changes the trees as they stand on the screen. Words are known by position, so it lapses if a text is parsed first. */
  private alter(change: (pair: Pair, chosen: Spot) => Pair): Promise<unknown> {
    const seen = this.pair;
    return this.edit(() => {
      if (PARTS.every((side) => seen[side].text === this.pair[side].text)) this.record(change(this.pair, this.chosen));
      this.draw();
    });
  }

  private pick(event: MouseEvent | KeyboardEvent): void {
    const spot = spotOf(event.target);
    if (!spot) return;
    event.preventDefault();
    this.bench.focusWord(spot);
    const join = (pair: Pair, chosen: Spot): Pair =>
      spot.side === chosen.side ? attach(pair, chosen, spot.position + 1) : toggleLink(pair, chosen, spot.position);
    const choose = (): void => {
      this.chosen = spot;
      this.draw();
    };
    void attempt(() => (event.shiftKey ? this.alter(join) : this.edit(choose)));
  }

  private press(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    // While someone types, undo belongs to the field.
    const isTyping = closest(event.target, 'textarea, input:not([type="checkbox"])');
    if (key === 'enter' || key === ' ') this.pick(event);
    else if ((event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y') && !isTyping) {
      event.preventDefault();
      void attempt(() => this.travel(key === 'y' || event.shiftKey ? 1 : -1));
    }
  }

  /** All but the texts, in which someone may be typing. */
  private draw(): void {
    if (!this.pair[this.chosen.side].nodes[this.chosen.position]) this.chosen = { ...this.chosen, position: 0 };
    this.bench.drawInspector(this.pair, this.chosen);
    this.drawPair();
  }

  private drawPair(): void {
    const { pair, index, history } = this;
    const { readOnly, canCopy } = this.desk.info;
    this.bench.drawTrees(pair, this.chosen);
    this.bench.drawActions(pair, { undo: index > 0, redo: index < history.length - 1, save: !readOnly || canCopy });
  }
}
