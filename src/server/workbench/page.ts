/** The workbench's frame. It holds nothing of the bank, so it is served without the token, which its script asks for. */
import { html, type Markup } from '../../report/markup.js';
import { displayControls } from '../../report/views/toolbar.js';
import { UPOS } from '../../tree/sentence.js';
import { RELATIONS } from './relations.js';

export function options(values: readonly string[], chosen?: string): Markup[] {
  return values.map((value) => html`<option ${value === chosen && 'selected'}>${value}</option>`);
}

const translating = html`<section id="translating" aria-label="Translate" hidden><h1>Translate</h1>
<form id="ask" class="fields" autocomplete="off">
<label>Direction <select name="from"></select></label>
<label class="wide">Sentence <textarea name="text" rows="1" dir="auto" required placeholder="Type a sentence and press Enter"></textarea></label>
<button class="primary">Translate</button></form>
<p id="spoken" aria-live="polite"></p><div id="left-out"></div><div id="change"></div><div class="dock"></div>
<div id="report" class="report"><ol class="steps">
<li><b>Translate</b> a sentence, and see which examples it was made from and how.</li>
<li><b>Correct</b> the translation, a head, a relation or a link, and save it as an example.</li>
<li><b>Leave out</b> an example, and see what changes.</li></ol></div></section>`;

const browsing = html`<section id="browsing" aria-label="Examples" hidden><h1>Examples</h1>
<form id="search" class="fields" role="search" autocomplete="off">
<label class="wide">Word or phrase <input type="search" name="text" dir="auto"></label>
<label>Lemma <input name="lemma" size="12" dir="auto"></label>
<label>Word class <select name="upos"><option value="">Any</option>${options(UPOS.toSorted())}</select></label>
<label>Relation <input name="deprel" size="10" list="relations"></label>
<label>Language <select name="lang"><option value="either">Either</option></select></label>
<button class="primary">Search</button></form>
<div class="dock"></div><div id="results"></div></section>`;

const querying = html`<section id="querying" aria-label="Query" hidden><h1>Query</h1>
<form id="request" class="fields" autocomplete="off">
<label class="wide">Request, in Grew's syntax; A ~ B says that two words are linked <textarea name="text" rows="1" spellcheck="false" autocapitalize="off"></textarea></label>
<label>Count by <input name="keys" size="14" placeholder="e.label, O.upos" spellcheck="false" autocapitalize="off"></label>
<button class="primary">Run</button><button type="button" data-action="divergences">Divergences</button></form>
<div class="dock"></div><div id="counts"></div><div id="matches"></div></section>`;

const signIn = html`<dialog id="sign-in" aria-labelledby="sign-in-title"><h2 id="sign-in-title">This server needs its token</h2>
<form method="dialog" class="fields"><label class="wide">Token <input type="password" name="token" autocomplete="off" required pattern="[!-~]+"></label>
<button class="primary" value="yes">Continue</button></form><p role="alert"></p></dialog>`;

const ownBank = html`<dialog id="own-bank" aria-labelledby="own-bank-title"><h2 id="own-bank-title">Start a bank of your own</h2>
<p>The starter bank is copied to this file, in the folder where the server was started. Next time, name it:
<code class="whole">treebank serve --bank FILE</code>.</p>
<form method="dialog" class="fields"><label class="wide">File <input name="file" value="my.bank" autocomplete="off" required></label>
<button class="primary" value="yes">Create</button><button formnovalidate>Cancel</button></form><p role="alert"></p></dialog>`;

export function workbenchPage(): string {
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Treegraft workbench</title><link rel="icon" href="data:,"><link rel="stylesheet" href="workbench/style.css">
<script defer src="workbench/script.js"></script></head>
<body><nav><div class="tabs"><b>Treegraft</b><a href="#translate">Translate</a><a href="#examples">Examples</a><a href="#query">Query</a>
<span id="bank" class="muted"></span></div>${displayControls(true)}</nav>
<main><noscript>The workbench needs JavaScript.</noscript><div id="about"></div><div id="unsaved"></div>${translating}${browsing}${querying}</main>
<div id="status" role="status"></div>${signIn}${ownBank}<datalist id="relations">${options(RELATIONS)}</datalist></body></html>
`.text;
}
