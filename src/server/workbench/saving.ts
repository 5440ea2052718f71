/** What saving in the editor does to the bank. */
import type { Bank } from '../../bank/bank.js';
import type { WriteOptions } from '../../bank/import/commit.js';
import { InputError } from '../../base/errors.js';
import { seemsInOther } from '../../curation/slips.js';
import { carriedFaults } from '../../documents/check/carried.js';
import { opaqueSpans } from '../../language/placeholders.js';
import { languageName } from '../../report/text.js';
import { isRecalled } from '../../translate/recall.js';
import { type Draft, type Example, PARTS } from '../../tree/example.js';
import { facing } from '../../tree/facing.js';
import { checkDraft } from '../../tree/validate.js';
import type { Saved, Saving } from './work.js';

/** The rank of an amended example that someone else has just removed. */
const OLDEST = 1;

const codesOf = (text: string): string =>
  opaqueSpans(text)
    .map(({ start, end }) => text.slice(start, end))
    .join(' ') || 'none';

/** Either could be meant, so the user may insist. */
function refuseSlips({ source, target }: Draft): void {
  const doubt = (cause: string): never => {
    throw new InputError(cause, { code: 'doubtful' });
  };
  for (const [{ text, lang }, other] of [
    [source, target],
    [target, source],
  ]) {
    if (seemsInOther(text, lang, other.lang))
      doubt(`“${text}” looks like ${languageName(other.lang)}, but is in the field for ${languageName(lang)}.`);
  }
  if (carriedFaults(source.text, target.text).some(({ kind }) => kind === 'placeholder' || kind === 'tag'))
    doubt(`the placeholders and tags do not agree: ${codesOf(source.text)} against ${codesOf(target.text)}.`);
}

/** How a pair's source is translated, if not as the pair says. */
function rivalOf(bank: Bank, { source, target }: Draft, context: string | undefined): Saved['instead'] {
  const { translation, matches } = bank.transfer({ from: source.lang, to: target.lang, text: source.text, context });
  return translation === target.text
    ? undefined
    : { translation, kind: matches[0] && bank.get(matches[0].example)?.kind };
}

/** New trees and links for a stored example. Restoring one that is there keeps its date and rank, as adding would not. */
function amend(bank: Bank, stored: Example, draft: Draft, options: WriteOptions): Promise<Example> {
  const { source, target, units, supplied = [] } = draft;
  const example = { ...stored, source, target, units, supplied } as Example;
  return bank.restore({ example, rank: OLDEST }, options);
}

/** Another tab may have removed it already. */
async function removeIfThere(bank: Bank, id: string, options: WriteOptions): Promise<void> {
  await bank.remove([id], options).catch((error: InputError) => {
    if (error.code !== 'not_found') throw error;
  });
}

async function store(bank: Bank, draft: Draft, saving: Saving, options: WriteOptions): Promise<Example> {
  const { original, insist } = saving;
  // An example of a lower bank is never changed. A correction in the top bank outranks it.
  const isBelow = typeof original === 'string' && bank.lowerHolder(original) !== undefined;
  const replaces = saving.replaces && !isBelow;
  const found = typeof original === 'string' ? bank.get(original) : undefined;
  const stored = found && facing(found, draft.source.lang);
  const isSameTexts = stored && PARTS.every((part) => stored[part].text === draft[part].text);
  if (isSameTexts && !isBelow && (replaces || !rivalOf(bank, draft, stored.context)))
    return amend(bank, stored, draft, options);
  if (!insist && !isSameTexts) refuseSlips(draft);
  // New texts are the user's own, so they do not come from the original's file, nor go when that is removed.
  const { kind = 'example', status } = ((saving.replaces || isSameTexts) && stored) || {};
  const correction = kind === 'example' || !saving.replaces;
  const example = await bank.add(
    { ...draft, supplied: draft.supplied ?? [], kind, status, context: stored?.context, correction },
    options,
  );
  if (replaces && stored && stored.id !== example.id) await removeIfThere(bank, stored.id, options);
  return example;
}

export async function save(bank: Bank, saving: Saving, options: WriteOptions): Promise<Saved> {
  const draft = checkDraft(saving?.draft);
  const example = await store(bank, draft, saving, options);
  const isForRecall = isRecalled(example);
  const instead = isForRecall ? rivalOf(bank, draft, example.context) : undefined;
  return { example, isInUse: isForRecall && !instead, instead };
}
