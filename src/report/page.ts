/** The frame of every page: one file that loads nothing. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { assetPath } from '../base/assets.js';
import { figureStyle, PAGE_INKS } from './draw/palette.js';
import { type Content, html, Markup } from './markup.js';

/** A file that `src/build/pages.ts` bundled. */
export function bundled(name: string): string {
  return readFileSync(assetPath(`generated/pages/${name}`), 'utf8');
}

/** The styles of every page and its figures. */
export function pageStyle(): string {
  return bundled('page.css') + figureStyle(PAGE_INKS);
}

export function page(title: string, body: Content, script?: string): string {
  const scripts = script ? `'sha256-${createHash('sha256').update(script).digest('base64')}'` : "'none'";
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src ${scripts}">
<title>${title}</title><style>${new Markup(pageStyle())}</style></head>
<body>${body}${script && html`<script>${new Markup(script)}</script>`}</body></html>
`.text;
}
