/** The first view: a sentence, its report, and what a change to the examples does to it. */
import { find } from '../../../report/browser/dom.js';
import { mount } from '../../../report/browser/sheets.js';
import { html } from '../../../report/markup.js';
import { languageName } from '../../../report/text.js';
import { replyView } from '../../../report/views/reply.js';
import type { Example } from '../../../tree/example.js';
import { facing } from '../../../tree/facing.js';
import type { Reply, TransferRequest } from '../../../tree/reply.js';
import type { Sentence } from '../../../tree/sentence.js';
import { plain } from '../edits.js';
import { action, changeView, leftOutView } from '../views.js';
import { MAX_TEXT_LENGTH } from '../work.js';
import { call } from './api.js';
import { field, fill, keepingFocus, onAction, onEnter, onSubmit } from './controls.js';
import type { Desk } from './desk.js';
import type { Editor } from './editor.js';
import { announce } from './status.js';

const ALTERNATIVES = 3;
const MATCHES_DRAWN = 3;

/** A request to compare another with, and what to call the two translations. */
interface Baseline {
  request: TransferRequest;
  labels: [baseline: string, current: string];
  /** Whether it is worth saying that they are the same. */
  isAskedFor: boolean;
}

export class Translating {
  private readonly form = find<HTMLFormElement>(document, '#ask');
  private readonly report = find(document, '#report');
  private request: TransferRequest | undefined;
  private reply: Reply | undefined;
  private latest = 0;
  /** The last text that was taken to be in the other language. Asking for it again overrules that. */
  private turned = '';

  constructor(
    private readonly desk: Desk,
    private readonly editor: Editor,
  ) {
    const { form } = this;
    const { langs } = desk.info;
    const [from, text] = [field(form, 'from'), field(form, 'text')];
    const direction = (lang: string): string => `${languageName(lang)} → ${languageName(this.otherThan(lang))}`;
    fill(
      from,
      langs.map((lang) => html`<option value="${lang}">${direction(lang)}</option>`),
    );
    this.showDirection(from.value);
    from.addEventListener('change', () => this.showDirection(from.value));
    onEnter(form, () => form.requestSubmit());
    onSubmit(form, () => this.translateText(from.value, text.value.trim()));
    onAction(find(document, '#translating'), {
      correct: () => this.correct(),
      'put-back': (id) => desk.putBack(id),
      'leave-out': (id) => this.leaveOut(id),
    });
    desk.watch(() => this.draw());
  }

  /** Translates from a corrected tree, as it is. */
  async translateTree(source: Sentence): Promise<void> {
    const { lang, text, nodes } = plain(source);
    this.request = { from: lang, to: this.otherThan(lang), tree: { text, nodes } };
    this.showDirection(lang);
    field(this.form, 'text').value = text;
    await this.draw();
    find(document, '#change').scrollIntoView({ block: 'nearest' });
  }

  private showDirection(from: string): void {
    field(this.form, 'from').value = from;
    field(this.form, 'text').lang = from;
  }

  private otherThan(lang: string): string {
    const [first, second] = this.desk.info.langs;
    return lang === first ? second : first;
  }

  private async translateText(chosen: string, text: string): Promise<void> {
    if (text.length > MAX_TEXT_LENGTH)
      throw new Error(`the workbench draws up to ${MAX_TEXT_LENGTH} characters. Use "treebank report" for more.`);
    if (!text) return;
    const turn = ++this.latest;
    const from =
      text === this.turned
        ? chosen
        : (await call<{ lang: string }>('POST', 'workbench/language', { lang: chosen, text })).lang;
    if (turn !== this.latest) return;
    if (from !== chosen) {
      this.turned = text;
      this.showDirection(from);
      announce(`That looks like ${languageName(from)}, so the direction was changed.`);
    }
    this.request = { from, to: this.otherThan(from), text };
    this.editor.dismiss(find(document, '#translating'));
    await this.draw();
  }

  private async correct(): Promise<void> {
    const { source, target, units, translation, examples = [] } = this.reply as Reply;
    if (!target.nodes.length) throw new Error('there is no translation to correct.');
    const supplied = this.request?.tree && ['source' as const];
    const stored = examples
      .map((example) => facing(example, source.lang))
      .find((example) => example.source.text === source.text && example.target.text === translation);
    await this.editor.open({
      title: 'Correction',
      note: 'A text that you change is parsed and linked anew.',
      opened: stored && !supplied ? stored : { source, target, units, supplied },
      original: stored?.id,
    });
  }

  private async leaveOut(id: string): Promise<void> {
    const example = this.reply?.examples?.find((cited) => cited.id === id);
    await this.desk.leaveOut(example as Example);
    // The button is gone with its example, and what changed is at the top.
    document.querySelector<HTMLElement>('#left-out li:last-child button')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** The same input without the user's latest kind of change. */
  private baseline(request: TransferRequest): Baseline | undefined {
    const { leftOut, saved } = this.desk;
    const { from, to, tree } = request;
    if (leftOut.size) return { request, labels: ['With every example', 'Without those left out'], isAskedFor: true };
    if (tree && this.editor.isOpen)
      return { request: { from, to, text: tree.text }, labels: ['As parsed', 'From your tree'], isAskedFor: true };
    if (!saved.size) return undefined;
    const exclude = [...saved];
    return { request: { ...request, exclude }, labels: ['Without what you saved', 'With it'], isAskedFor: false };
  }

  private async draw(): Promise<void> {
    const { request, desk } = this;
    const leftOut = find(document, '#left-out');
    keepingFocus(leftOut, () => fill(leftOut, leftOutView([...desk.leftOut.values()])));
    if (!request) return;
    const turn = ++this.latest;
    const baseline = this.baseline(request);
    const exclude = [...desk.leftOut.keys()];
    const [reply, before] = await Promise.all([
      call<Reply>('POST', 'workbench/explain', { ...request, exclude, alternatives: ALTERNATIVES }),
      baseline && call<Reply>('POST', 'transfer', baseline.request),
    ]);
    if (turn !== this.latest) return;
    this.reply = reply;
    const isNews = baseline && before && (baseline.isAskedFor || before.translation !== reply.translation);
    fill(find(document, '#change'), isNews && changeView([before, reply], baseline.labels));
    this.drawReport({ ...reply, matches: reply.matches.slice(0, MATCHES_DRAWN) });
    find(document, '#spoken').textContent = reply.translation;
  }

  private drawReport(reply: Reply): void {
    const { report } = this;
    mount(report, (sheet) => replyView({ reply }, sheet));
    find(report, 'header').insertAdjacentHTML('beforeend', action('correct', 'Correct').text);
    for (const example of reply.examples ?? []) {
      const heading = report.querySelector(`.pair[data-example="${CSS.escape(example.id)}"] > h4`);
      heading?.insertAdjacentHTML('beforeend', action('leave-out', 'Leave out', example).text);
    }
  }
}
