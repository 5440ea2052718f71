/** Settles from a finished tree what the search leaves open: number after a numeral, the finite verb, `a` or `an`. */

import { baseRelation, type Token, type Word } from '../../tree/sentence.js';
import { wordRecord, wordSet } from '../word-table.js';
import { articleFor } from './articles.js';
import { NounClass, nounClass, YEAR } from './lexicon.js';
import { numberValue } from './numbers.js';
import { formOf, isCountable } from './paradigm.js';
import { PRONOUNS } from './pronouns.js';
import { plain, withCaseOf } from './spelling.js';
import { TAGS, type Tag, tagOf } from './tags.js';

/** `first` is `I`; `plural` includes `you`, which takes the same verbs. */
type Agreement = 'first' | 'singular' | 'plural';

const BE: Record<Agreement, { present: string; past: string; clitic: string }> = {
  first: { present: 'am', past: 'was', clitic: "'m" },
  singular: { present: 'is', past: 'was', clitic: "'s" },
  plural: { present: 'are', past: 'were', clitic: "'re" },
};
const PLURAL_WORDS = wordSet('we you they these those both many several few all some people police cattle');
/** These take the number of what they measure. */
const PARTITIVES = wordSet('lot number couple majority rest half percent plenty most some all none any');
const DEMONSTRATIVES = [
  ['this', 'these'],
  ['that', 'those'],
];
const UNREAL = new Set(['if', 'wish', 'though']);
const MANY = /^(?:many|several|few|various|both|numerous)$/;
const MANY_OF = /^(?:lot|couple|plenty)$/;
const isOftenPlural = (noun: Token): boolean => [NounClass.Artifact, NounClass.Person].includes(nounClass(noun));
const QUANTIFIER = /^(?:much|many|enough)$/;
const OPENING_MARK = /^["'“‘([]$/;
const HOSTS_CLITIC = /^(?:i|you|he|she|it|we|they|there|here|that|what|who|where|how|let)$/;
/** The stumps that `n't` leaves. */
const STUMPS = wordRecord<string>({ ca: 'can', wo: 'will', sha: 'shall' });

export function neutralKey(word: Token, key: string): string {
  if (key === 'an') return 'a';
  const tag = word.upos === 'VERB' || word.upos === 'AUX' ? tagOf(word) : undefined;
  if (tag === 'VBD' && word.lemma === 'be') return 'was';
  if (tag !== 'VBZ' && tag !== 'VBP') return key;
  if (word.lemma === 'be') return key[0] === "'" ? "'s" : 'is';
  return key[0] === "'" ? "'ve" : word.lemma.toLowerCase();
}

class Settler {
  readonly changes = new Map<number, Token>();
  private readonly nodes: Word[];
  private readonly dependents: number[][];

  constructor(nodes: readonly Word[]) {
    this.nodes = [...nodes];
    this.dependents = nodes.map(() => []);
    for (const [position, { head }] of nodes.entries()) if (head) this.dependents[head - 1].push(position);
  }

  /** A noun follows its numeral, and a demonstrative its noun. */
  agreeNoun(position: number): void {
    const { nodes } = this;
    const noun = nodes[position];
    const numeral = this.below(position, 'nummod');
    const value =
      numeral !== undefined && numeral < position && !YEAR.test(nodes[numeral].form) && numberValue(nodes[numeral]);
    // A unit's symbol, such as `km` or `GB`, has no plural.
    const inflects =
      isCountable(noun.lemma) && /[aeiouy]/.test(noun.lemma) && noun.lemma.length > 2 && !PLURAL_WORDS.has(noun.lemma);
    if (
      value &&
      value !== '0' &&
      inflects &&
      noun.deprel !== 'compound' &&
      nodes[(numeral as number) + 1].form !== '-'
    ) {
      const tag = value === '1' && !this.dependents[numeral as number].length ? 'NN' : 'NNS';
      if (tagOf(noun) !== tag) this.change(position, formOf(noun.lemma, tag), tag);
    }
    const whole = noun.deprel === 'nmod' ? nodes[noun.head - 1].lemma : '';
    const isMeasured =
      MANY_OF.test(whole) &&
      !this.dependents[position].some((below) => /^(?:det|nmod:poss)$/.test(nodes[below].deprel));
    const isMany = this.dependents[position].some((below) => below < position && MANY.test(nodes[below].lemma));
    if ((isMany || (isMeasured && isOftenPlural(noun))) && inflects && tagOf(noun) === 'NN')
      this.change(position, formOf(noun.lemma, 'NNS'), 'NNS');
    const determiner = this.below(position, 'det');
    const forms =
      determiner !== undefined && DEMONSTRATIVES.find((pair) => pair.includes(plain(nodes[determiner].form)));
    if (forms) this.change(determiner, forms[Number(tagOf(nodes[position]) === 'NNS' || PLURAL_WORDS.has(noun.lemma))]);
  }

  agreeVerb(predicate: number): void {
    const { nodes } = this;
    const position = this.below(predicate, 'aux', 'cop') ?? predicate;
    const verb = nodes[position];
    if (verb.upos !== 'VERB' && verb.upos !== 'AUX') return;
    const isNegated = plain(nodes[position + 1]?.form ?? '') === "n't";
    const isClitic = /^['’]/.test(verb.form);
    const clings = isClitic && HOSTS_CLITIC.test(plain(nodes[position - 1]?.form ?? ''));
    const tag = tagOf(verb);
    const stump = STUMPS[plain(verb.form)];
    if (stump && !isNegated) {
      this.change(position, stump);
      return;
    }
    if (isClitic && !clings && tag !== 'VBZ' && tag !== 'VBP') {
      this.change(position, tag === 'VBD' ? 'had' : verb.lemma);
      return;
    }
    const subject = this.subjectOf(predicate);
    // The subject of an infinitive is the object of its `for`.
    const pronoun =
      subject !== undefined &&
      nodes[subject - 1]?.lemma === 'for' &&
      tag === 'VB' &&
      PRONOUNS.get(nodes[subject].lemma);
    if (pronoun) this.nodes[subject] = this.replace(subject, pronoun.object);
    const agreement = subject === undefined ? undefined : this.agreementOf(subject);
    if (!agreement || plain(verb.form) === 'ai') return;
    if (tag === 'VBD' && verb.lemma === 'be') {
      const isUnreal = verb.form === 'were' && nodes.slice(0, position).some(({ lemma }) => UNREAL.has(lemma));
      if (!isUnreal) this.change(position, BE[agreement].past, tag);
      return;
    }
    if (tag !== 'VBZ' && tag !== 'VBP') return;
    const present = agreement === 'singular' ? 'VBZ' : 'VBP';
    if (verb.lemma !== 'be') {
      this.change(position, clings ? (present === 'VBZ' ? "'s" : "'ve") : formOf(verb.lemma, present), present);
      return;
    }
    const isBeforeSubject = position < (subject as number);
    if (agreement === 'first' && isNegated && !isBeforeSubject) this.change(position + 1, 'not');
    const forms = BE[agreement === 'first' && isNegated && isBeforeSubject ? 'plural' : agreement];
    this.change(
      position,
      clings && !(isBeforeSubject && agreement !== 'singular') ? forms.clitic : forms.present,
      present,
    );
  }

  /** `There is not milk` is said `There is no milk`. */
  agreeDenial(position: number): void {
    const { nodes } = this;
    const verb = nodes[position].head - 1;
    const subject = verb >= 0 && this.below(verb, 'expl') !== undefined ? this.below(verb, 'nsubj') : undefined;
    const next = nodes[position + 1];
    if (subject === undefined || subject < position || nodes[subject].upos !== 'NOUN') return;
    if ((next.upos === 'NOUN' || next.upos === 'ADJ') && !QUANTIFIER.test(next.form)) this.change(position, 'no');
  }

  agreePossessive(position: number): void {
    const owner = this.nodes[position - 1];
    if (owner?.upos === 'NOUN') this.change(position, tagOf(owner) === 'NNS' && owner.form.endsWith('s') ? "'" : "'s");
  }

  agreeArticle(position: number): void {
    const { nodes } = this;
    let next = position + 1;
    while (next < nodes.length && OPENING_MARK.test(nodes[next].form)) next++;
    const article = next < nodes.length && articleFor(nodes[next].form);
    if (article) this.change(position, article);
  }

  private below(head: number, ...relations: string[]): number | undefined {
    return this.dependents[head].find((position) => relations.includes(baseRelation(this.nodes[position].deprel)));
  }

  /** A conjunct shares the subject of the first, and a relative clause without one is about its noun. */
  private subjectOf(predicate: number): number | undefined {
    const { deprel, head } = this.nodes[predicate];
    const own = this.below(predicate, 'nsubj', 'csubj');
    if (deprel === 'acl:relcl' && (own === undefined || this.nodes[own].feats?.includes('PronType=Rel')))
      return head - 1;
    return own ?? this.below(predicate, 'expl') ?? (deprel === 'conj' ? this.subjectOf(head - 1) : undefined);
  }

  private agreementOf(subject: number): Agreement | undefined {
    const word = this.nodes[subject];
    const form = plain(word.form);
    const conjunct = this.below(subject, 'conj');
    const conjunction = conjunct === undefined ? undefined : this.below(conjunct, 'cc');
    if (conjunction !== undefined && this.nodes[conjunction].lemma === 'and') return 'plural';
    const measured = PARTITIVES.has(word.lemma) ? this.below(subject, 'nmod') : undefined;
    if (measured !== undefined) return this.agreementOf(measured);
    if (form === 'there') return undefined;
    if (word.upos === 'SYM' || word.upos === 'X' || /^[A-Z]{2,}$/.test(word.form)) return 'singular';
    if (form === 'i') return 'first';
    const tag = tagOf(word);
    const isMany = word.upos === 'NUM' && !YEAR.test(form) && numberValue(word) !== '1';
    return PLURAL_WORDS.has(form) || /^(?:us|them)$/.test(form) || tag === 'NNS' || tag === 'NNPS' || isMany
      ? 'plural'
      : 'singular';
  }

  private replace(position: number, token: Token): Word {
    this.changes.set(position, token);
    return { ...this.nodes[position], ...token };
  }

  private change(position: number, form: string, xpos?: Tag): void {
    const word = this.nodes[position];
    if (plain(word.form) === plain(form)) return;
    const spelt = withCaseOf(word.form, word.form.includes('’') ? form.replace("'", '’') : form);
    this.nodes[position] = { ...word, form: spelt, ...(xpos && { xpos, feats: TAGS[xpos].feats }) };
    this.changes.set(position, this.nodes[position]);
  }
}

export function agree(nodes: readonly Word[]): Map<number, Token> {
  const settler = new Settler(nodes);
  // Nouns first, since their verbs follow them.
  for (const [position, { upos }] of nodes.entries()) if (upos === 'NOUN') settler.agreeNoun(position);
  for (const [position, { form, upos, deprel }] of nodes.entries()) {
    if (upos === 'DET' && /^an?$/i.test(form)) settler.agreeArticle(position);
    else if (upos === 'PART' && deprel === 'case' && /^['’]s?$/.test(form)) settler.agreePossessive(position);
    else if (form === 'not') settler.agreeDenial(position);
    else if (!/^(?:aux|cop)/.test(deprel)) settler.agreeVerb(position);
  }
  return settler.changes;
}
