/** From words to a tree with one model: tag, attach, label, lemmatize. */

import { mapList } from '../../base/lists.js';
import { memoize } from '../../base/memo.js';
import { isInCapitals } from '../../language/describe.js';
import { opaqueKind } from '../../language/placeholders.js';
import { validate } from '../../tree/relations.js';
import { type Token, type Word, wordOf } from '../../tree/sentence.js';
import { Beam } from './beam.js';
import { NONE } from './features.js';
import { type Grammar, grammarFor, openingOf } from './grammar.js';
import { Labeller } from './labeller.js';
import { analyse } from './lemmatizer.js';
import type { Model } from './model.js';
import { type Profile, profileOf } from './profile.js';
import { standInFor } from './stand-ins.js';
import { MAX_WORDS } from './states.js';
import { Tagger } from './tagger.js';
import { classesOf, verbsOf } from './tagset.js';
import { Weights } from './weights.js';

/** All that is remembered of a form. */
interface Entry {
  form: string;
  profile: Profile;
  /** Its analysis whatever its tag, if the models see another word in its place. */
  token: Token | undefined;
  /** Its analysis under each tag that it has had. */
  tokens: Token[];
}

const OPEN_CLASSES = new Set(['NOUN', 'PROPN', 'VERB', 'ADJ', 'ADV', 'NUM', 'INTJ', 'X']);

/** A program's message is a row of clauses with colons between them, which treebanks do not show. */
function endOfPiece(forms: readonly string[], start: number, isMessage: boolean): number {
  const end = Math.min(forms.length, start + MAX_WORDS);
  for (let [position, depth] = [start, 0]; isMessage && position < end - 1; position++) {
    depth += Number(forms[position] === '(') - Number(forms[position] === ')');
    if (forms[position] === ':' && position > start && !depth) return position + 1;
  }
  return end;
}

const OPERATES = /^(?:press|click|tap|select|choose)$/i;

/** In `Press Start now.` a capital names a button or a menu, whatever the word is elsewhere. */
function isLabel(forms: readonly string[], position: number): boolean {
  const isCapitalised = forms[position] < 'a' && /^[A-Z][a-z]/.test(forms[position]);
  return isCapitalised && OPERATES.test(forms[position - 1]) && /^[a-z.,]/.test(forms[position + 1] ?? '');
}

const ANY_NAME = '{name}';
const LOWER_CASE = /^\p{Ll}/u;

/** Words in capitals side by side, as in `GROUP BY`, are a name in some program, whatever they are in English. */
function isKeyword(forms: readonly string[], position: number): boolean {
  const isCapitals = (step: number): boolean => isInCapitals(forms[position + step] ?? '');
  return isCapitals(0) && (isCapitals(-1) || isCapitals(1));
}

export class Pipeline {
  readonly grammar: Grammar;
  private readonly tagger: Tagger;
  private readonly beam: Beam;
  private readonly labeller: Labeller;
  private readonly openTags: number[];
  private readonly entryOf = memoize((form) => this.createEntry(form));

  private readonly model: Omit<Model, 'tagger' | 'parser' | 'labeller'>;

  constructor({ tagger, parser, labeller, ...model }: Model) {
    this.model = model;
    this.grammar = grammarFor(model.lang);
    this.openTags = [...model.tags.keys()].filter((tag) => OPEN_CLASSES.has(model.tags[tag].upos));
    this.tagger = new Tagger(new Weights(tagger), verbsOf(model.tags));
    this.beam = new Beam(new Weights(parser), model.tags);
    this.labeller = new Labeller(new Weights(labeller), classesOf(model.tags), model.candidates);
  }

  /** A very long sentence, or a message, is parsed in pieces, whose roots hang from the first. */
  parse(forms: readonly string[]): Word[] {
    const nodes: Word[] = [];
    const isMessage = forms.includes(':') && forms.some((form) => opaqueKind(form));
    const hasLowerCase = forms.some((form) => LOWER_CASE.test(form));
    let root = 0;
    while (nodes.length < forms.length) {
      const offset = nodes.length;
      const entries = mapList(forms.slice(offset, endOfPiece(forms, offset, isMessage)), this.entryOf);
      for (let position = 0; hasLowerCase && position < entries.length; position++) {
        const { form } = entries[position];
        if (isKeyword(forms, offset + position))
          entries[position] = { ...this.entryOf(ANY_NAME), token: { form, lemma: form, upos: 'PROPN' }, tokens: [] };
      }
      const profiles = mapList(entries, (entry) => entry.profile);
      if (!entries[0].token)
        profiles[0] = this.entryOf(openingOf(forms[offset], forms[offset + 1], this.grammar)).profile;
      for (let position = 1; position < profiles.length; position++) {
        if (!isLabel(forms, offset + position)) continue;
        profiles[position - 1] = this.entryOf('click').profile;
        profiles[position] = this.entryOf(ANY_NAME).profile;
      }
      const tree = this.beam.parse({ profiles, tagging: this.tagger.tag(profiles) });
      const relations = this.labeller.label(profiles, tree);
      for (let position = 0; position < entries.length; position++) {
        const token = this.tokenOf(entries[position], tree.tags[position]);
        const head = tree.heads[position];
        const relation = relations[position];
        if (head === NONE) nodes.push(wordOf(token, root, root ? 'parataxis' : 'root'));
        else nodes.push(wordOf(token, offset + head + 1, relation === NONE ? 'dep' : this.model.relations[relation]));
      }
      root ||= tree.heads.indexOf(NONE) + 1;
    }
    this.grammar.mend?.(nodes);
    return validate(nodes);
  }

  private createEntry(form: string): Entry {
    const { vocabulary, tags } = this.model;
    const standIn = standInFor(form);
    const profile = profileOf(standIn?.form ?? form, vocabulary, this.grammar);
    if (standIn) {
      const tag = [profile.common - 1, ...tags.keys()].find((index) => tags[index]?.upos === standIn.seenAs);
      if (tag !== undefined) profile.allowed = [tag];
    } else if (!profile.seen && this.openTags.length && /\p{L}/u.test(form)) profile.allowed = this.openTags;
    return { form, profile, token: standIn && { form, lemma: form, upos: standIn.upos }, tokens: [] };
  }

  private tokenOf({ form, token, tokens }: Entry, tag: number): Token {
    tokens[tag] ??= token ?? { ...this.grammar.refine(analyse(form, tag, this.model)), form };
    return tokens[tag];
  }
}
