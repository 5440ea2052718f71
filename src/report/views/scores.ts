/** The alternatives, and why the winner won: each model's share of its score, against theirs. */
import { EXPLANATIONS } from '../../transfer/scoring/explanations.js';
import { positionsOf } from '../../tree/intervals.js';
import type { Graft, Scores } from '../../tree/reply.js';
import type { Word } from '../../tree/sentence.js';
import { type Content, html, type Markup } from '../markup.js';
import { counted, decimal, percent } from '../text.js';
import type { Cited, Derivation } from './derivation.js';
import { badge, excerpt, meter, numberCell, said, table } from './parts.js';

/** So many models are listed before the rest are folded away. */
const LEADING_MODELS = 6;
/** Scores are shown to two places. */
const NEGLIGIBLE = 0.005;

/** An alternative that has scores, named by its place among them all. */
interface Rival {
  name: string;
  scores: Scores;
}

const explanations = new Map(Object.entries(EXPLANATIONS));

interface Share {
  model: string;
  explanation?: string;
  score: number;
  /** The winner's share less each rival's. */
  leads: number[];
}

const signed = (value: number): string => (value >= NEGLIGIBLE ? '+' : '') + decimal(value);

/** `languageModel` as `language model`. */
const spelledOut = (name: string): string => name.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

/** The models that most set the winner apart from the runner-up come first. */
function sharesOf(winner: Scores, rivals: Scores[]): Share[] {
  const models = new Set([winner, ...rivals].flatMap(Object.keys));
  const sway = ({ score, leads }: Share): number => Math.abs(leads[0] ?? score);
  return [...models]
    .map((model) => {
      const score = winner[model] ?? 0;
      const leads = rivals.map((rival) => score - (rival[model] ?? 0));
      return { model: spelledOut(model), explanation: explanations.get(model), score, leads };
    })
    .sort((a, b) => sway(b) - sway(a));
}

function sumOf(model: string, shares: Share[]): Share {
  const sum = (value: (share: Share) => number): number => shares.reduce((total, share) => total + value(share), 0);
  return {
    model,
    score: sum(({ score }) => score),
    leads: shares[0].leads.map((_, rival) => sum(({ leads }) => leads[rival])),
  };
}

function standing(lead: number, rival: string): string {
  if (lead >= NEGLIGIBLE) return `The winner leads ${rival} by ${decimal(lead)}.`;
  if (lead > -NEGLIGIBLE) return `The winner ties with ${rival}.`;
  return `The winner is ${decimal(-lead)} behind ${rival}, which the search that chose it missed.`;
}

function verdict(shares: Share[], total: Share, rival: string): string {
  const strongest = (sign: number): string =>
    shares
      .filter(({ leads }) => sign * leads[0] >= NEGLIGIBLE)
      .sort((a, b) => sign * (b.leads[0] - a.leads[0]))
      .slice(0, 2)
      .map(({ model, leads }) => `${model} (${signed(leads[0])})`)
      .join(' and ');
  const [gains, losses] = [strongest(1), strongest(-1)];
  return [
    standing(total.leads[0], rival),
    gains && `It gains most on ${gains}.`,
    losses && `It loses most on ${losses}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function scoreTables(winner: Scores, rivals: Rival[]): Content {
  const shares = sharesOf(
    winner,
    rivals.map(({ scores }) => scores),
  );
  if (!shares.length) return undefined;
  const total = sumOf('Total', shares);
  const rest = shares.length > LEADING_MODELS + 1 ? shares.slice(LEADING_MODELS) : [];
  const leading = rest.length
    ? [...shares.slice(0, LEADING_MODELS), sumOf(counted(rest.length, 'other model'), rest)]
    : shares;
  const widest = Math.max(NEGLIGIBLE, ...[...leading, total].flatMap(({ leads }) => leads.map(Math.abs)));
  const leadCell = (lead: number): Markup =>
    numberCell(
      html`<span class="lead ${lead < 0 ? 'behind orange' : 'blue'}" style="--share:${percent(Math.abs(lead) / widest / 2)}"></span><span class="amount">${signed(lead)}</span>`,
    );
  const row = (share: Share): Markup =>
    html`<tr class="${share === total && 'total'}"><td class="model">${share.model} ${share.explanation && html`<small>${share.explanation}</small>`}</td>${numberCell(decimal(share.score))}${share.leads.map(leadCell)}</tr>`;
  const headings = ['Model', "#Winner's score", ...rivals.map(({ name }) => `#Lead over ${name}`)];
  return html`${rivals.length > 0 && html`<p>${verdict(shares, total, rivals[0].name)}</p>`}${table(headings, [...leading, total].map(row))}
${rest.length > 0 && html`<details class="units"><summary>The other models</summary>${table(headings, rest.map(row))}</details>`}`;
}

const spelling = (words: Word[]): string => words.map(({ form }) => form).join('');

/** Says of a translation that was taken whole from an example that it was in no contest. */
function recalledNote({ reply }: Derivation, graft: Graft, { example, letter, hue }: Cited): Markup {
  const words = positionsOf(graft.input).map((position) => reply.source.nodes[position]);
  const subject = words.length < reply.source.nodes.length ? excerpt(reply.source, graft.input) : 'This sentence';
  const source =
    spelling(words) === spelling(example.source.nodes)
      ? `is in the bank, and has ${example.correction ? 'the correction' : 'the translation'} stored in`
      : 'has the whole translation of its nearest example,';
  const isMended = positionsOf(graft.target).length < example.target.nodes.length;
  return html`<p>${subject} ${source} ${badge(letter, hue)}${isMended && ', with terms from the termbase'}. No scores were compared.</p>`;
}

export function scoresView(derivation: Derivation): Content {
  const { reply, cited } = derivation;
  const alternatives = reply.alternatives ?? [];
  const recalled = reply.grafts.flatMap((graft) => {
    const from = !graft.kind && cited.get(graft.example);
    return from ? recalledNote(derivation, graft, from) : [];
  });
  const rivals = alternatives.flatMap(({ scores }, index) =>
    scores ? { name: `alternative ${index + 1}`, scores } : [],
  );
  const scores = scoreTables(reply.scores ?? {}, rivals);
  const isContest = !recalled.length || scores !== undefined;
  const rows = [reply, ...alternatives].map(
    ({ translation, confidence }, index) =>
      html`<tr><td class="whole">${index ? `Alternative ${index}` : html`<b>${isContest ? 'Winner' : 'Stored'}</b>`}</td>
<td class="sentence">${said(reply.target.lang, translation)}</td>${numberCell(meter(confidence))}</tr>`,
  );
  const candidates = alternatives.length > 0 && table(['Candidate', 'Translation', '#Confidence'], rows);
  const heading = isContest
    ? html`Why this translation won <small>A score is the sum of what the models give. Higher is better.</small>`
    : 'Why this translation was given';
  return (
    (candidates || scores || !isContest) &&
    html`<section><h3>${heading}</h3>${recalled}${candidates}${scores}</section>`
  );
}
