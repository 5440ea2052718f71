import { afterAll, describe, expect, it } from 'vitest';
import { openBank } from '../../src/index.js';
import { diffPage, reportPage } from '../../src/report/index.js';
import { compareTreebanks } from '../../src/tree/compare.js';
import { derivationGraph } from '../../src/tree/graph.js';
import { ball, MARKUP, reply } from './samples.js';

const bank = openBank();
afterAll(() => bank.close());
const explain = (text: string) => bank.transfer({ from: 'en', to: 'ja', text, explain: true, alternatives: 3 });
const recordsOf = (page: string) =>
  (/id="records">(.*?)<\/script>/s.exec(page)?.[1] ?? '').split('\n').map((line) => JSON.parse(line));

describe('a report', () => {
  it('has the first sentence drawn, with each example that it used', () => {
    const explained = explain('My sister bought a red umbrella.');
    const page = reportPage([{ reply: explained }]);
    expect(page).toContain('<svg class="figure"');
    const drawn = [...page.matchAll(/class="pair" data-example="(\w+)"/g)].map(([, id]) => id);
    expect(drawn).toEqual([...new Set(explained.grafts.map(({ example }) => example))]);
    expect(derivationGraph(explained).filterNodes((_, { kind }) => kind === 'graft')).toHaveLength(
      explained.grafts.length,
    );
  });

  it('stores an example once, however many sentences cite it', () => {
    expect(recordsOf(reportPage([{ reply }, { reply }, { reply }]))).toHaveLength(3 + 2);
  });

  it('keeps the nearest examples of each sentence of a line', () => {
    const [record] = recordsOf(
      reportPage([{ reply: explain('I lost my camera. Where is the new bank?') }], { matches: 1 }),
    );
    expect(record.reply.matches).toHaveLength(2);
  });

  it('says why the winner won', () => {
    expect(reportPage([{ reply }])).toContain(
      'leads alternative 1 by 2.00. It gains most on fluency (+2.50). It loses most on order (−0.50).',
    );
  });

  it('holds no contest for a stored sentence, alone or among others', () => {
    const [stored] = reportPage([{ reply: explain('I am sorry.') }]).split('</main>');
    expect(stored).toContain('This sentence is in the bank');
    expect(stored).not.toMatch(/Winner|Lead over/);
    const { alternatives } = explain('I am sorry. My dog swam in the river.');
    for (const { translation, scores } of alternatives)
      expect(scores !== undefined).toBe(translation.startsWith(explain('I am sorry.').translation));
  });

  it('shows the weight that each cost was multiplied by', () => {
    const edits = explain('Yesterday the old teacher did not buy a map for us.').matches.flatMap(({ edits }) => edits);
    expect(new Set(edits.map(({ op }) => op)).size).toBe(4);
    for (const { costs, weight = 1 } of edits) {
      if (costs.node) expect(costs.node).toBeCloseTo(weight, 1.9);
      if (costs.lemma) expect(costs.lemma).toBeCloseTo(0.6 * weight, 1.9);
    }
  });

  it('keeps markup out of the page, and whole in its data', () => {
    const text = `Type ${MARKUP} there.`;
    const page = reportPage([{ reply: explain(text) }]);
    expect(page).not.toContain('<img');
    expect(recordsOf(page)[0].reply.source.text).toBe(text);
  });

  it('takes a blank line, or no line at all', () => {
    expect(reportPage([{ reply: explain('') }])).toContain('Sentence 1');
    expect(reportPage([])).toContain('There are no sentences.');
  });
});

it('says so when two treebanks do not differ', () => {
  expect(diffPage(compareTreebanks([ball.source], [ball.source]))).toContain('0 of 1 sentence');
});
