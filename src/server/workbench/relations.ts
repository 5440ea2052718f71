/** The relations of Universal Dependencies, with the commonest subtypes. */
export const RELATIONS =
  `acl acl:relcl advcl advmod amod appos aux aux:pass case cc ccomp clf compound compound:prt conj cop csubj
  dep det discourse dislocated expl fixed flat goeswith iobj list mark nmod nmod:poss nsubj nsubj:pass nummod obj obl orphan
  parataxis punct reparandum vocative xcomp`.split(/\s+/);

/** Whether a word with a head may have this relation in Universal Dependencies. Any subtype is allowed. */
export function isUniversal(deprel: string): boolean {
  return RELATIONS.includes(/^([a-z]+)(?::[a-z]+)?$/.exec(deprel)?.[1] ?? '');
}
