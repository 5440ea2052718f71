/** Two model-written pairs: an object that becomes an oblique, and a head switch. */
import type { Example } from '../../src/tree/example.js';
import { linksOf, pair, sentence } from '../report/samples.js';

function example(id: string, en: string, de: string, links: string): Example {
  const linked = pair(sentence(en), sentence(de, 'de'), linksOf(links));
  return { id, kind: 'example', ...linked, supplied: ['source', 'target', 'units'] };
}

const help = example(
  'help',
  'She/PRON/2/nsubj helps/VERB/0/root the/DET/4/det child/NOUN/2/obj',
  'Sie/PRON/2/nsubj hilft/VERB/0/root dem/DET/4/det Kind/NOUN/2/obl:arg',
  '0-0 1-1 3-3',
);
const swim = example(
  'swim',
  'He/PRON/2/nsubj likes/VERB/0/root swimming/VERB/2/xcomp',
  'Er/PRON/2/nsubj schwimmt/VERB/0/root gern/ADV/2/advmod',
  '0-0 1-2 2-1',
);
help.source.comments = ['sent_id = s1'];
swim.source.comments = ['sent_id = s2'];
help.target.nodes[0].feats = 'Case=Nom';
help.target.nodes[2].feats = 'Case=Dat|Number[psor]=Sing';
help.target.nodes[3].feats = 'Case=Dat';
swim.target.nodes[2].misc = 'Gloss=gladly|Note=rare';

export const TREES = [help, swim];
