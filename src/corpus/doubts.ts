/** The other heads that a doubtful phrase may have. */
import { Category, Feature, Flag, relationIndex, withRelation } from './grammar.js';
import type { Nuclei } from './nuclei.js';

export const DOUBTFUL = Flag.DoubtfulClass | Flag.DoubtfulReach;
const [OF_NOUN, OF_PREDICATE] = [relationIndex('nmod'), relationIndex('obl')];

function canGovern(tree: Nuclei, site: number, nucleus: number): boolean {
  if (tree.features[site] & Feature.Clause) return true;
  return (
    (tree.layout[nucleus] & Flag.DoubtfulClass) !== 0 &&
    tree.isNominal(site) &&
    tree.category(site) !== Category.Pronoun
  );
}

function outermost(tree: Nuclei, nucleus: number, step: number): number {
  let found = tree.firstDependent[nucleus];
  while (step > 0 && found >= 0 && tree.nextSibling[found] >= 0) found = tree.nextSibling[found];
  return found >= 0 && (found - nucleus) * step > 0 ? found : -1;
}

/** The nuclei that a phrase could hang on with no arcs crossing, nearest first. Its governor is one of them. */
export function sitesOf(tree: Nuclei, nucleus: number): number[] {
  const { governor } = tree;
  const own = governor[nucleus];
  const step = Math.sign(own - nucleus);
  let edge = nucleus;
  for (let next = edge; next >= 0; next = outermost(tree, edge, step)) edge = next;
  const sites: number[] = [];
  for (let site = edge + step; site !== own; site = governor[site])
    if (canGovern(tree, site, nucleus)) sites.push(site);
  sites.push(own);
  for (let below = nucleus, site = own; outermost(tree, site, -step) === below; ) {
    [below, site] = [site, governor[site]];
    if (site < 0 || (site - below) * step < 0) break;
    if (canGovern(tree, site, nucleus)) sites.push(site);
  }
  return sites;
}

export function rehang(tree: Nuclei, nucleus: number, site: number): void {
  tree.governor[nucleus] = site;
  const relation = tree.relation(nucleus);
  if (relation === OF_NOUN || relation === OF_PREDICATE) {
    const isOfNoun = tree.isNominal(site) && tree.layout[nucleus] & Flag.DoubtfulClass;
    tree.layout[nucleus] = withRelation(tree.layout[nucleus], isOfNoun ? OF_NOUN : OF_PREDICATE);
  }
  tree.link();
}
