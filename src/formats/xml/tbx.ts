/** TBX (ISO 30042), the exchange format of termbases: version 2, and version 3 in either of its styles. */
import { fullTag } from '../../base/language-tags.js';
import type { Draft, TermStatus } from '../../tree/example.js';
import { pairsOf, type Synonym } from '../concepts.js';
import { draftOf, NO_TRANSLATION, type Reading } from '../reading.js';
import { termStatusOf, unknownStatus } from '../statuses.js';
import type { TextFile } from '../text.js';
import { descendantsNamed, inherited, isElement, langOf, readElements, textOf, type XmlElement } from './xml.js';

const CONCEPTS = ['termEntry', 'conceptEntry'];
const LANGUAGES = ['langSet', 'langSec'];
const TERMS = ['tig', 'ntig', 'termSec'];
/** The data categories that say whether a term may be used, and the values of theirs that only say that it is official. */
const STATUS = /^(?:administrative ?status|normative ?authori[sz]ation|(?:usage|term) ?status|status)$/i;
const OFFICIAL = /^(?:standardized|legal|regulated)Term/;
const TRANSLATABLE = /^(?:translationNote|translat(?:e|able))$/i;
const [YES, NO] = [/^(?:yes|true|1)$/i, /^(?:no|false|0)$/i];

const plainText = (element: XmlElement): string => textOf(element).replace(/\s+/g, ' ').trim();

/** What is said of a concept, a language or a term, but not of its parts. */
function notesOf(element: XmlElement): XmlElement[] {
  return element.children
    .filter(isElement)
    .filter(({ name }) => ![...LANGUAGES, ...TERMS, 'term'].includes(name))
    .flatMap((note) => [note, ...notesOf(note)]);
}

function statusOf(element: XmlElement, file: TextFile): TermStatus | undefined {
  const statuses = notesOf(element).map((note) => {
    // A category is the `type` of a general element, or an element of its own in its module's namespace.
    const [category, value] = [note.attributes.type ?? note.name.replace(/^\{.*\}/, ''), plainText(note)];
    if (TRANSLATABLE.test(category)) return NO.test(value) ? 'do-not-translate' : undefined;
    if (!STATUS.test(category)) return YES.test(value) ? termStatusOf(category) : undefined;
    if (!value || OFFICIAL.test(value)) return undefined;
    return termStatusOf(value) ?? file.refuse(unknownStatus(value), note.line);
  });
  return (['forbidden', 'do-not-translate'] as const).find((each) => statuses.includes(each)) ?? statuses.find(Boolean);
}

/** A term has the status of its language or concept if that restricts it, or if it has none of its own. */
function synonymsOf(language: XmlElement, file: TextFile): Synonym[] {
  const shared = statusOf(language, file) ?? statusOf(language.parent as XmlElement, file);
  return descendantsNamed(language, ...TERMS).flatMap((section) => {
    const text = descendantsNamed(section, 'term').map(plainText)[0];
    const own = statusOf(section, file);
    const isRestricted = shared === 'forbidden' || (shared === 'do-not-translate' && own !== 'forbidden');
    return text ? { text, status: isRestricted ? shared : (own ?? shared) } : [];
  });
}

/** A term that is not to be translated is paired with itself, and the first such with the forbidden translations too. */
function conceptPairs(draft: Draft, sources: Synonym[], targets: Synonym[]): Draft[] {
  const isKept = ({ status }: Synonym): boolean => status === 'do-not-translate';
  const kept = (sources.some(isKept) ? sources : targets).filter(isKept);
  if (!kept.length) return pairsOf(draft, sources, targets);
  const forbidden = targets.filter(({ status }) => status === 'forbidden');
  return kept.flatMap((term, index) => pairsOf(draft, [term], index ? [term] : [term, ...forbidden]));
}

export async function* readTbx(file: TextFile, reading: Reading): AsyncGenerator<Draft> {
  const found = new Set<string>();
  const kind = reading.kind === 'dictionary' ? reading.kind : 'glossary';
  for await (const concept of readElements(file, CONCEPTS)) {
    const languages = descendantsNamed(concept, ...LANGUAGES);
    const said = languages.map((language) => fullTag(langOf(language)));
    for (const lang of said) found.add(lang);
    if (!reading.langs && new Set(said).size < 2) continue;
    const working = fullTag(inherited(concept, 'xml:lang') ?? '');
    const langs = reading.settle(said.includes(working) ? [working, ...said] : said, { file: file.name });
    // Some tools give each synonym a section of its own.
    const [sources, targets] = reading
      .choose(said)
      .map((place) => languages.filter((_, at) => said[at] === said[place]).flatMap((each) => synonymsOf(each, file)));
    const pairs = conceptPairs({ ...draftOf(langs, '', '', file.name, concept.line), kind }, sources, targets);
    if (!pairs.length) reading.skip(NO_TRANSLATION);
    for (const pair of pairs) {
      if (kind === 'glossary') yield pair;
      else if (pair.status === 'forbidden') reading.skip('rejected');
      else yield { ...pair, status: undefined };
    }
  }
  if (found.size > 1 && reading.langs && reading.choose([...found]).includes(-1))
    reading.refuseLanguages(found, { file: file.name });
}
