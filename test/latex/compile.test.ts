/** Compiles what is exported for papers, and reads the PDF. It needs xelatex, gb4e, pdftotext and Noto Sans CJK. */

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, it } from 'vitest';
import { query } from '../../src/index.js';
import { type Figure, figureTree } from '../../src/report/draw/figure.js';
import { exportQuery, figureLatex, figureSvg, pairFigure } from '../../src/report/index.js';
import { withReadings } from '../../src/report/readings.js';
import { bankOf } from '../bank/banks.js';
import { TREES } from '../query/trees.js';
import { ball, linksOf, pair, sentence } from '../report/samples.js';
import { scratch } from '../treebank.js';

const path = scratch();
const COMMANDS = String.raw`\input{x}%&$_#^^5c~|<">--,,`;
/** In points from the page's left edge: where an article's lines end. */
const RIGHT_MARGIN = 478;

/** The PDF's text without its spaces, and the right edge of its words. */
function compile(latex: string) {
  const file = path('paper.tex', latex);
  const run = (program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd: dirname(file), encoding: 'utf8' });
  run('xelatex', '-interaction=nonstopmode', '-halt-on-error', '-no-shell-escape', file);
  expect(readFileSync(path('paper.log'), 'utf8')).not.toMatch(/Missing character|Overfull/);
  const boxes = run('pdftotext', '-bbox', 'paper.pdf', '-');
  const right = Math.max(...Array.from(boxes.matchAll(/xMax="([\d.]+)"/g), ([, x]) => Number(x)));
  return { text: run('pdftotext', '-raw', 'paper.pdf', '-').replace(/\s/g, ''), right };
}

const bodyOf = (latex: string) => latex.slice(latex.indexOf('\n\\begingroup'), latex.lastIndexOf('\\end{document}'));
const paper = (name: string, ...bodies: string[]) =>
  `\\documentclass{article}\\usepackage{${name}}\\pagestyle{empty}\\begin{document}${bodies.join('\n')}\\end{document}`;
const labelsOf = (svg: string) =>
  Array.from(svg.matchAll(/<text[^>]*>([^<]*)/g), ([, text]) => text.replace(/\s/g, ''));
const figureOf = (forms: string[]): Figure => {
  const nodes = forms.map((form, head) => ({ form, lemma: form, upos: 'X', head, deprel: 'dep' }));
  return { title: '', trees: [figureTree('a', 'A', { lang: 'en', text: '', nodes })], links: [] };
};

it.each(['arcs', 'hierarchy'] as const)('has every label that the screen has, in order, as %s', (view) => {
  const figure = pairFigure({ ...ball, target: withReadings(ball.target) });
  Object.assign(figure.trees[0].words[2], { states: ['absent'], notes: ['− 0.40'], hue: 'red', arcHue: 'red' });
  Object.assign(figure.trees[0].words[3], { states: ['foreign'], notes: ['copied'] });
  const display = { view, readings: true };
  const latex = figureLatex(figure, display);
  expect(compile(latex).text).toBe(labelsOf(figureSvg(figure, display)).join(''));
  expect(latex).toMatch(/\\tgstruck\{.*\{the\}\}/);
});

it("fits a paper's line, in one piece for eight Japanese words and in strips for many", () => {
  const words = '昨日 図書館 で 珍しい 辞書 を 借り ました'
    .split(' ')
    .map((form, head) => `${form}/NOUN/${head}/compound`);
  const eight = figureLatex(pairFigure(pair(sentence(words.join(' '), 'ja'), ball.source, linksOf('1-0 4-3'))));
  const forms = Array.from({ length: 300 }, (_, index) => `word${index}.`);
  const long = figureOf(forms);
  long.trees[0].words[299].head = 1;
  const { text } = compile(paper('tikz', bodyOf(eight), bodyOf(figureLatex(long))));
  expect(eight.match(/begin\{tikzpicture/g)).toHaveLength(1);
  expect(['図書館', ...forms].filter((form) => !text.includes(form))).toEqual([]);
  expect(compile(paper('tikz', bodyOf(eight))).right).toBeLessThan(RIGHT_MARGIN);
});

it('prints commands as text, finds a font for each script, and names a character that none has', () => {
  const forms = [COMMANDS, 'Привет', '한국어', 'a猫é', '\u{10fffd}'];
  const { text } = compile(figureLatex(figureOf(forms)));
  for (const form of [...forms.slice(0, -1), 'U+10FFFD']) expect(text).toContain(form);
});

it('sets the matches of a query with gb4e', async () => {
  const hostile = structuredClone(TREES[1]);
  hostile.target.nodes[0].form = COMMANDS;
  const examples = exportQuery(query(await bankOf([hostile]), 'X [form=gern]'), 'gb4e');
  expect(compile(paper('gb4e', examples)).text).toContain(`${COMMANDS}Heschwimmtswimminggerngladly`);
});
