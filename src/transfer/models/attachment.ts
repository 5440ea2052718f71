/** Where a doubtful phrase of the input hangs, as the examples' translations show for phrases like it. */

import { mix } from '../../base/hash.js';
import { DOUBTFUL, type Doubt, rehang, sitesOf } from '../../corpus/doubts.js';
import { Feature, VOICE } from '../../corpus/grammar.js';
import type { Nuclei } from '../../corpus/nuclei.js';
import { Linear, LinearModel, type PackedLinear } from './linear.js';
import type { TrainingSet } from './training-set.js';

const RATE = 0.25;
const [FEWEST_EPOCHS, MOST_EPOCHS] = [1, 5];
/** The log odds of the parser's own choice, before any learning. */
const TRUST = 2;

export class Attachment extends LinearModel {
  static learn(set: TrainingSet): PackedLinear {
    const model = new Attachment(Linear.untrained(set.examples.length / 4));
    if (!set.pair.hasFrames) return model.linear.pack();
    const { pair } = set;
    set.shuffle(set.epochsWithin(FEWEST_EPOCHS, MOST_EPOCHS), (example) => {
      const { source } = pair.loadAsParsed(example);
      model.resolve(source, (nucleus, sites, scores) => {
        const witnessed = pair.witnessedSite(source, nucleus);
        if (witnessed < 0) return source.governor[nucleus];
        const total = scores.reduce((sum, score) => sum + Math.exp(score), 0);
        for (const [rank, site] of sites.entries()) {
          model.score(source, nucleus, sites, rank);
          model.linear.step(Number(site === witnessed) - Math.exp(scores[rank]) / total, RATE);
        }
        return witnessed;
      });
    });
    return model.linear.pack();
  }

  /** Hangs each doubtful phrase on the site that `choose` picks, by default the likeliest. Returns the others, likeliest first. */
  resolve(tree: Nuclei, choose?: (nucleus: number, sites: number[], scores: number[]) => number): Doubt[] {
    const doubts: Doubt[] = [];
    for (let nucleus = 0; nucleus < tree.size; nucleus++) {
      if (!(tree.layout[nucleus] & DOUBTFUL) || tree.governor[nucleus] < 0) continue;
      const sites = sitesOf(tree, nucleus);
      if (sites.length < 2) continue;
      const scores = sites.map((_, rank) => this.score(tree, nucleus, sites, rank));
      const site = choose ? choose(nucleus, sites, scores) : sites[scores.indexOf(Math.max(...scores))];
      if (site !== tree.governor[nucleus]) rehang(tree, nucleus, site);
      for (const [rank, other] of choose ? [] : sites.entries())
        if (other !== site) doubts.push({ nucleus, site: other, cost: scores[sites.indexOf(site)] - scores[rank] });
    }
    return doubts.sort((a, b) => a.cost - b.cost);
  }

  private score(tree: Nuclei, nucleus: number, sites: number[], rank: number): number {
    const { linear } = this;
    const site = sites[rank];
    const marker = tree.marker[nucleus];
    const isParsed = Number(site === tree.governor[nucleus]);
    const kind = mix(Number(tree.isNominal(site)), tree.features[site] & (Feature.Clause | VOICE));
    let isTaken = 0;
    for (let below = tree.firstDependent[site]; below >= 0; below = tree.nextSibling[below])
      if (below !== nucleus && tree.relation(below) === tree.relation(nucleus) && tree.marker[below] === marker)
        isTaken = 1;
    linear.clear();
    linear.note(marker, kind);
    linear.note(marker, kind, isParsed);
    linear.note(marker, kind, Math.min(rank, 2));
    linear.note(marker, tree.lemma[site]);
    linear.note(marker, tree.lemma[nucleus], kind);
    linear.note(marker, tree.role(site));
    linear.note(marker, tree.lemma[nucleus], tree.relation(site));
    linear.note(marker, isTaken, tree.setting[site]);
    linear.note(marker, tree.marks[nucleus], Number(site === tree.root));
    linear.note(marker, tree.nounClass(nucleus), kind);
    linear.note(marker, tree.nounClass(nucleus), tree.nounClass(site));
    linear.note(tree.lemma[nucleus], tree.lemma[site]);
    return linear.sum() + TRUST * isParsed;
  }
}
