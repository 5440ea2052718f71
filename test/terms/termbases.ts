import type { Draft, TermStatus } from '../../src/tree/example.js';

export type Row = [source: string, target: string, status?: TermStatus];

export const drafts = (kind: Draft['kind'], rows: Row[], langs = ['en', 'ja']): Draft[] =>
  rows.map(([source, target, status]) => ({
    kind,
    status,
    source: { lang: langs[0], text: source },
    target: { lang: langs[1], text: target },
  }));
