/** Model-written trees and one reply, for cases that need exact shapes. */
import fc from 'fast-check';
import type { Example, Link } from '../../src/tree/example.js';
import type { Reply, TargetWord } from '../../src/tree/reply.js';
import type { Sentence } from '../../src/tree/sentence.js';
import { linkingOfLinks, unitsOf } from '../../src/tree/units.js';

/** Words are `form/UPOS/head/deprel`, with spaces between. */
export function sentence(words: string, lang = 'en'): Sentence {
  const nodes = words.split(' ').map((word) => {
    const [form, upos, head, deprel] = word.split('/');
    return { form, lemma: form.toLowerCase(), upos, head: Number(head), deprel };
  });
  return { lang, text: nodes.map(({ form }) => form).join(lang === 'ja' ? '' : ' '), nodes };
}

export function pair(source: Sentence, target: Sentence, links: Link[]) {
  const [sourceHeads, targetHeads] = [source, target].map(({ nodes }) => nodes.map(({ head }) => head - 1));
  return {
    source,
    target,
    units: unitsOf(sourceHeads, targetHeads, linkingOfLinks(links, sourceHeads.length, targetHeads.length)),
  };
}

/** Links are in Pharaoh's notation. */
export const linksOf = (text: string) => text.split(' ').map((link) => link.split('-').map(Number) as Link);

export const ball: Example = {
  id: 'ball',
  kind: 'example',
  ...pair(
    sentence('He/PRON/2/nsubj picks/VERB/0/root the/DET/4/det ball/NOUN/2/obj up/ADP/2/compound:prt'),
    sentence('彼/PRON/5/nsubj は/ADP/1/case 球/NOUN/5/obj を/ADP/3/case 拾う/VERB/0/root', 'ja'),
    linksOf('0-0 1-4 4-4 3-2'),
  ),
};

/** Stored the other way round. */
const umbrella: Example = {
  id: 'umbrella',
  kind: 'example',
  ...pair(
    sentence('赤い/ADJ/2/acl 傘/NOUN/0/root', 'ja'),
    sentence('red/ADJ/2/amod umbrella/NOUN/0/root'),
    linksOf('0-0 1-1'),
  ),
};

const input = sentence('He/PRON/2/nsubj picks/VERB/0/root red/ADJ/4/amod umbrella/NOUN/2/obj up/ADP/2/compound:prt');
const output = sentence(
  '彼/PRON/6/nsubj は/ADP/1/case 赤い/ADJ/4/acl 傘/NOUN/6/obj を/ADP/4/case 拾う/VERB/0/root',
  'ja',
);
const nodes = output.nodes.map(
  (node, at): TargetWord => ({
    ...node,
    origin: { kind: 'example', example: at === 2 || at === 3 ? 'umbrella' : 'ball' },
  }),
);
const end = ({ nodes }: Sentence, position: number) => ({ position, form: nodes[position].form });
const keep = (at: number) => ({
  op: 'keep' as const,
  input: end(input, at),
  example: end(ball.source, at),
  cost: 0,
  costs: {},
});
const place = (at: number) => ({ op: 'replace' as const, path: ['nodes', at], value: nodes[at] });

export const reply: Reply = {
  ...pair(input, output, linksOf('0-0 1-5 4-5 2-2 3-3')),
  target: { ...output, nodes },
  translation: output.text,
  confidence: 0.72,
  untranslated: [],
  examples: [ball, umbrella],
  matches: [
    {
      example: 'ball',
      distance: 2.3,
      similarity: 0.64,
      edits: [
        keep(0),
        keep(1),
        { op: 'delete', input: null, example: end(ball.source, 2), cost: 0.4, costs: { node: 0.4 } },
        { op: 'insert', input: end(input, 2), example: null, cost: 1, costs: { node: 1 } },
        {
          op: 'substitute',
          input: end(input, 3),
          example: end(ball.source, 3),
          cost: 0.9,
          costs: { lemma: 0.6, thesaurus: 0.3 },
          weight: 1.5,
        },
        keep(4),
      ],
    },
  ],
  grafts: [
    { example: 'ball', source: '0-2+4-5', target: '0-2+3-5', input: '0-2+4-5', output: '0-2+4-6', kind: 'fragment' },
    { example: 'umbrella', source: '0-2', target: '0-2', input: '2-4', output: '2-4', kind: 'fragment' },
  ],
  steps: [
    { graft: 0, action: 'graft', patches: [0, 1, 4, 5].map(place) },
    { graft: 1, action: 'graft', patches: [2, 3].map(place) },
  ],
  scores: { fluency: -4, votes: 2, order: -0.5 },
  alternatives: [{ translation: '彼は傘を赤い拾う', confidence: 0.3, scores: { fluency: -6.5, votes: 2, order: 0 } }],
  backTranslation: 'He picks up a red umbrella',
};

/** Any tree of up to `maxLength` words, crossing arcs included. */
export function anyTree(forms: fc.Arbitrary<string>, maxLength = 12, minLength = 1): fc.Arbitrary<Sentence> {
  const deprels = fc.constantFrom('cc', 'nsubj', 'compound:prt', 'nmod:unmarked');
  const word = fc.record({ form: forms, deprel: deprels, rank: fc.nat(), pick: fc.nat() });
  return fc.array(word, { minLength, maxLength }).map((words) => {
    const order = [...words.keys()].sort((a, b) => words[a].rank - words[b].rank);
    const nodes = words.map(({ form, deprel, pick }, position) => {
      const earlier = order.indexOf(position);
      return {
        form,
        lemma: form,
        upos: 'NOUN',
        head: earlier ? order[pick % earlier] + 1 : 0,
        deprel: earlier ? deprel : 'root',
      };
    });
    return { lang: 'en', text: nodes.map(({ form }) => form).join(' '), nodes };
  });
}

export const MARKUP = '</script><img src=x onerror=alert(1)><!--"\'&';
