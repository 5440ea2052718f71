/** Offers heads that the target expresses in the frame of their complement, as ところです does `be about to`. */
import { mix } from '../../base/hash.js';
import type { Template } from '../examples/pieces.js';
import { Additions } from '../examples/selection.js';
import type { Reader } from '../examples/shelves.js';
import { constructionKey } from '../examples/table/keys.js';
import type { Problem } from '../problem.js';
import { S } from '../scoring/scores.js';
import { fitTemplate } from './fit.js';
import type { Fragment, FragmentSource } from './source.js';
import { rootOf } from './stored.js';
import type { Variables } from './variables.js';

const TRIED = 4;

const CONSTRUCTIONS: Reader<Template> = {
  read(cutter, members) {
    const template = cutter.template(members, rootOf(cutter, members), Additions.None, true);
    return template && Object.assign(template, { needsOwnFrame: true, forwardCost: 0, backwardCost: 0 });
  },
  identity: ({ top, originals, root }) => mix(top.framework.identity, originals[root].frame),
};

export class Constructions implements FragmentSource {
  constructor(
    private readonly problem: Problem,
    private readonly variables: Variables,
  ) {}

  fragmentsAt(nucleus: number): Fragment[] {
    const { direction, input, isLive, scale, policy } = this.problem;
    const { nuclei } = input;
    const fragments: Fragment[] = [];
    for (
      let below = nuclei.firstDependent[nucleus];
      below >= 0 && policy.stored === 'treelets';
      below = nuclei.nextSibling[below]
    ) {
      for (const { item, count, total } of direction.shelves.entries(
        constructionKey(nuclei, nucleus, below),
        CONSTRUCTIONS,
        TRIED,
        isLive,
      )) {
        if (item.originals[item.root].lemma !== nuclei.lemma[nucleus]) continue;
        const tally = scale
          .tally()
          .add(S.constructions, 1)
          .add(S.forward, Math.log(count / total))
          .add(S.frequency, Math.log(count));
        const fragment = fitTemplate(this.problem, item, item.root ? [below, nucleus] : [nucleus, below], tally);
        if (fragment) fragments.push(...this.variables.fill(fragment, [1 - item.root]));
      }
    }
    return fragments;
  }
}
