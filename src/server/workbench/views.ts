/** The workbench's own markup, around the report's. */
import type { SearchHit, SearchResult } from '../../curation/search.js';
import { type Content, html, type Markup } from '../../report/markup.js';
import { counted, grouped, languageName } from '../../report/text.js';
import { marked, meter, said, table } from '../../report/views/parts.js';
import { compareTranslations, type WordDiff } from '../../tree/compare.js';
import type { Draft, Example, SideName } from '../../tree/example.js';
import type { Reply } from '../../tree/reply.js';
import type { ServedInfo } from '../service.js';
import type { Saved } from './work.js';

/** A button that `onAction` answers, about an example if one is given. */
export function action(name: string, label: string, example?: { id: string; source: { text: string } }): Markup {
  // Encoded, since markup would change any control character.
  const about =
    example && html`data-id="${encodeURIComponent(example.id)}" aria-label="${label}: ${example.source.text}"`;
  return html`<button type="button" data-action="${name}" ${about}>${label}</button>`;
}

export function bankLabel({ name, counts, below }: ServedInfo): string {
  const stack = below ? `, on top of ${below.map((bank) => bank.name).join(', ')}` : '';
  return `${name}: ${counted(counts.example, 'example')}${stack}`;
}

/** Why nothing can be saved, if that is so. */
export function aboutView({ readOnly, canCopy }: ServedInfo): Content {
  if (canCopy)
    return html`<p class="note">This is the starter bank. Corrections are saved in a copy of it. ${action('own-bank', 'Start a bank of your own')}</p>`;
  return readOnly && html`<p class="note">This server is read-only: you can try corrections, but not save them.</p>`;
}

export function savedMessage({ source }: Draft, { isInUse, instead }: Saved): string {
  if (!instead) return isInUse ? 'Saved. It is in use from now on.' : 'Saved.';
  const rival = instead.kind === 'glossary' ? 'a glossary term' : 'another example';
  const cause = instead.kind ? `, since ${rival} comes first. You can change that under Examples` : '';
  return `Saved, but “${source.text}” is still translated as “${instead.translation}”${cause}.`;
}

type Texts = Record<SideName, { lang: string; text: string }>;

/** A card that lists pairs, each with its buttons. Nothing for none. */
export function pairsCard(title: string, note: string, pairs: readonly [Texts, buttons: Content][]): Content {
  const items = pairs.map(
    ([{ source, target }, buttons]) =>
      html`<li><span class="texts">${said(source.lang, source.text)} ↔ ${said(target.lang, target.text)}</span>
${buttons}</li>`,
  );
  return (
    items.length > 0 && html`<section class="card"><h3>${title} <small>${note}</small></h3><ul>${items}</ul></section>`
  );
}

export function leftOutView(examples: readonly Example[]): Content {
  return pairsCard(
    'Left out',
    'They stay in the bank.',
    examples.map((example) => [example, action('put-back', 'Put back', example)]),
  );
}

/** Two translations of one input, with the words that only one of them has. */
export function changeView([before, now]: [Reply, Reply], labels: [string, string]): Markup {
  const { words } = compareTranslations(before.target, now.target);
  const row = (reply: Reply, other: Reply, side: 0 | 1): Markup => {
    const isOwn = ({ partner }: WordDiff, position: number): boolean =>
      other.target.nodes[partner]?.form !== reply.target.nodes[position].form;
    const own = words[side].flatMap((word, position) => (isOwn(word, position) ? [position] : []));
    return html`<tr><th scope="row">${labels[side]}</th><td class="said">${marked(reply.target, own, side ? 'ins' : 'del')}</td>
<td class="number">${meter(reply.confidence)}</td></tr>`;
  };
  const title = before.translation === now.translation ? 'The translation stays the same' : 'The translation changes';
  return html`<section class="card"><h3>${title}</h3><table>${row(before, now, 0)}${row(now, before, 1)}</table></section>`;
}

export function pager({ offset, limit, shown, total }: Record<'offset' | 'limit' | 'shown' | 'total', number>): Markup {
  return html`<span class="muted">${grouped(offset + 1)}–${grouped(offset + shown)} of ${grouped(total)}</span>
${offset > 0 && action('previous', 'Previous')}${offset + limit < total && action('next', 'Next')}`;
}

export interface Listing {
  result: SearchResult;
  offset: number;
  limit: number;
  readOnly: boolean;
  /** The banks whose examples cannot be removed. */
  below: ServedInfo['below'];
  isLeftOut(id: string): boolean;
}

export function resultsView({ result, offset, limit, readOnly, below, isLeftOut }: Listing): Markup {
  const { total, results } = result;
  if (!results.length) return html`<p class="empty">No example was found.</p>`;
  const row = ({ example, bank, side, hits, linked }: SearchHit): Markup => {
    const isRemovable = !readOnly && !below?.some(({ name }) => name === bank);
    const cell = (part: SideName): Markup =>
      html`<td class="said">${marked(example[part], part === side ? hits : linked, 'mark')}</td>`;
    const leave = isLeftOut(example.id)
      ? action('put-back', 'Put back', example)
      : action('leave-out', 'Leave out', example);
    return html`<tr>${cell('source')}${cell('target')}<td class="muted">${example.correction ? 'correction' : example.kind}${example.status && html` <small>${example.status}</small>`}${example.context && html` <small>${example.context}</small>`}${bank && html` <small class="whole">${bank}</small>`}</td>
<td class="row-actions">${action('view', 'View', example)}${leave}${isRemovable && action('remove', 'Remove', example)}</td></tr>`;
  };
  const { source, target } = results[0].example;
  return html`${table([languageName(source.lang), languageName(target.lang), 'Kind', 'Actions'], results.map(row))}
<div class="actions">${pager({ offset, limit, shown: results.length, total })}</div>`;
}
