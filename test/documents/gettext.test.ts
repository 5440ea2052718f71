/** gettext's own compiler judges the catalogues that are filled in. */
import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { openDocument } from '../../src/documents/open.js';
import { parsePluralRule } from '../../src/formats/gettext/plurals.js';
import { read, save } from '../formats/files.js';
import { treebank } from '../treebank.js';

const header = (lang, rule, charset = 'UTF-8') =>
  `msgid ""\nmsgstr ""\n"Language: ${lang}\\n"\n"Content-Type: text/plain; charset=${charset}\\n"\n"Plural-Forms: ${rule}\\n"\n`;
const plural = (one, many, forms, flag = 'c-format') =>
  `\n#, ${flag}\nmsgid "${one}"\nmsgid_plural "${many}"\n${forms.map((text, form) => `msgstr[${form}] "${text}"\n`).join('')}`;
const TEMPLATE = header('', 'nplurals=INTEGER; plural=EXPRESSION;', 'CHARSET');

function expectToCompile(content) {
  const { status, stderr } = spawnSync('msgfmt', ['-c', '-f', '-o', save('x.mo', ''), '-'], {
    input: content,
    encoding: 'utf8',
  });
  expect(status, stderr).toBe(0);
}

async function fill(content, lang, translate) {
  const extraction = await (await openDocument(save('job.po', content))).extract(lang);
  const suggestions = extraction.segments.map((segment) => ({ translation: translate(segment), confidence: 1 }));
  const { bytes, filled, left } = extraction.fill(suggestions);
  return { text: Buffer.from(bytes).toString(), filled, left: Object.fromEntries(left) };
}

const RUSSIAN = 'nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;';
const SLOVENIAN = 'nplurals=4; plural=(n%100==1 ? 1 : n%100==2 ? 2 : n%100==3 || n%100==4 ? 3 : 0);';
const ARABIC = 'nplurals=6; plural=n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5;';

describe('plural forms', () => {
  test.each([
    ['ru', RUSSIAN, '%d lamp', ['%d лампа', '%d лампы', '%d ламп']],
    ['ru', RUSSIAN, 'One lamp', ['%d лампа', '%d лампы', '%d ламп']],
    ['sl', SLOVENIAN, '%d lamp', ['%d svetilk', '%d svetilka', '%d svetilki', '%d svetilke']],
    ['ar', ARABIC, '%d lamp', ['لا مصابيح', 'مصباح واحد', 'مصباحان', '%d مصابيح', '%d مصباحا', '%d مصباح']],
  ])('of %s come back from a bank into their places (%#)', (lang, rule, one, forms) => {
    const bank = ['--bank', `${save('bank', '')}.${lang}.${one.length}`];
    treebank(['import', save('old.po', header(lang, rule) + plural(one, '%d lamps', forms)), ...bank]);
    const job = save(
      'new.po',
      header(lang, rule) +
        plural(
          one,
          '%d lamps',
          forms.map(() => ''),
        ),
    );
    const { stdout } = treebank(['translate', '--file', job, ...bank]);
    expect(stdout.match(/(?<=msgstr\[\d\] ").*(?=")/g)).toEqual(forms);
    expectToCompile(stdout);
  });

  test('are stored by their counts, however the catalogue numbers them', async () => {
    const stored = async (rule, forms) => {
      const { drafts } = await read(
        { a: header('sl', rule) + plural('%d day', '%d days', forms) },
        { langs: undefined },
      );
      return drafts.map(({ source, target, context }) => [source.text, target.text, context]);
    };
    const expected = [
      ['%d day', '%d dan', undefined],
      ['%d days', '%d dneva', 'n=2'],
      ['%d days', '%d dnevi', 'n=3'],
      ['%d days', '%d dni', undefined],
    ];
    expect(await stored(SLOVENIAN, ['%d dni', '%d dan', '%d dneva', '%d dnevi'])).toEqual(expected);
    const other = 'nplurals=4; plural=n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3;';
    expect(await stored(other, ['%d dan', '%d dneva', '%d dnevi', '%d dni'])).toEqual(expected);
  });

  test('follow a formula as C reads it, and no other text', () => {
    expect(parsePluralRule('nplurals=3; plural=n==1 ? 0 : (n%100<20 ? 1 : 2);')?.singular).toBe(0);
    expect(parsePluralRule('nplurals=2; plural=!(n/10%2);')?.counts[0].slice(0, 2)).toEqual([10, 11]);
    for (const formula of ['n', 'n/0', 'exit(1)', '(n'])
      expect(parsePluralRule(`nplurals=2; plural=${formula};`)).toBeUndefined();
  });
});

describe('a template', () => {
  const ENTRY = plural('%d key', '%d keys', ['', '']);

  test.each([
    ['ja', 1, TEMPLATE],
    ['pl', 3, TEMPLATE],
    ['jv', 2, TEMPLATE.replace(/"Plural.*\n/, '')],
    ['de', 2, ''],
  ])('gets the plural rule of %s, with %d forms', async (lang, forms, start) => {
    const { text, filled } = await fill(start + ENTRY, lang, () => '%d é');
    expect([filled, text.match(/msgstr\[/g)?.length]).toEqual([forms, forms]);
    expectToCompile(text);
  });

  test('keeps its plurals empty in a language whose rule is not known', async () => {
    const { text, left } = await fill(TEMPLATE + ENTRY, 'hch', () => '%d x');
    expect([text, left]).toEqual([TEMPLATE + ENTRY, { 'plurals, for which the header needs Plural-Forms': 1 }]);
  });
});

test.each([
  ...[
    'c',
    'objc',
    'python',
    'php',
    'perl',
    'awk',
    'java-printf',
    'javascript',
    'ruby',
    'tcl',
    'lua',
    'elisp',
    'librep',
    'boost',
    'gcc-internal',
    'gfc-internal',
    'object-pascal',
  ].map((format) => [format, '%s', '%d']),
  ['python', '%(a)s', '%(b)d'],
  ['scheme', '~a', '~d'],
  ['lisp', '~A', '~D'],
  ['java', '{0}', '{1}'],
  ['csharp', '{0}', '{1}'],
  ['python-brace', '{a}', '{b}'],
  ['perl-brace', '{a}', '{b}'],
  ['sh', '$a', '$b'],
  ...['qt', 'kde', 'smalltalk', 'ycp'].map((format) => [format, '%1', '%2']),
])('whatever is proposed, %s-format with %s and %s compiles', async (format, a, b) => {
  const stray = ['%', '~', '{', '}', "'", '$é', '%s', '%3', '~a', '{2}', '$c'];
  const proposals = [
    `${a} x ${b}`,
    `${b} x ${a}`,
    a,
    b,
    'x',
    `${a} ${a} ${b}`,
    '%2$d x %1$s',
    '%2$d x %s',
    ...stray.flatMap((sign) => [`${sign} ${a} ${b}`, `${a} ${b} ${sign}`]),
  ];
  const flag = `${format}-format`;
  const entries = proposals.flatMap((_, index) => [
    `\n#, ${flag}\nmsgid "${index} has ${a} and ${b}"\nmsgstr ""\n`,
    plural(`${index} is one`, `${index} are ${b}`, ['', ''], flag),
    plural(`${index} holds ${a} and ${b}`, `${index} have ${a} and ${b}`, ['', ''], flag),
    plural(`${index} is ${b}`, `${index} are ${b}`, ['', ''], flag),
  ]);
  const propose = ({ text }) =>
    text.includes(' are ') ? b : text.includes(' have ') ? proposals[0] : proposals[Number.parseInt(text, 10)];
  const { text } = await fill(TEMPLATE + entries.join(''), 'de', propose);
  expect(text).toContain(`msgstr "${proposals[0]}"`);
  expectToCompile(text);
});

test("reordered arguments are numbered in Pascal's way", async () => {
  const { text } = await fill(
    `${TEMPLATE}\n#, object-pascal-format\nmsgid "%s to %s"\nmsgstr ""\n`,
    'ja',
    () => '%2$sに%1$s',
  );
  expect(text).toContain('msgstr "%1:sに%0:s"');
});
