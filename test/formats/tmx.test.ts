import { expect, test } from 'vitest';
import { exportTmx } from '../../src/formats/write.js';
import { scratch, treebank } from '../treebank.js';
import { read } from './files.js';

const path = scratch();
const UNIT = `<tu srclang="en-GB" datatype="rtf" tuid="7" creationid="a&amp;b" creationdate="20200102T030405Z">
      <note xml:lang="en">Checked &lt;twice&gt;</note>
      <prop type="x-Client">Mill</prop>
      <tuv xml:lang="de-CH" changeid="c"><note>Swiss</note><seg><bpt i="5" x="1">{\\b </bpt>Grüezi<ept i="5">}</ept> <ph x="2">{\\pict <sub>Bild</sub>}</ph></seg></tuv>
      <tuv xml:lang="en-GB"><seg><ph x="2">{\\pict}</ph> <bpt i="1" x="1">{\\b </bpt><hi type="term">Hello</hi><ept i="1">}</ept></seg></tuv>
    </tu>`;
const MEMORY = `<tmx version="1.4"><header srclang="en-GB" datatype="rtf"/><body>${UNIT.replace(' srclang="en-GB" datatype="rtf"', '')}</body></tmx>`;

async function exported(drafts) {
  let xml = '';
  for await (const chunk of exportTmx(drafts, ['de', 'en'])) xml += chunk;
  return xml;
}

test('a unit comes back whole from a bank of the other direction, and from its backup', () => {
  const [first, second] = ['a.bank', 'b.bank'].map((name) => ['--bank', path(name)]);
  treebank(['import', path('start.tsv', 'de\ten\nDanke\tThanks\n'), ...first]);
  treebank(['import', path('m.tmx', MEMORY), '--langs', 'en,de', ...first]);
  treebank(['import', path('backup.jsonl', treebank(['export', ...first]).stdout), ...second]);
  for (const bank of [first, second]) expect(treebank(['export', '--format', 'tmx', ...bank]).stdout).toContain(UNIT);
});

test('a text that was changed is written instead of the codes that it had', async () => {
  const [draft] = (await read({ a: MEMORY }, { langs: ['de', 'en'] })).drafts;
  const xml = await exported([{ ...draft, source: { lang: 'de', text: 'Hoi' }, date: '2024-05-06T07:08:09Z' }]);
  expect(xml).toContain('<note>Swiss</note><seg>Hoi</seg>');
  expect(xml).toContain('<hi type="term">Hello</hi>');
  expect(xml).toContain('changedate="20240506T070809Z"');
});

test.each([[7], [['tu', null, ['tuv', 3], ['a b', {}], ['note', { 'x"': '' }, '\0<', {}]]]])(
  'metadata of %j still gives a memory that reads back, and adds nothing to a plain pair',
  async (tmx) => {
    const pair = { source: { lang: 'de', text: 'Ja' }, target: { lang: 'en', text: 'Yes' } };
    const { pairs, drafts } = await read(
      { a: await exported([{ ...pair, metadata: { tmx } }, pair]) },
      { langs: undefined },
    );
    expect([pairs[0], drafts[1].metadata]).toEqual([['Ja', 'Yes'], undefined]);
  },
);
