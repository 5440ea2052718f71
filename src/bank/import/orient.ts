/** Step 1: settles a bank's languages, and turns each draft to their order. */
import { InputError } from '../../base/errors.js';
import { namePair, parseTag } from '../../base/language-tags.js';
import { hasTwoScripts } from '../../language/scripts.js';
import { checkPattern } from '../../patterns/slots.js';
import type { Store } from '../../store/store.js';
import { type Draft, PARTS, type SideIndex } from '../../tree/example.js';
import { flipDraft } from '../../tree/facing.js';
import { checkText } from '../../tree/validate.js';
import { SCRIPT_SAMPLE, scriptsOf, sideOfFirst, tagsOf, withScripts } from '../languages.js';

export interface Languages {
  /** As the bank calls them. */
  langs: [string, string];
  /** With the scripts and regions that are known. */
  tags: readonly string[];
}

const code = 'bad_language';

export const tagsOfDraft = ({ source, target }: Draft): [string, string] => [source.lang, target.lang];

function nameTwo(tags: readonly string[]): [string, string] {
  const langs = namePair(tags);
  if (langs[0] !== langs[1]) return langs;
  throw new InputError(`a pair needs two different languages, not ${tags.join(',')}`, { code });
}

/** The bank's side for the first of two tags, once the second is known to mean the other. */
export function firstSide(given: readonly string[], { tags }: Languages): SideIndex {
  const first = sideOfFirst(given, tags);
  if (first !== undefined) return first;
  nameTwo(given);
  throw new InputError(`the bank is for ${tags.join(',')}, not ${given.join(',')}`, { code });
}

/** The bank's languages if it has any yet, or else those given, which must then be the same two. */
export function languagesFor(store: Store | undefined, given: readonly string[] | undefined): Languages | undefined {
  const langs = store?.meta('langs');
  if (!store || !langs) return given && { langs: nameTwo(given), tags: given };
  const languages = { langs, tags: tagsOf(store) };
  if (given) firstSide(given, languages);
  return languages;
}

/** Two tags in their own order, with the scripts that the bank has for them. */
export function withKnownScripts(given: readonly string[], languages: Languages): [string, string] {
  const scripts = languages.tags.map((tag) => parseTag(tag).script);
  return withScripts(given, firstSide(given, languages) ? scripts.toReversed() : scripts);
}

export function refuseUnknownLangs(): never {
  throw new InputError('a new bank needs its languages; give --langs, as in --langs en,ja');
}

/** A draft with its sides in the bank's order, and its texts as they are stored. */
export function oriented(draft: Draft, languages: Languages): Draft {
  const first = firstSide(tagsOfDraft(draft), languages);
  const names = first ? languages.langs.toReversed() : languages.langs;
  const place = { file: draft.file, line: draft.line };
  const [source, target] = PARTS.map((part, side) => ({
    ...draft[part],
    lang: names[side],
    text: checkText(draft[part], part, place),
  }));
  const named = { ...draft, kind: draft.kind ?? 'example', source, target };
  const checked = named.kind === 'pattern' ? checkPattern(named) : named;
  return first ? flipDraft(checked) : checked;
}

/** Passes oriented drafts on, but refuses a file that is written in another script than the bank, whatever it says. */
export async function* inOneScript(drafts: AsyncIterable<Draft>, { tags: given }: Languages): AsyncGenerator<Draft> {
  if (!given.some(hasTwoScripts)) return yield* drafts;
  let tags = given;
  let sample: Draft[] = [];
  const judge = (): void => {
    const scripts = scriptsOf(sample, tags);
    tags = withScripts(tags, scripts);
    const side = scripts.findIndex((script, side) => script && script !== parseTag(tags[side]).script);
    if (side < 0) return;
    const name = new Intl.DisplayNames('en', { type: 'script' }).of(scripts[side] as string);
    throw new InputError(`the bank is for ${tags[side]}, but this is in the ${name} script`, {
      file: sample[0].file,
      code,
    });
  };
  for await (const draft of drafts) {
    if (sample.length && draft.file !== sample[0].file) {
      judge();
      sample = [];
    }
    if (sample.length < SCRIPT_SAMPLE) sample.push(draft);
    yield draft;
  }
  judge();
}
