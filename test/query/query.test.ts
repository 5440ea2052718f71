import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { divergences } from '../../src/curation/divergences.js';
import { type QueryOptions, query, queryPair } from '../../src/curation/query.js';
import { bankOf } from '../bank/banks.js';
import { ANIMALS } from '../curation/banks.js';
import { TREES } from './trees.js';

const bank = await bankOf(TREES);

/** Each match as its words' forms. */
function found(request: string, options: QueryOptions = {}) {
  const { results, total } = query(bank, request, { limit: Infinity, ...options });
  if (!Object.keys(options).length) expect(results).toHaveLength(total);
  return results.map(({ example, words }) =>
    Object.values(words)
      .map(({ side, position }) => example[side].nodes[position].form)
      .join(' '),
  );
}

describe('a request', () => {
  it.each([
    ['pattern { X [upos=VERB, lang=en] }', ['helps', 'likes', 'swimming']],
    ['X [upos = NOUN|ADV, lang <> en]', ['Kind', 'gern']],
    ['X [form=She]|[form="dem"]', ['She', 'dem']],
    ['X [Case=Dat]', ['dem', 'Kind']],
    ['X [Case<>Dat]', ['Sie']],
    ['X [upos=PRON, !Case]', ['She', 'He', 'Er']],
    ['X [upos=PRON, Case]', ['Sie']],
    ['X [Number__psor=*]', ['dem']],
    ['X [Gloss=gladly]', ['gern']],
    ['X [__MISC__Note=rare]', ['gern']],
    ['X [form=re"s.*"]', ['swimming', 'schwimmt']],
    ['X [form=re"\\(He\\|Er\\)"]', ['He', 'Er']],
    ['X [form=/s.e/i]', ['She', 'Sie']],
    ['X [position=4]', ['child', 'Kind']],
    ['V -[obj|xcomp]-> O', ['helps child', 'likes swimming']],
    ['V [lang=de]; V -[^nsubj|det]-> O', ['hilft Kind', 'schwimmt gern']],
    ['V -[obl]-> O', []],
    ['V -[1=obl]-> O', ['hilft Kind']],
    ['V -[2=arg]-> O', ['hilft Kind']],
    ['V -[1=obl, !2]-> O', []],
    ['V -[re"ob.*"]-> O', ['helps child', 'hilft Kind']],
    ['* -[root]-> V; V [lang=de]', ['hilft', 'schwimmt']],
    ['N -[det]-> *', ['child', 'Kind']],
    ['V ->> D; D [upos=DET, lang=en]', ['helps the', 'child the']],
    ['V -[obj]-> O; O ~ P', ['helps child Kind']],
    ['pattern { D [upos=DET] } without { D ~ * }', ['the', 'dem']],
    ['A [upos=PRON]; B [lang=en]; A < B', ['She helps', 'He likes']],
    ['A [form=the]; B []; A >> B', ['the She', 'the helps']],
    ['A [form=She]; B [lang=de]; A << B', []],
    ['A [lang=en]; A -> B; length(A, B) >= 2', ['helps child']],
    ['A [lang=en]; e: A -> B; e.delta = -1', ['helps She', 'child the', 'likes He']],
    ['e: A -[obj]-> B; X []; X << e', ['helps child the']],
    ['e: A -[obj]-> B; f: B -> C; f << e', ['helps child the']],
    ['e: A -[obj]-> B; f: A -> C; e <> f', ['helps child She']],
    ['A [lang=en]; A ~ B; A.upos <> B.upos', ['likes gern']],
    ['e: A -[obj]-> B; A ~ X; B ~ Y; f: X -> Y; e.label <> f.label; Y.Case = Dat', ['helps child hilft Kind']],
    ['pattern { V [upos=VERB, lang=en] } without { V -[obj]-> O } without { V -[xcomp]-> O }', ['swimming']],
    ['pattern { V [upos=VERB, lang=en] } with { V -> O }', ['helps', 'likes']],
    ['V [form=likes]; V -> A; V -> B', ['likes He swimming', 'likes swimming He']],
    ['V [form=child]; V -> A; V -> B$', ['child the the']],
    ['global { sent_id = s2 } pattern { X [deprel=root] }', ['likes', 'schwimmt']],
    ['X [deprel=root, lang=en]; meta.text = re".*Kind"', ['helps']],
    ['% objects\npattern {\n  V [lang=en] % the verb\n  V -[obj]-> O\n}\n', ['helps child']],
  ])('%s', (request, expected) => expect(found(request)).toEqual(expected));

  it('finds crossing edges', () => {
    const crossed = structuredClone(TREES[0]);
    crossed.source.nodes[2].head = 1;
    expect(queryPair(crossed, 'e: A -[det]-> B; f: C -> D; e >< f')).toMatchObject([{ D: { position: 3 } }]);
    expect(queryPair(TREES[0], 'e: A -> B; f: C -> D; e >< f')).toEqual([]);
  });

  it.each([
    ['pattern { V [lang=en', /line 1, column 21: Expected/],
    ['X [form=re"a)(b"]', /Invalid regular expression/],
    ['X []; X << Y', /no word called Y/],
    ['X -[root]-> Y', /write \* -\[root\]-> Y/],
    ['e: X -> Y; e < X', /there is no "edge < word"/],
    ['e: X -> Y; e: Y -> Z', /given twice/],
    ['X -[deep=x]-> Y', /no "deep"/],
    [' ', /must be text/],
    [Array.from({ length: 51 }, (_, word) => `W${word} []`).join(';'), /at most 50 words/],
  ])('is refused with its cause (%#)', (request, cause) => expect(() => query(bank, request)).toThrow(cause));

  it('gives the same on the packed corpus as on each graph', async () => {
    const mixed = await bankOf(ANIMALS.filter((_, index) => index % 17 === 0));
    const examples = [...mixed.examples()];
    const name = fc.constantFrom('A', 'B', 'C');
    const test = fc.constantFrom('lang=en', 'lang=ja', 'upos=NOUN|VERB', 'deprel<>case', 'form=/.{3,}/', '!Number');
    const operator = fc.constantFrom('->', '-[^punct]->', '~', '->>', '<', '<<');
    const clause = fc.oneof(
      fc.tuple(name, test).map(([word, text]) => `${word} [${text}]`),
      fc.tuple(name, operator, name).map(([left, sign, right]) => `${left} []; ${right} []; ${left} ${sign} ${right}`),
    );
    const block = fc.array(clause, { minLength: 1, maxLength: 3 }).map((clauses) => clauses.join('; '));
    const property = fc.property(block, fc.option(block), (pattern, without) => {
      const request = `pattern { ${pattern} } ${without ? `without { ${without} }` : ''}`;
      const expected = examples.flatMap((example) => queryPair(example, request));
      const { total, results } = query(mixed, request, { offset: 2, limit: 5 });
      expect([total, results.map(({ words }) => words)]).toEqual([expected.length, expected.slice(2, 7)]);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('is stopped when it runs away, and leaves the bank usable', () => {
    const endless = `X []; meta.text = /${'(.*)*'.repeat(12)}!/`;
    expect(() => query(bank, endless, { timeout: 0.05 })).toThrow(/stopped after 0.05 s/);
    expect(found('X [form=He]')).toEqual(['He']);
  });

  it('sees removals and additions at once', async () => {
    const changing = await bankOf(TREES);
    await changing.remove(['help']);
    expect(query(changing, 'V -[obj]-> O').total).toBe(0);
    await changing.add(TREES[0]);
    expect(query(changing, 'V -[obj]-> O').total).toBe(1);
  });
});

describe('counting', () => {
  it.each([
    ['X [upos=PRON]', 'X.Case', { __undefined__: 3, Nom: 1 }],
    ['V [lang=de]; e: V -> X', 'e.1', { nsubj: 2, obl: 1, det: 1, advmod: 1 }],
    ['V [upos=VERB, lang=en]; V -> X', 'V#X', { 'X << V': 2, 'V << X': 2 }],
    ['V -[1=obj|obl]-> X', ['V.lang', 'delta(V,X)'], { 'en\t2': 1, 'de\t2': 1 }],
    ['X [upos=DET]', 'meta.sent_id', { s1: 2 }],
  ])('%s by %s', (request, countBy, groups) => expect(query(bank, request, { countBy }).groups).toEqual(groups));

  it('lists one group, or the first of each', () => {
    expect(found('X [upos=PRON]', { countBy: 'X.lang', group: 'de' })).toEqual(['Sie', 'Er']);
    expect(found('X [upos=PRON]', { countBy: 'X.lang', perGroup: 1 })).toEqual(['She', 'Sie']);
  });

  it('tabulates the divergences from either language, and each cell opens', () => {
    const [relations, classes, switches] = divergences(bank).tables;
    expect(relations.groups).toEqual({ 'nsubj\tnsubj': 1, 'obj\tobl:arg': 1 });
    expect(classes.groups).toMatchObject({ 'VERB\tADV': 1, 'VERB\tVERB': 2 });
    expect(switches.groups).toEqual({ 'xcomp\tadvmod': 1 });
    expect(divergences(bank, { from: 'de' }).tables[2].groups).toEqual({ 'advmod\txcomp': 1 });
    expect(found(switches.request, { countBy: switches.keys, group: 'xcomp\tadvmod' })).toEqual([
      'likes swimming gern schwimmt',
    ]);
  });
});
