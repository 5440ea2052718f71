/** Which parser a bank uses for each of its languages. */

import { InputError } from '../base/errors.js';
import { likeness, sideOfTag } from '../base/language-tags.js';
import { primarySubtag } from '../base/subtag.js';
import { parserFor } from '../parse/index.js';
import type { Analysis } from '../parse/parser.js';
import type { Store } from '../store/store.js';
import type { Transaction } from '../store/transaction.js';
import { type DraftSide, SIDES, type SideIndex } from '../tree/example.js';
import type { Setup } from './analysis.js';

export const hasParser = (lang: string): boolean => ['en', 'ja'].includes(primarySubtag(lang));

/** `given` holds what a user has just chosen, by language. */
export function setupOf(langs: [string, string], store?: Store, given: Record<string, Analysis> = {}): Setup {
  const stored = store?.meta('analyses');
  const [source, target] = langs.map(
    (lang): Analysis =>
      given[lang] ?? {
        model: store?.model(lang),
        markers: stored?.[lang]?.markers,
        wordforms: stored?.[lang]?.wordforms,
      },
  );
  return { langs, analyses: [source, target] };
}

/** Whether a side's trees are only as deep as marker words can make them. */
export function isShallow({ langs, analyses }: Setup, side: SideIndex): boolean {
  return !analyses[side].model && !hasParser(langs[side]);
}

export function describeAnalysis(store: Store, lang: string): string {
  const { markers, learnt } = store.meta('analyses')?.[lang] ?? {};
  if (store.model(lang)) return 'your model';
  if (hasParser(lang)) return 'built-in parser';
  return learnt ? 'learnt markers' : markers ? 'your markers' : 'built-in markers';
}

/** The models and markers that a user gave, by language. */
export function chosenAnalyses(store: Store): Record<string, Analysis> {
  const stored = store.meta('analyses');
  const { langs, analyses } = setupOf(store.langs(), store);
  const isChosen = (side: SideIndex): unknown =>
    analyses[side].model ?? (analyses[side].markers && !stored?.[langs[side]]?.learnt);
  return Object.fromEntries(
    SIDES.filter(isChosen).map((side) => [langs[side], { ...analyses[side], wordforms: undefined }]),
  );
}

/** Analyses under the bank's names. A plain code serves both of two varieties. One that it would not use is refused. */
export function checkAnalyses(langs: readonly string[], given: Record<string, Analysis>): Record<string, Analysis> {
  const named = Object.entries(given).flatMap(([lang, analysis]) => {
    const isPlain = lang === primarySubtag(lang) && !langs.includes(lang);
    const served = langs.filter((name, side) => (isPlain ? likeness(lang, name) : side === sideOfTag(lang, langs)));
    if (!served.length)
      throw new InputError(`the bank is for ${langs.join(',')}, so it has no use for an analysis of ${lang}`);
    if (analysis.markers && !analysis.model && hasParser(lang))
      throw new InputError(`${lang} has a parser of its own, so it has no use for markers`);
    return served.map((name) => [name, analysis]);
  });
  return Object.fromEntries(named);
}

/** For each side, what tells its parser from any that could give other trees. */
export function stampsOf({ langs, analyses }: Setup): string[] {
  return SIDES.map((side) => parserFor(langs[side], analyses[side]).stamp);
}

/** Whether the stored trees came from other parsers than these. */
export function isOutdated(store: Store, setup: Setup): boolean {
  const stored = store.meta('analyses');
  return stampsOf(setup).some((stamp, side) => stamp !== stored?.[setup.langs[side]]?.stamp);
}

/** Stores what a user chose. */
export function chooseAnalyses(transaction: Transaction, given: Record<string, Analysis>): void {
  const stored = transaction.meta('analyses') ?? {};
  for (const [lang, { model, markers }] of Object.entries(given)) {
    transaction.setModel(lang, model);
    stored[lang] = { stamp: stored[lang]?.stamp, markers };
  }
  transaction.setMeta('analyses', stored);
}

/**
 * Learns anew what it can of a language that has no parser of its own, and records the parsers now in use. Returns the
 * setup, and for each side whether its stored trees came from another parser. `sidesOf` gives nodes only if they were supplied.
 */
export async function renewSetup(
  transaction: Transaction,
  langs: [string, string],
  sidesOf: (side: SideIndex) => Iterable<DraftSide>,
): Promise<{ setup: Setup; outdated: boolean[] }> {
  const { learnAnalysis } = await import('../parse/learn.js');
  const chosen = chosenAnalyses(transaction);
  const stored = transaction.meta('analyses') ?? {};
  const analyses = SIDES.map((side): Analysis => {
    const lang = langs[side];
    const given = chosen[lang] ?? {};
    return hasParser(lang) ? given : learnAnalysis(lang, given, [...sidesOf(side)]);
  }) as Setup['analyses'];
  const outdated = langs.map((lang, side) => {
    const { markers, wordforms } = analyses[side];
    const { stamp } = parserFor(lang, analyses[side]);
    const before = stored[lang]?.stamp;
    stored[lang] = { markers, learnt: markers !== undefined && !chosen[lang], wordforms, stamp };
    return stamp !== before;
  });
  transaction.setMeta('analyses', stored);
  return { setup: { langs, analyses }, outdated };
}
