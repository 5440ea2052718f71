/** Lemmas and features of tagged words: as the treebank had the word, or else as it had others with the longest same ending. */

import { tally } from '../../base/maps.js';
import { capitalised } from '../../base/strings.js';
import { WordTable } from '../../language/word-table.js';
import type { Token } from '../../tree/sentence.js';
import type { Tag } from './tagset.js';

/** How a form becomes its lemma: the case that it takes, the characters that it loses and those that it gains. */
export type Rule = [casing: 'lower' | 'capital' | 'same', cut: number, added: string, xpos: string, feats: string];

const LONGEST_ENDING = 5;

function recase(form: string, casing: Rule[0]): string {
  if (casing === 'same') return form;
  const lower = form.toLowerCase();
  return casing === 'lower' ? lower : capitalised(lower);
}

function ruleOf({ form, lemma, xpos = '', feats = '' }: Token): Rule {
  const casing = lemma === lemma.toLowerCase() ? 'lower' : lemma[0] === form[0] ? 'same' : 'capital';
  const base = recase(form, casing);
  let shared = 0;
  while (shared < base.length && base[shared] === lemma[shared]) shared++;
  return [casing, base.length - shared, lemma.slice(shared), xpos, feats];
}

/** A word's keys from the most general to itself: `keys[n]` holds its last `n` characters. */
function keysOf(form: string, tag: number): string[] {
  const lower = form.toLowerCase().replaceAll('’', "'");
  const keys: string[] = [];
  for (let length = 0; length <= LONGEST_ENDING && length < lower.length; length++) {
    keys.push(`${tag}-${lower.slice(lower.length - length)}`);
  }
  keys.push(`${tag} ${lower}`);
  return keys;
}

export function analyse(form: string, tag: number, model: { tags: Tag[]; rules: Rule[]; lemmas: WordTable }): Token {
  const keys = keysOf(form, tag);
  let found: number | undefined;
  while (found === undefined && keys.length) found = model.lemmas.get(keys.pop() as string);
  const [casing, cut, added, ruleXpos, feats] = model.rules[found ?? -1] ?? ['same', 0, '', '', ''];
  const base = recase(form, casing);
  const { upos, xpos = ruleXpos } = model.tags[tag];
  const word: Token = { form, lemma: base.slice(0, base.length - cut) + added || form, upos };
  if (xpos) word.xpos = xpos;
  if (feats) word.feats = feats;
  return word;
}

export function trainLemmatizer(words: Iterable<Token & { tag: number }>): { rules: Rule[]; lemmas: WordTable } {
  const votes = new Map<string, { general: string[]; counts: Map<string, number> }>();
  for (const word of words) {
    const rule = ruleOf(word);
    const name = JSON.stringify(rule);
    const keys = keysOf(word.form, word.tag);
    const whole = keys.length - 1;
    // Endings serve unseen words, so each distinct word votes for them once, and only with a rule that stays within them.
    for (let length = votes.has(keys[whole]) ? whole : Math.min(rule[1], whole); length <= whole; length++) {
      const vote = votes.get(keys[length]) ?? { general: keys.slice(0, length), counts: new Map<string, number>() };
      tally(vote.counts, name);
      votes.set(keys[length], vote);
    }
  }
  const winners = new Map(
    Array.from(votes, ([key, { counts }]) => [key, [...counts].reduce((a, b) => (b[1] > a[1] ? b : a))[0]]),
  );
  const numbers = new Map<string, number>();
  const entries: [string, number][] = [];
  for (const [key, name] of winners) {
    const fallback = votes.get(key)?.general.findLast((general) => winners.has(general));
    if (fallback && winners.get(fallback) === name) continue;
    if (!numbers.has(name)) numbers.set(name, numbers.size);
    entries.push([key, numbers.get(name) as number]);
  }
  return { rules: Array.from(numbers.keys(), (name) => JSON.parse(name)), lemmas: WordTable.of(entries) };
}
