import fc from 'fast-check';
import { expect, it } from 'vitest';
import { segmentHtml } from '../../src/documents/html.js';

it('cuts at blocks, keeps inline tags in their sentence, and skips what is not prose', () => {
  const html =
    '<!doctype html><h1>Don&#39;t\n go</h1> <p>Press <b>OK</b> &amp; wait<br>now</p><script>a<b</script><pre>x</pre>';
  expect(segmentHtml(html).texts).toEqual(["Don't go", 'Press <b>OK</b> &amp; wait', 'now']);
});

it("keeps the bank's words as text", () => {
  const { join } = segmentHtml('<p>Press <b>OK</b></p>');
  expect(join(['<b>Q&A</b> <img src=x onerror=y> 1<2'])).toBe(
    '<p><b>Q&amp;A</b> &lt;img src=x onerror=y&gt; 1&lt;2</p>',
  );
});

it('loses nothing of a document', () => {
  const piece = fc.constantFrom(
    '<p>',
    '</p> ',
    '<b>',
    '</b>',
    '<a href="?a=1">',
    '<!-- <p> -->',
    '<style>',
    '</style>',
    'word ',
    '猫',
    '&lt;',
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    const { texts, join } = segmentHtml(pieces.join(''));
    expect(join(texts)).toBe(pieces.join(''));
  });
  fc.assert(property, { seed: 1 });
});
