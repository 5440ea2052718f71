import { expect, it } from 'vitest';
import { translated } from './documents.js';

it.each([
  [
    '---\na: b c\n---\n# Title {#top}\r\n\r\n    code\r\n',
    { Title: '題' },
    '---\na: b c\n---\n# 題 {#top}\r\n\r\n    code\r\n',
  ],
  [
    '> [!NOTE]\n> Buy a\n> _red_ one.\n',
    { 'Buy a <g0>red</g0> one.': '<g0>赤</g0>を買う' },
    '> [!NOTE]\n> *赤*を買う\n',
  ],
  ['Say **"no"** now', { 'Say <g0>"no"</g0> now': '今<g0>「否」</g0>と' }, '今<strong>「否」</strong>と'],
  ['See [docs].\n\n[docs]: /d', { 'See <g0>docs</g0>.': '見て!<g0>文書</g0>' }, '見て\\![文書][docs]\n\n[docs]: /d'],
  ['Open https://a.org/b now', { 'Open <x0/> now': '今<x0/>を開く' }, '今 https://a.org/b を開く'],
  [
    '- [x] Use `a b` or <kbd>Esc key</kbd>',
    { 'Use <x0/> or <x1/>': '<x1/>か<x0/>' },
    '- [x] <kbd>Esc key</kbd>か`a b`',
  ],
  ['| Or | 1 |\n|--|--|\n', { Or: 'a|b' }, '| a\\|b | 1 |\n|--|--|\n'],
  ['One\n\nTwo\n\nThree', { One: '1. *a*', Two: '# b', Three: 'a_b * c' }, '1\\. \\*a\\*\n\n\\# b\n\na_b * c'],
  [
    'A ![cat](c.png) purrs.[^1]\n\n[^1]: Note',
    { 'A <x0/> purrs.': '<x0/>が鳴く。', cat: '猫', Note: '注' },
    '![猫](c.png)が鳴く。[^1]\n\n[^1]: 注',
  ],
  ['Text\n\n<p align=center>\nHello\n</p>', { Text: '文', Hello: 'やあ' }, '文\n\n<p align=center>\nやあ\n</p>'],
])('translates %j', async (markdown, table, expected) => {
  expect((await translated('a.md', markdown, table)).text).toBe(expected);
});
