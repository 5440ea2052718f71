/** Analysis of a language that has no treebank: closed-class marker words cut the text into chunks. */

import { memoize, once } from '../../base/memo.js';
import { isInCapitals } from '../../language/describe.js';
import { opaqueKind } from '../../language/placeholders.js';
import { splitWords } from '../../language/words.js';
import { isContent, type Sentence, spacesAfter, type Token, wordOf } from '../../tree/sentence.js';
import type { Parser } from '../parser.js';
import { digestOf, splitLike, type Tokens, type Wordforms } from '../wordforms/index.js';
import { lemmatiserOf } from '../wordforms/morphology.js';
import { TreebankWords } from '../wordforms/treebank.js';
import { CAPITAL, headRuleOf, type Item } from './chunks.js';
import { TreeBuilder } from './clauses.js';
import { splitClitics } from './clitics.js';
import { classesByKey, type Markers, markerKey, shippedMarkers } from './list.js';

export { readMarkers } from './list.js';

/** Raise this whenever the trees change. */
const VERSION = 3;

const NUMBER = /^[-+]?\p{N}+(?:[.,:'’]\p{N}+)*$/u;
const WORD = /[\p{L}\p{N}]/u;
const PUNCTUATION = /^(?![%#&@§])[\p{P}`]+$/u;

const MARKER_CLASSES = new Set(['ADP', 'AUX', 'CCONJ', 'DET', 'PART', 'PRON', 'SCONJ']);

/** A word, and its role if it is a marker. */
interface Entry {
  token: Token;
  role: Item['role'] | undefined;
}

function openClassOf(form: string): string {
  const opaque = opaqueKind(form);
  if (opaque) return opaque === 'address' ? 'X' : 'SYM';
  if (NUMBER.test(form)) return 'NUM';
  if (WORD.test(form)) return 'NOUN';
  return PUNCTUATION.test(form) ? 'PUNCT' : 'SYM';
}

export const isOpenWord = (form: string): boolean => openClassOf(form) === 'NOUN';

/** Without `markers` it uses the list that ships for the language, or else none. */
export function markerParser(lang: string, markers: Markers = shippedMarkers(lang) ?? {}, learnt?: Wordforms): Parser {
  const classes = classesByKey(markers);
  const isListed = (form: string): boolean => classes.has(markerKey(form));
  const following = new Set(learnt?.following?.map(markerKey));
  const rule = headRuleOf(lang, following.size > 0);
  // A bank is often opened for one of its languages alone.
  const lemmatiser = once(() => learnt?.morphology && lemmatiserOf(learnt.morphology));
  const treebank = once(() => learnt?.treebank && new TreebankWords(learnt.treebank));

  function entryOf(form: string, mayBeName: boolean): Entry {
    const known = treebank()?.lookUp(form);
    if (known) {
      const { follows, ...word } = known;
      const isMarker = !isContent(word.upos) && (MARKER_CLASSES.has(word.upos) || isListed(form));
      return {
        token: { form, ...word },
        role: isMarker ? (follows && word.upos !== 'PRON' ? 'follower' : 'marker') : undefined,
      };
    }
    const upos = classes.get(markerKey(form)) ?? openClassOf(form);
    const lemma = upos === 'SYM' || upos === 'X' ? form : form.toLowerCase();
    const inflected = upos === 'NOUN' && !mayBeName ? lemmatiser()?.(form) : undefined;
    const role = following.has(markerKey(form)) ? 'follower' : 'marker';
    return { token: { form, lemma, upos, ...inflected }, role: !isContent(upos) && isListed(form) ? role : undefined };
  }

  const [ordinary, named] = [false, true].map((mayBeName) => memoize((form) => entryOf(form, mayBeName)));

  function treeOf(text: string, { forms, ...spelt }: Tokens): Sentence {
    const entries = forms.map((form, position) => {
      const isName = rule !== 'capital' && CAPITAL.test(form) && WORD.test(forms[position - 1] ?? '');
      return (isName || isInCapitals(form) ? named : ordinary)(form);
    });
    const sentence = { lang, text, nodes: entries.map(({ token }) => wordOf(token, 0, 'root')), ...spelt };
    new TreeBuilder(sentence.nodes, spacesAfter(sentence), (position) => entries[position].role, rule).build();
    return sentence;
  }

  return {
    stamp: `markers-${VERSION}-${digestOf([[...classes].sort(), learnt?.digest])}`,
    parse: (text) =>
      treeOf(text, splitLike(treebank(), splitClitics(text, splitWords(text, lang, learnt?.letters), isListed))),
    parseWords: (forms, text = forms.join(' ')) => treeOf(text, { forms: [...forms] }),
  };
}
