/** The other heads that a doubtful phrase may have. */
import { Category, Feature, Flag, relationIndex, withRelation, withZone, Zone } from './grammar.js';
import type { Nuclei } from './nuclei.js';

export const DOUBTFUL = Flag.DoubtfulClass | Flag.DoubtfulReach;
const [OF_NOUN, OF_PREDICATE, COMPOUND] = ['nmod', 'obl', 'compound'].map(relationIndex);
const ATTRIBUTES = ['nmod', 'acl', 'amod', 'det'].map(relationIndex);

function canGovern(tree: Nuclei, site: number, nucleus: number): boolean {
  if (nucleus < site && tree.isNominal(site) && tree.relation(site) === COMPOUND) return false;
  // Before its noun, an attribute can only be that of another noun.
  const isAttribute = nucleus < site && ATTRIBUTES.includes(tree.relation(nucleus));
  if (tree.features[site] & Feature.Clause && !isAttribute) return true;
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
  const isOfNoun = tree.isNominal(site) && tree.layout[nucleus] & Flag.DoubtfulClass;
  if (isOfNoun && relation === OF_PREDICATE && !tree.marker[nucleus]) {
    // A bare noun is part of a compound, and what modified it modifies the whole.
    tree.layout[nucleus] = withZone(withRelation(tree.layout[nucleus], COMPOUND), Zone.Modifier);
    for (let below = tree.firstDependent[nucleus]; below >= 0; below = tree.nextSibling[below])
      if (tree.marker[below]) tree.governor[below] = site;
  } else if (relation === OF_NOUN || relation === OF_PREDICATE) {
    tree.layout[nucleus] = withRelation(tree.layout[nucleus], isOfNoun ? OF_NOUN : OF_PREDICATE);
  }
  tree.link();
}

/** Another head for a phrase, and in nats how much less likely that is than the one that it has. */
export interface Doubt {
  nucleus: number;
  site: number;
  cost: number;
}
