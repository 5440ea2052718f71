import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { segmentHtml } from '../../src/documents/html.js';
import { translated } from './documents.js';

it.each([
  ['<!doctype html><h1>Don&rsquo;t\n go</h1><script>a<b</script><pre>x</pre>', ['Don’t go']],
  ['<p>Press <b><i>OK </i></b>&amp; wait<br>now', ['Press <g0>OK</g0> & wait', 'now']],
  ['<p>Run <code>make it</code> in <span translate="no">My Files</span>', ['Run <x0/> in <x1/>']],
  ['<div translate=no><p>Keep</p><p translate=yes>Take</p></div>', ['Take']],
  ['<a id=top></a><b>All of it</b> <img src=a alt=Text>', ['<g0>All of it</g0> <x1/>']],
  ['<p> <a id=top></a><b>All of it</b> </p>', ['All of it']],
  ['<a href=/>Home</a> | <a href=b>Next <b>page</b></a>', ['Home', 'Next <g0>page</g0>']],
  [
    'Cats<sup><a href=#1>1</a></sup> purr.<sup><a href=#2>2</a></sup> Dogs bark.',
    ['<g0>Cats</g0> purr.', 'Dogs bark.'],
  ],
  ['<td>One</td><td>Two</td>', ['One', 'Two']],
  ['Type &lt;g0&gt; <b>here</b>', ['Type <g0> <g1>here</g1>']],
  ['<p>日本\n語</p><p>42</p><p>https://example.org/a</p>', ['日本語']],
])('reads %s', (html, texts) => {
  expect(segmentHtml(html).texts).toEqual(texts);
});

it("keeps the bank's words as text, and a segment whose tags were lost", () => {
  const { join } = segmentHtml('<p>Press <b>OK</b></p>');
  expect(join(['<g0>Q&A </g0>1<2'])).toBe('<p><b>Q&amp;A</b> 1&lt;2</p>');
  for (const faulty of ['OK', '</g0>OK<g0>', '<g0>OK</g0><img src=x onerror=y>'])
    expect(join([faulty])).toBe('<p>Press <b>OK</b></p>');
});

it('loses nothing of a document, however it is nested', () => {
  const tags = 'p b i a code table td style svg'.split(' ').flatMap((name) => [`<${name}>`, `</${name}>`]);
  const piece = fc.constantFrom(...tags, '<a href="?a=1">', '<img>', '<br>', '<!-- <p> -->', 'word', '猫', '&lt;');
  const sorted = (html: string) => html.match(/<!--.*?-->|<[^<>]*>|./g)?.sort();
  const property = fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
    const { texts, join } = segmentHtml(pieces.join(''));
    expect(sorted(join(texts))).toEqual(sorted(pieces.join('')));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

it('refuses deep nesting', () => {
  expect(() => segmentHtml('<div>'.repeat(100_000))).toThrow('nested more than 1000 deep');
});

it("translates a page's attributes, also in a tag that moves, and sets its language", async () => {
  const page = `<html lang=en-GB><p>See <img alt=cats src=a> <a title='Our dog'>here</a>, <q lang="fr">mon ami</q></p>`;
  const { text } = await translated('page.html', page, {
    'See <x0/> <g1>here</g1>, <x2/>': '<x2/>、<g1>ここ</g1>で<x0/>を見て',
    cats: '"猫" たち',
    'Our dog': "うちの'犬'",
  });
  expect(text).toBe(
    `<html lang=ja><p><q lang="fr">mon ami</q>、<a title='うちの&#39;犬&#39;'>ここ</a>で<img alt="&quot;猫&quot; たち" src=a>を見て</p>`,
  );
});

it('keeps to the charset that a page names', async () => {
  const page = (text: string) => iconv.encode(`<meta charset=ISO-8859-1><!-- é --><p>${text}</p>`, 'windows-1252');
  expect((await translated('old.htm', page('Don’t'), { 'Don’t': '否' })).bytes).toEqual(page('&#x5426;'));
});
