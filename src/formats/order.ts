/** Whether the sides of a file's pairs are in the order of their languages. */
import { InputError } from '../base/errors.js';
import { type Draft, PARTS } from '../tree/example.js';
import { flipDraft } from '../tree/facing.js';
import { CERTAIN, type Judge, markerJudge, mayBeIn, scriptJudge, TELLING_SAMPLE } from './evidence.js';
import { excerpt } from './excerpt.js';
import type { Langs } from './languages.js';
import { type Reading, sampled } from './reading.js';

export const SAMPLE_SIZE = 200;

function votes(sample: Draft[], judge: Judge): [right: number, reversed: number] {
  const verdicts = sample.map(({ source, target }) => judge(source.text, target.text));
  return [verdicts.filter((verdict) => verdict > 0).length, verdicts.filter((verdict) => verdict < 0).length];
}

function relabel(draft: Draft): Draft {
  const { source, target } = draft;
  return flipDraft({ ...draft, source: { ...source, lang: target.lang }, target: { ...target, lang: source.lang } });
}

/** Whether a whole file has its sides reversed. `named` says that the file itself names their languages. */
function isReversed(sample: Draft[], langs: Langs, named: boolean, reading: Reading): boolean {
  const { file } = sample[0];
  const [rightScript, reversedScript] = votes(sample, scriptJudge(langs));
  if (rightScript + reversedScript) return reversedScript > rightScript;
  const [right, reversed] = votes(sample, markerJudge(langs));
  if (reversed >= CERTAIN * Math.max(1, right)) return true;
  if (named || right > reversed) return false;
  if (reversed > right) {
    const cause = `the sides seem to be in the order ${langs[1]},${langs[0]}, not ${langs.join(',')}`;
    throw new InputError(`${cause}; name the languages in a header row or in the files' names`, { file });
  }
  reading.notes.push(`${file}: nothing shows which side is which, so the first was taken as ${langs[0]}`);
  return false;
}

async function* inOrder(
  first: Draft[],
  all: AsyncIterable<Draft>,
  named: boolean,
  reading: Reading,
): AsyncGenerator<Draft> {
  const sample = first.filter(({ source, target }) => source.text && target.text);
  if (!first.length) return;
  const { file, source, target } = first[0];
  const langs: Langs = [source.lang, target.lang];
  const reversed = sample.length > 0 && isReversed(sample, langs, named, reading);
  const byScript = scriptJudge(langs);
  const isMisplaced = (draft: Draft): boolean => {
    const verdict = byScript(draft.source.text, draft.target.text);
    return verdict ? verdict < 0 : reversed;
  };
  if (!named && sample.length >= TELLING_SAMPLE) {
    const ordered = sample.map((draft) => (isMisplaced(draft) ? relabel(draft) : draft));
    for (const side of PARTS) {
      const texts = ordered.map((draft) => draft[side].text);
      const { lang } = ordered[0][side];
      if (mayBeIn(texts, lang)) continue;
      const cause = `the text does not look like the language ${lang}: ${excerpt(texts[0])}`;
      throw new InputError(`${cause}; check --langs, or name the languages in a header`, ordered[0]);
    }
  }
  // Where a file names its languages and bears them out, a stray pair may be meant: a remark about a foreign word.
  const mends = reversed || !named;
  let misplaced = 0;
  for await (const draft of all) {
    const isWrong = isMisplaced(draft);
    if (isWrong) misplaced++;
    yield isWrong && mends ? relabel(draft) : draft;
  }
  if (misplaced) {
    const pairs = `${misplaced === 1 ? '1 pair' : `${misplaced} pairs`} in the order ${langs[1]},${langs[0]}`;
    reading.notes.push(`${file}: ${mends ? `swapped the sides of ${pairs}` : `kept what looks like ${pairs}`}`);
  }
}

/** Puts right the sides that are in the wrong order, with a note; refuses those that seem to be in other languages. */
export function checkOrder(drafts: AsyncGenerator<Draft>, named: boolean, reading: Reading): AsyncGenerator<Draft> {
  return sampled(drafts, SAMPLE_SIZE, (first, all) => inOrder(first, all, named, reading));
}
