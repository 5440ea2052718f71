/** The markup of the editor: a pair's texts, its linked trees, and the controls of the chosen word. */
import { type Content, html, type Markup } from '../../report/markup.js';
import { languageName } from '../../report/text.js';
import { pairView } from '../../report/views/pairs.js';
import { said } from '../../report/views/parts.js';
import type { Sheet } from '../../report/views/sheet.js';
import { opposite, PARTS, type SideName } from '../../tree/example.js';
import { UPOS } from '../../tree/sentence.js';
import { type Pair, partnersOf, type Spot } from './edits.js';
import { options } from './page.js';
import { action, pairsCard } from './views.js';
import type { Opening, Work } from './work.js';

const PART_NAMES = { source: 'the upper tree', target: 'the lower tree', units: 'the links' };

/** The buttons stand above the trees, whose height changes with every edit. */
export function editorFrame({ title, note, opened: { source, target } }: Opening): Markup {
  const text = (name: string, lang: string): Markup =>
    html`<label class="wide">${languageName(lang)} <textarea name="${name}" rows="1" lang="${lang}" dir="auto"></textarea></label>`;
  return html`<header><h2>${title} <small>${note}</small></h2>${action('close', 'Close')}</header>
<div class="fields">${text('source', source.lang)}${text('target', target.lang)}</div>
<div class="actions"><button type="button" class="primary" data-action="save">Save as example</button>
${action('undo', 'Undo')}${action('redo', 'Redo')}${action('retranslate', 'Translate from this tree')}<span class="muted"></span></div>
<div class="bench"><div class="trees"></div><div class="inspector"></div></div>`;
}

export function keptParts({ supplied = [] }: Pair): string {
  const kept = new Intl.ListFormat('en').format(supplied.map((part) => PART_NAMES[part]));
  return kept && `The bank will keep ${kept} as shown.`;
}

export function unsavedView(works: readonly Work[]): Content {
  return pairsCard(
    'Not saved yet',
    'This browser keeps your changes.',
    works.map(({ key, pair, typed }) => {
      const [source, target] = PARTS.map((side) => ({ lang: pair[side].lang, text: typed[side] }));
      const about = { id: key, source };
      return [{ source, target }, [action('resume', 'Resume', about), action('discard', 'Discard', about)]];
    }),
  );
}

export function treesView(pair: Pair, chosen: Spot, sheet: Sheet): Markup {
  const on = (side: SideName): Set<number> => new Set(side === chosen.side ? [chosen.position] : []);
  return pairView(pair, sheet, { taken: [on('source'), on('target')], hue: 'blue' });
}

export function inspectorView(pair: Pair, chosen: Spot): Markup {
  const [{ lang, nodes }, other] = [pair[chosen.side], pair[opposite(chosen.side)]];
  const word = nodes[chosen.position];
  const heads = ['none (root)', ...nodes.map(({ form }, position) => `${position + 1} ${form}`)].map(
    (name, head) =>
      head !== chosen.position + 1 &&
      html`<option value="${head}" ${head === word.head && 'selected'}>${name}</option>`,
  );
  const partners = partnersOf(pair, chosen);
  const links = other.nodes.map(
    ({ form }, position) =>
      html`<label><input type="checkbox" name="link" value="${position}" ${partners.includes(position) && 'checked'}> ${said(other.lang, form)}</label>`,
  );
  return html`<div class="fields"><div class="chosen">Word ${chosen.position + 1} <b>${said(lang, word.form)}</b></div>
<label>Head <select name="head" lang="${lang}">${heads}</select></label>
<label>Relation <input name="deprel" size="12" list="relations" value="${word.deprel}" ${!word.head && 'disabled'}></label>
<label>Word class <select name="upos">${options([...new Set([...UPOS, word.upos])].sort(), word.upos)}</select></label>
<label>Lemma <input name="lemma" size="12" lang="${lang}" value="${word.lemma}"></label></div>
<fieldset class="links"><legend>Linked to</legend>${links}</fieldset>
<small>Choose a word in the trees with a click, or with the arrow keys and Enter. With Shift, a word of the same tree
becomes the chosen word's head, and a word of the other tree is linked to it or unlinked.</small>`;
}
