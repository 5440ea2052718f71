/** Small banks in real files, and what must hold of every reply. */
import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { applyPatches, enablePatches } from 'immer';
import { afterAll, expect } from 'vitest';
import { type Bank, type OpenOptions, openBank } from '../../src/bank/bank.js';
import { treeFault, unitsFault } from '../../src/tree/check.js';
import type { Draft } from '../../src/tree/example.js';
import { positionsOf } from '../../src/tree/intervals.js';
import type { Reply } from '../../src/tree/reply.js';
import { isContent } from '../../src/tree/sentence.js';
import { checkSchema } from '../../src/tree/validate.js';
import { scratch } from '../treebank.js';

export const pair = (en: string, ja: string, more: Partial<Draft> = {}): Draft => ({
  source: { lang: 'en', text: en },
  target: { lang: 'ja', text: ja },
  ...more,
});

export const path = scratch();
export const EN_JA = { from: 'en', to: 'ja' };
export const JA_EN = { from: 'ja', to: 'en' };

export const LINES = readFileSync('fixtures/phrasebook.tsv', 'utf8').trim().split('\n');
export const phrases = (count: number): Draft[] =>
  LINES.slice(0, count).map((line) => pair(...(line.split('\t') as [string, string])));

const opened: Bank[] = [];
afterAll(() => {
  for (const bank of opened) bank.close();
});

export function open(
  file: string | string[] = path(`${opened.length}.bank`),
  options: OpenOptions = { create: true },
): Bank {
  opened.push(openBank(file, options));
  return opened[opened.length - 1];
}

export async function bankOf(drafts: Draft[]): Promise<Bank> {
  const bank = open();
  await bank.importDrafts(drafts, { threads: 1 });
  return bank;
}

/** The file of a bank that nobody has open. */
export async function fileOf(drafts: Draft[]): Promise<string> {
  const bank = await bankOf(drafts);
  bank.close();
  return bank.file;
}

export const exported = (bank: Bank) =>
  Array.from(bank.examples(), (example) => `${JSON.stringify(example)}\n`).join('');

/** Changes a file behind the library's back. */
export function tamper(file: string, sql: string) {
  new Sqlite(file).exec(sql).close();
}

enablePatches();
const letters = (text: string) => text.replace(/\s/g, '');

/** Transfers with `explain`, checks all that a reply promises, and returns it as JSON would. */
export function soundReply(bank: Bank, request: Parameters<Bank['transfer']>[0]): Reply {
  const reply: Reply = JSON.parse(JSON.stringify(bank.transfer({ ...request, explain: true })));
  const { source, target, units, grafts, steps = [], examples = [], translation } = checkSchema<Reply>('reply', reply);
  expect([treeFault(source.nodes), treeFault(target.nodes), unitsFault(reply)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  for (const { nodes, text } of [source, target])
    expect(letters(nodes.map(({ form }) => form).join(''))).toBe(letters(text));
  expect(bank.translate(request.text ?? source, request)).toBe(translation);
  const patches = steps.flatMap((step) => step.patches);
  expect(applyPatches({ nodes: target.nodes.map(() => null) }, patches).nodes).toEqual(target.nodes);
  for (const { origin, lemma } of target.nodes) {
    if (!('example' in origin)) continue;
    const example = examples.find(({ id }) => id === origin.example);
    expect(grafts.map((graft) => graft.example)).toContain(origin.example);
    expect(example?.kind).toBe(origin.kind);
    expect([example?.source, example?.target].flatMap((side) => side?.nodes.map((node) => node.lemma))).toContain(
      lemma,
    );
  }
  const linked = new Set(units.snode.flatMap(([input, output]) => (output ? positionsOf(input) : [])));
  const dropped = source.nodes.filter(
    ({ upos, form }, word) => isContent(upos) && !linked.has(word) && !reply.untranslated.includes(form),
  );
  expect(dropped).toEqual([]);
  return reply;
}
