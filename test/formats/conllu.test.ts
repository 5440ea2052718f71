import { expect, test } from 'vitest';
import { formatConllu, parseConllu } from '../../src/formats/treebanks/conllu.js';
import { conllu } from './files.js';

const RICH = `# sent_id = 1
# text = We can't, no.
1	We	we	PRON	PRP	Number=Plur	2	nsubj	2:nsubj	_
2-3	can't	_	_	_	_	_	_	_	SpaceAfter=No
2	ca	can	AUX	_	_	0	root	_	_
3	n't	not	PART	_	_	2	advmod	_	_
3.1	go	go	VERB	_	_	_	_	2:conj	_
4	,	,	PUNCT	_	_	2	punct	_	_
5	no	no	INTJ	_	_	2	discourse	_	Gloss=no|SpaceAfter=No
6	.	.	PUNCT	_	_	2	punct	_	_

`;

test('a sentence with ranges, empty nodes and comments is written as it was read', () => {
  const [sentence] = parseConllu(RICH, { lang: 'en' });
  expect(sentence.nodes).toHaveLength(6);
  expect(formatConllu(sentence)).toBe(RICH);
});

test('without a text comment, the surface tokens spell the text', () => {
  expect(parseConllu(RICH.replace('# text', '# text_fr'), { lang: 'en' })[0].text).toBe("We can't, no.");
});

test('spacing is taken from the text when MISC does not give it', () => {
  const [sentence] = parseConllu(`# text = Hi, you\n${conllu('Hi', ',', 'you')}`, { lang: 'en' });
  expect(formatConllu(sentence).match(/\S+$/gm)).toEqual(['you', 'SpaceAfter=No', '_', '_']);
});

test.each([
  [RICH.replace('\twe\t', ' we\t'), /a\.conllu, line 3: .*10 columns/],
  [RICH.replace('0\troot', '1\troot'), /line 1: .*root/],
  [RICH.replace('2\tpunct', '_\tpunct'), /line 8: the HEAD/],
  [conllu('a').trim().concat('\n', conllu('b')), /line 2: .*blank line/],
])('a fault is refused with its line (%#)', (text, message) => {
  expect(() => parseConllu(text, { lang: 'en', file: 'a.conllu' })).toThrow(message);
});
