/** What a request can ask of a word and of a pair, under Grew's names. */
import { type Example, type LinkedPair, PARTS } from '../tree/example.js';
import type { Word } from '../tree/sentence.js';

const OWN = ['form', 'lemma', 'upos', 'xpos'] as const;
/** A relation, and its parts before and after the colon. */
const RELATION = ['deprel', '1', '2'];
/** What Universal Dependencies commonly keeps in the MISC column. Any other name there needs the prefix. */
const MISC = new Set(
  'CorrectForm Entity Gloss Lang LGloss LTranslit MGloss MSeg NER Root SpaceAfter SpacesAfter Translit Vform'.split(
    ' ',
  ),
);
const MISC_PREFIX = '__MISC__';
const DETAILS = ['id', 'kind', 'context', 'date', 'file'] as const;

/** What a feature's value depends on. */
export function basisOf(feature: string): 'type' | 'relation' | 'misc' {
  if (RELATION.includes(feature)) return 'relation';
  return MISC.has(feature) || feature.startsWith(MISC_PREFIX) ? 'misc' : 'type';
}

/** Grew writes `Number[psor]` as `Number__psor`. */
function listed(column: string | undefined, feature: string): string | undefined {
  const start = `${feature.replace(MISC_PREFIX, '').replace(/__(.+)/, '[$1]')}=`;
  return column
    ?.split('|')
    .find((item) => item.startsWith(start))
    ?.slice(start.length);
}

export function featureOf(word: Word, lang: string, feature: string): string | undefined {
  const basis = basisOf(feature);
  if (feature === 'lang') return lang;
  if (basis === 'misc') return listed(word.misc, feature);
  if (basis === 'relation') return [word.deprel, ...word.deprel.split(/:(.*)/)][RELATION.indexOf(feature)];
  const own = OWN.find((name) => name === feature);
  return own ? word[own] : listed(word.feats, feature);
}

/** One of an example's details, or what each side has for `text` or for a CoNLL-U comment such as `sent_id`. */
export function metadataOf(pair: LinkedPair & Partial<Example>, name: string): string[] {
  const detail = DETAILS.find((known) => known === name);
  if (detail) return pair[detail] === undefined ? [] : [pair[detail]];
  if (name === 'text') return PARTS.map((part) => pair[part].text);
  return PARTS.flatMap((part) => pair[part].comments ?? []).flatMap((comment) => {
    const [key, value = ''] = comment.split(/=(.*)/);
    return key.trim().replaceAll(' ', '_') === name ? [value.trim()] : [];
  });
}
