/** The workbench's script. */
import './workbench.css';
import { find } from '../../../report/browser/dom.js';
import { watchSheets } from '../../../report/browser/sheets.js';
import { aboutView, bankLabel } from '../views.js';
import { call } from './api.js';
import { Browsing } from './browsing.js';
import { field, fill, onAction } from './controls.js';
import { Desk } from './desk.js';
import { Editor } from './editor.js';
import { watchPresses } from './press.js';
import { Querying } from './querying.js';
import { attempt } from './status.js';
import { Translating } from './translating.js';

async function start(): Promise<void> {
  const desk = new Desk(await call('GET', 'info'));
  const editor = new Editor(desk, (source): Promise<void> => {
    location.hash = '#translate';
    return translating.translateTree(source);
  });
  const translating = new Translating(desk, editor);
  const browsing = new Browsing(desk, editor);
  new Querying(desk, editor);
  const about = find(document, '#about');
  const label = (): void => {
    fill(find(document, '#bank'), bankLabel(desk.info));
    fill(about, aboutView(desk.info));
  };
  const showView = async (): Promise<void> => {
    const tabs = [...document.querySelectorAll<HTMLAnchorElement>('.tabs a')];
    const views = [...document.querySelectorAll<HTMLElement>('main > section')];
    const shown = Math.max(
      0,
      tabs.findIndex(({ hash }) => hash === location.hash),
    );
    for (const [index, tab] of tabs.entries()) {
      views[index].hidden = index !== shown;
      tab.ariaCurrent = index === shown ? 'page' : null;
    }
    field(views[shown], 'text').focus();
    if (views[shown].id === 'browsing') await browsing.enter();
  };
  onAction(about, { 'own-bank': () => desk.startOwnBank() });
  field(document, 'readings').parentElement?.toggleAttribute('hidden', !desk.info.langs.includes('ja'));
  label();
  desk.watch(label);
  addEventListener('hashchange', () => attempt(showView));
  await showView();
  await editor.start();
}

watchPresses();
watchSheets();
attempt(start);
