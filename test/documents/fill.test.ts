import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { openDocument } from '../../src/documents/open.js';
import { formatFaults } from '../../src/documents/po/format-strings.js';
import { distinctRequests } from '../../src/documents/requests.js';
import { bankOf, EN_JA, pair } from '../bank/banks.js';
import { fixture, read, save } from '../formats/files.js';

const NOTE = 'Treegraft: confidence 0.50';
const CHANGED = 'tags lost, added or out of order';

async function fill(content, translations, nearest?, lang = 'ja') {
  const document = await openDocument(save('job', content));
  const job = { ...document, ...(await document.extract(lang)) };
  const results = translations.map((translation) => translation && { translation, confidence: 0.5, nearest });
  const { filled, left, ...result } = job.fill(results);
  const bytes = Buffer.from(result.bytes);
  return { job, filled, bytes, text: bytes.toString(), left: Object.fromEntries(left) };
}

describe('a PO file', () => {
  const PO = fixture('job.po');
  const TRANSLATIONS = ['%2$sに"%1$s"をコピー', '切符%d枚'];
  const FILLED = PO.replace('#: copy.c:12\n#, c-format', `# ${NOTE}\n#: copy.c:12\n#, fuzzy, c-format`)
    .replace('%s\\n"\nmsgstr ""', () => '%s\\n"\nmsgstr "%2$sに\\"%1$s\\"をコピー\\n"')
    .replace('#| msgid', `# ${NOTE}\n#, fuzzy\n#| msgid`)
    .replace('msgstr[0] ""', 'msgstr[0] "切符%d枚"');

  test('has its empty entries filled and marked, and nothing else changed', async () => {
    const { job, filled, text, left } = await fill(PO, TRANSLATIONS);
    expect(job.segments).toEqual([
      { text: 'Copy %s to %s', line: 14 },
      { text: '%d tickets', line: 22 },
    ]);
    expect([job.targetLang, filled, left]).toEqual(['ja', 2, { 'plurals in a syntax other than ICU': 1 }]);
    expect(text).toBe(FILLED);
  });

  test('keeps its byte-order mark and line ends', async () => {
    const asWindows = (text) => iconv.encode(text.replaceAll('\n', '\r\n'), 'utf-16le', { addBOM: true });
    expect((await fill(asWindows(PO), TRANSLATIONS)).bytes).toEqual(asWindows(FILLED));
  });

  test('keeps bytes that encoding again would change, and takes no character that its charset lacks', async () => {
    const variant = Buffer.from([0x23, 0x87, 0x90, 0x0a]);
    const encoded = (text) => Buffer.concat([variant, iconv.encode(text.replace('UTF-8', 'CP932'), 'cp932')]);
    expect((await fill(encoded(PO), TRANSLATIONS)).bytes).toEqual(encoded(FILLED));
    const { bytes, left } = await fill(encoded(PO), [undefined, '🎫%d']);
    expect([bytes, Object.keys(left)[1]]).toEqual([encoded(PO), "characters that the file's encoding lacks"]);
  });

  test('gets a translation for each plural form, or none', async () => {
    const two = PO.replace('nplurals=1; plural=0', 'nplurals=2; plural=n != 1');
    expect((await fill(two, [undefined, 'Eins', '%d Karten'])).text).toContain('[0] "Eins"\nmsgstr[1] "%d Karten"');
    expect((await fill(two, [undefined, undefined, '%d Karten'])).text).toBe(two);
  });

  test('that is a template gets a charset, and a note that stays one line', async () => {
    const nearest = { source: 'a\nb', target: 'c', percent: 71.6 };
    const { text } = await fill(PO.replace('UTF-8', 'CHARSET'), TRANSLATIONS, nearest);
    expect(text).toBe(FILLED.replaceAll(NOTE, `${NOTE}; nearest (72%): a b => c`));
  });
});

describe('an XLIFF file', () => {
  const ONE = fixture('job-1.2.xlf');
  const TWO = fixture('job-2.0.xlf');
  const REVIEW = 'state="needs-review-translation"';
  const note = `<note from="treegraft">${NOTE}</note>`;

  test('of version 1.2 gets targets with its own codes', async () => {
    const { job, text } = await fill(ONE, ['%sに<g1>券</g1>を見せる', '段差 & 注意', '楽に。']);
    expect(job.segments.map((entry) => entry.text)).toEqual([
      'Show <g1>your pass</g1> to %s.',
      'Mind the step.',
      'Relax.',
    ]);
    const target = `<target ${REVIEW}><ph id="6">%s</ph>に<g id='5' ctype="bold">券</g>を見せる</target>`;
    expect(text).toBe(
      ONE.replace('</ph>.</source>', `</ph>.</source>\n        ${target}\n        ${note}`)
        .replace("<target state='new'>Mind the step.</target>", `<target ${REVIEW}>段差 &amp; 注意</target>${note}`)
        .replace('<target><mrk', `<target ${REVIEW}><mrk`)
        .replace('mid="2"/></target>', `mid="2">楽に。</mrk></target>\n        ${note}`)
        .replace('seg id="2"', 'seg id="2" conf="Draft" origin="mt" origin-system="Treegraft"'),
    );
  });

  test('with segments but no target gets one of the same shape', async () => {
    const { text } = await fill(ONE.replace(/<target><mrk.*/, ''), [undefined, undefined, undefined, '楽に。']);
    expect(text).toContain(
      `<target ${REVIEW}><mrk mtype="seg" mid="1"></mrk> <mrk mtype="seg" mid="2">楽に。</mrk></target>`,
    );
  });

  test('of version 2 gets a state, a note and a target language, and reads back', async () => {
    const { text } = await fill(TWO.replace(' trgLang="ja"', ''), ['<x2/>の<g1>当社</g1>へ\x07']);
    expect(text).toContain('<x:segment state="initial" subState="treegraft:needs-review">');
    expect(text).toContain(`<x:notes><x:note category="treegraft">${NOTE}</x:note></x:notes>\n      <x:originalData>`);
    expect(text).toContain('<x:target><x:ph id="3"/>の<x:sc id="2"/>当社<x:ec startRef="2"/>へ');
    const reviewed = text.replace('state="initial" subState', 'state="final" subState');
    expect((await read({ reviewed }, { langs: undefined })).pairs[1][1]).toBe('<x2/>の<g1>当社</g1>へ\x07');
  });

  const version2 = (content) =>
    `<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="en" trgLang="ja"><file id="f"><unit id="1">${content}</unit></file></xliff>`;

  test('keeps the order of codes that may not be reordered', async () => {
    const file = version2(
      '<segment><source><ph id="1" canReorder="firstNo"/>to<ph id="2" canReorder="no"/></source></segment>',
    );
    expect((await fill(file, ['<x2/>へ<x1/>'])).left).toEqual({ [CHANGED]: 1 });
    expect((await fill(file, ['<x1/>から<x2/>'])).filled).toBe(1);
  });

  test('leaves every segment that a span of protected text reaches', async () => {
    const sources = ['Go.', 'Say <sm id="m" translate="no"/>one.', 'Two.', 'Three<em startRef="m"/> now.', 'Stop.'];
    const { job } = await fill(
      version2(sources.map((text) => `<segment><source>${text}</source></segment>`).join('')),
      [],
    );
    expect(job.segments.map(({ text }) => text)).toEqual(['Go.', 'Stop.']);
  });

  test.each([
    version2('<segment><source xmlns:my="urn:a&amp;b">Go <ph id="1" my:kind="x"/></source></segment>'),
    version2(
      '<segment><source>Go <mrk id="m" xmlns:my="urn:a"><ph id="1" my:kind="x"/></mrk></source><target/></segment>',
    ),
    '<xliff version="1.2"><file source-language="en"><trans-unit><source xmlns:my="urn:a">Go <x id="1" my:kind="x"/></source></trans-unit></file></xliff>',
  ])("keeps the namespaces of a source's codes (%#)", async (file) => {
    const { text, filled } = await fill(file, ['<x1/>へ']);
    expect([filled, (await fill(text, [])).job.segments]).toEqual([1, []]);
  });

  test('is not learnt from until its drafts are reviewed', async () => {
    const drafts = {
      one: (await fill(ONE, [undefined, '段差', '楽に。'])).text,
      two: (await fill(TWO, ['<g1>電話</g1><x2/>'])).text,
    };
    const targets = async (files) => (await read(files)).pairs.map(([, target]) => target);
    expect(await targets(drafts)).toEqual(await targets({ one: ONE, two: TWO }));
    const one = drafts.one
      .replace(`${REVIEW}>段差`, 'state="translated">段差')
      .replace('conf="Draft"', 'conf="Translated"');
    expect(await targets({ one })).toEqual(expect.arrayContaining(['段差', '楽に。']));
  });

  test.each([
    ['<g1>券</g1>', 'placeholders lost, added or changed'],
    ['%s</g1>券<g1>', CHANGED],
    ['%s<g1>券</g1><x3/>', CHANGED],
    ['%s%s<g1>券</g1>', 'placeholders lost, added or changed'],
  ])('takes no %s', async (faulty, reason) => {
    const { text, left } = await fill(ONE, [faulty]);
    expect([text, left]).toEqual([ONE, { [reason]: 1 }]);
  });
});

test.each([
  ['%s has %d', '%2$d %1$s', ['c-format'], true],
  ['%s has %d', '%d %s', ['c-format'], false],
  ['%s has %d', '%2$d %s', ['c-format'], false],
  ['%d%%', '%d%', ['c-format'], false],
  ['%s has %d', '%2$d %1$s', ['python-format'], false],
  ['%(a)s %(b)s', '%(b)s %(a)s', ['python-format'], true],
  ['in $dir', 'dir', ['sh-format'], false],
  ['50% off', '半額', [], true],
  ['{a} <b><i>x</i></b><br>', '<br><b><i>x</b></i>{a}', [], false],
])('%s as %s with %j is faithful: %s', (source, translation, flags, expected) => {
  expect(!formatFaults(source, translation, flags).length).toBe(expected);
});

test('one text in many contexts is translated once for each translation that they have', async () => {
  const contexts = Array.from({ length: 30 }, (_, number) => `dialog${number}`);
  const translationIn = (context) => (context === 'dialog7' ? '営業中' : '開く');
  const bank = await bankOf(contexts.map((context) => ({ ...pair('Open', translationIn(context)), context })));
  const segments = [...contexts, 'new', 'newer'].map((context) => ({ text: 'Open', context, line: 1 }));
  const { requests, places } = distinctRequests(bank, segments, EN_JA);
  expect(requests).toHaveLength(3);
  expect(places.map((place) => bank.translate('Open', requests[place]))).toEqual(
    segments.map(({ context }) => translationIn(context)),
  );
});

describe('a fuzzy entry', () => {
  async function refilled(content, fuzzy = true) {
    const { segments, fill } = await (await openDocument(save('job', content))).extract('ja', { fuzzy });
    return Buffer.from(fill(segments.map(() => ({ translation: '新', confidence: 0.5 }))).bytes).toString();
  }

  test('of a PO file is filled again on request, and its old text is kept', async () => {
    const po = (comments, text) =>
      `msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\nmsgid "Done"\nmsgstr "済"\n\n${comments}#, fuzzy\nmsgid "New"\nmsgstr "${text}"\n`;
    const old = po('# Treegraft: confidence 0.10\n', '古\\nい');
    expect(await refilled(old, false)).toBe(old);
    const expected = po(`# ${NOTE}\n# Treegraft: replaced "古\\nい"\n`, '新');
    expect(await refilled(old)).toBe(expected);
    expect(await refilled(expected)).toBe(expected);
  });

  test('of an XLIFF file is one that needs review', async () => {
    const unit = (state, text) => `<trans-unit id="1"><source>New</source><target state="${state}">${text}</target>`;
    const xliff = (open) =>
      `<xliff version="1.2"><file source-language="en" target-language="ja">${unit('final', '済')}</trans-unit>${open}</trans-unit></file></xliff>`;
    expect(await refilled(xliff(unit('needs-adaptation', '古')))).toBe(
      xliff(`${unit('needs-review-translation', '新')}<note from="treegraft">${NOTE}\nTreegraft: replaced "古"</note>`),
    );
  });
});
