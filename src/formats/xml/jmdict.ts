/** JMdict, the Japanese dictionary in XML, with glosses in English or in another of its languages. */
import { memoize } from '../../base/memo.js';
import type { Draft } from '../../tree/example.js';
import { type DictionaryEntry, dictionaryDrafts, type Gloss } from '../glosses.js';
import type { Reading } from '../reading.js';
import type { TextFile } from '../text.js';
import { childNamed, childrenNamed, readElements, textOf, type XmlElement } from './xml.js';

const VERB_CLASS = /^(?:v[1245kzrnit]|vs-|aux-v)/;
/** Irregular, outdated, rare and search-only spellings. */
const ODD_SPELLING = /^(?:[iors]K|[iors]k|io)$/;
const USUALLY_KANA = 'uk';
/** `nf01` is the commonest 500 words of newspapers, and `nf48` the last that is counted. */
const FREQUENCY_BAND = /^nf(\d+)$/;
const LAST_BAND = 48;
/** The list of everyday words, which newspapers underrate. */
const EVERYDAY = 'ichi1';

const textsOf = (element: XmlElement | undefined, name: string): string[] => childrenNamed(element, name).map(textOf);

/** Its usual spellings, the most usual last. */
function headwordsOf(entry: XmlElement): string[] {
  const kanji = childrenNamed(entry, 'k_ele').find(
    (spelling) => !textsOf(spelling, 'ke_inf').some((label) => ODD_SPELLING.test(label)),
  );
  const isKana = !kanji || textsOf(childNamed(entry, 'sense'), 'misc').includes(USUALLY_KANA);
  return [...textsOf(kanji, 'keb'), ...(isKana ? textsOf(childNamed(entry, 'r_ele'), 'reb') : [])];
}

function glossesOf(entry: XmlElement, isWanted: (lang: string) => boolean): Gloss[] {
  let classes: string[] = [];
  return childrenNamed(entry, 'sense').flatMap((sense) => {
    // A sense that gives no word class has that of the one before.
    if (childNamed(sense, 'pos')) classes = textsOf(sense, 'pos');
    const isVerb = classes.some((label) => VERB_CLASS.test(label));
    return childrenNamed(sense, 'gloss')
      .filter(({ attributes }) => isWanted(attributes['xml:lang'] ?? 'eng'))
      .filter(({ attributes }) => attributes.g_type !== 'expl' && attributes.g_type !== 'lit')
      .map((gloss) => ({ text: textOf(gloss), isVerb }));
  });
}

function rarityOf(entry: XmlElement): number | undefined {
  const marks = [...textsOf(childNamed(entry, 'k_ele'), 'ke_pri'), ...textsOf(childNamed(entry, 'r_ele'), 're_pri')];
  if (!marks.length) return undefined;
  const band = Math.min(...marks.map((mark) => Number(FREQUENCY_BAND.exec(mark)?.[1] ?? LAST_BAND)));
  return marks.includes(EVERYDAY) ? band : LAST_BAND + band;
}

export async function* readJmdict(file: TextFile, reading: Reading): AsyncGenerator<Draft> {
  const place = { file: file.name };
  const langs = reading.settle(['en', 'ja'], place);
  const japanese = reading.sideOf('ja') ?? reading.refuseLanguages(['en', 'ja'], place);
  const other = 1 - japanese;
  const isWanted = memoize((lang) => reading.sideOf(lang) === other);
  async function* entries(): AsyncGenerator<DictionaryEntry> {
    for await (const entry of readElements(file, ['entry'], { keepsEntityNames: true })) {
      const glosses = glossesOf(entry, isWanted);
      yield { headwords: headwordsOf(entry), glosses, rarity: rarityOf(entry), line: entry.line };
    }
  }
  yield* dictionaryDrafts(entries(), [langs[other], langs[japanese]], file.name, reading);
}
