/** A bank's languages with their scripts. A name such as `zh` does not say which it is in, but the examples do. */
import { parseTag, sideOfTag, withScript } from '../base/language-tags.js';
import { hasTwoScripts, type Sample, scriptOf } from '../language/scripts.js';
import type { Store } from '../store/store.js';
import { type Draft, otherSide, PARTS, SIDES, type SideIndex } from '../tree/example.js';

/** So many pairs are enough to show a script. */
export const SCRIPT_SAMPLE = 200;

/** For each side, the script that some pairs are clearly in, if its language has two. */
export function scriptsOf(pairs: readonly Draft[], langs: readonly string[]): (string | undefined)[] {
  return SIDES.map((side) => {
    const samples = pairs.map((pair): Sample => [pair[PARTS[side]].text, pair[PARTS[otherSide(side)]].text]);
    return scriptOf(samples, langs[side]);
  });
}

/** Whether a script is still to be found for either language. */
export const lacksScript = (tags: readonly string[]): boolean =>
  tags.some((tag) => hasTwoScripts(tag) && !parseTag(tag).script);

export function withScripts(tags: readonly string[], scripts: (string | undefined)[]): [string, string] {
  return tags.map((tag, side) => (scripts[side] ? withScript(tag, scripts[side]) : tag)) as [string, string];
}

/** The side of `tags` that the first of two given tags means, provided that the second means the other. */
export function sideOfFirst(given: readonly string[], tags: readonly string[]): SideIndex | undefined {
  const [first, second] = given.map((tag) => sideOfTag(tag, tags));
  return first !== undefined && second === otherSide(first) ? first : undefined;
}

export function tagsOf(store: Store): [string, string] {
  const langs = store.langs();
  return lacksScript(langs) ? withScripts(langs, scriptsOf(store.oldest(SCRIPT_SAMPLE), langs)) : langs;
}
