import { beforeAll, expect, test } from 'vitest';
import { parseConllu } from '../../src/formats/treebanks/conllu.js';
import { spacesAfter } from '../../src/tree/sentence.js';
import { scratch, treebank } from '../treebank.js';

const path = scratch();
const BANK = ['--bank', path('de.bank')];

/** Rows are `ID FORM UPOS HEAD DEPREL`, and a range has only the first two. */
function tree(id, text, ...rows) {
  const lines = rows.map((row) => {
    const [number, form, upos = '_', head = '_', deprel = '_'] = row.split(' ');
    return `${[number, form, '_', upos, '_', '_', head, deprel, '_', '_'].join('\t')}\n`;
  });
  return `# sent_id = ${id}\n# text = ${text}\n${lines.join('')}\n`;
}

const english = (verb, noun) =>
  tree(
    's',
    `Max ${verb} at the ${noun}`,
    '1 Max PROPN 2 nsubj',
    `2 ${verb} VERB 0 root`,
    '3 at ADP 5 case',
    '4 the DET 5 det',
    `5 ${noun} NOUN 2 obl`,
  );
const german = (verb, noun) =>
  tree(
    's',
    `Max ${verb} beim ${noun}`,
    '1 Max PROPN 2 nsubj',
    `2 ${verb} VERB 0 root`,
    '3-4 beim',
    '3 bei ADP 5 case',
    '4 dem DET 5 det',
    `5 ${noun} NOUN 2 obl`,
  );

beforeAll(() => {
  const files = [
    path('t.en.conllu', english('waits', 'tower') + english('sings', 'market')),
    path('t.de.conllu', german('wartet', 'Turm') + german('singt', 'Markt')),
  ];
  const links = path('t.align', '0-0 1-1 2-2 3-3 4-4\n'.repeat(2));
  expect(treebank(['import', ...files, '--alignments', links, ...BANK]).status).toBe(0);
});

test('the words of a contraction stand apart, whether or not its range is known', () => {
  const [sentence] = parseConllu(german('wartet', 'Turm'), { lang: 'de' });
  expect(spacesAfter(sentence)).toEqual([true, true, true, true, false]);
  expect(spacesAfter({ ...sentence, extraRows: undefined })).toEqual([true, true, true, true, false]);
});

test('a new translation has the contraction', () => {
  expect(treebank(['translate', 'Max waits at the market', '--from', 'en', ...BANK]).stdout).toMatch(/ beim Markt/);
});

test('a contraction is found and shown as it is written', () => {
  const found = (...query) => treebank(['search', ...query, '--lang', 'de', ...BANK]).stdout;
  expect(found('wartet beim Turm')).toContain('Max ⟦wartet beim Turm⟧');
  expect(found('--lemma', 'dem')).toContain('Max singt ⟦beim⟧ Markt');
  expect(found('beidem')).toBe('');
});

test('every sentence that is written has a sent_id of its own', () => {
  const ids = (args, input?) => treebank(args, input).stdout.match(/(?<=^# sent_id = ).*/gm);
  expect(ids(['export', '--format', 'conllu', '--lang', 'de', ...BANK])).toEqual([
    's',
    expect.stringMatching(/^\w{4,}$/),
  ]);
  expect(ids(['parse', '--lang', 'en'], 'Go.\n\nStay.\n')).toEqual(['1', '3']);
});
