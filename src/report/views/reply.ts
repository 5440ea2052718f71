/** How one translation was made: all that a report says of a sentence. */
import { compareTranslations } from '../../tree/compare.js';
import type { Reply, TermFault } from '../../tree/reply.js';
import type { Sentence } from '../../tree/sentence.js';
import { html, type Markup } from '../markup.js';
import { Derivation, OUTPUT } from './derivation.js';
import { agreementFacts, diffFigure } from './diff.js';
import { graftsView } from './grafts.js';
import { matchesView } from './matches.js';
import { usedExamplesView } from './pairs.js';
import { fact, meter, said } from './parts.js';
import { scoresView } from './scores.js';
import type { Sheet } from './sheet.js';

export interface ReportEntry {
  /** Made with `explain`. */
  reply: Reply;
  /** A parsed reference translation. */
  reference?: Sentence;
}

function referenceView({ reply, keys }: Derivation, reference: Sentence, sheet: Sheet): Markup {
  const diff = compareTranslations(reply.target, reference);
  const figure = diffFigure(diff, { labels: ['Output', 'Reference'], trees: [OUTPUT, 'reference'], keys: keys[1] });
  return html`<section><h3>Against the reference <small>Lines join the same word. Dashed arcs differ.</small></h3>
${sheet.show({ name: 'reference', figure })}<dl class="facts">${agreementFacts(diff)}</dl></section>`;
}

function faultView({ message, mended }: TermFault): Markup {
  return mended
    ? html`<p class="fault green"><b>Mended in the stored translation:</b> ${message}</p>`
    : html`<p class="fault orange"><b>Breaks the termbase:</b> ${message}</p>`;
}

/** `number` is the sentence's place in a report. */
export function replyView({ reply, reference }: ReportEntry, sheet: Sheet, number?: number): Markup {
  const derivation = new Derivation(reply);
  const { source, target, untranslated, backTranslation } = reply;
  const facts = [
    fact('Confidence', meter(reply.confidence)),
    fact('Untranslated', untranslated.length ? said(source.lang, untranslated.join(', ')) : 'none'),
    reference && fact('Reference', said(reference.lang, reference.text)),
    backTranslation !== undefined && fact('Translated back', said(source.lang, backTranslation)),
  ];
  const sections = source.nodes.length > 0 && [
    graftsView(derivation, sheet),
    reference && referenceView(derivation, reference, sheet),
    matchesView(derivation, sheet),
    scoresView(derivation),
    usedExamplesView(derivation, sheet),
  ];
  return html`<header>${number !== undefined && html`<p class="eyebrow">Sentence ${number} <span>${reply.id?.toString()}</span></p>`}
<h2>${said(source.lang, source.text)}</h2><p class="translation">${said(target.lang, reply.translation)}</p>
<dl class="facts">${facts}</dl>${reply.termFaults?.map(faultView)}</header>${sections}`;
}
