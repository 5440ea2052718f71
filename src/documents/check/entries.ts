/** The pairs of a file that is to be checked. Unlike an import, this takes drafts, doubtful pairs and empty entries too. */
import { InputError } from '../../base/errors.js';
import { fallbackPluralRule, formSources, usualPluralRule } from '../../formats/gettext/plurals.js';
import { headerOf, type PoHeader, readPoEntries, sidesOfPo } from '../../formats/gettext/po.js';
import { checkLangs, type Langs } from '../../formats/languages.js';
import { openTexts } from '../../formats/open.js';
import { readOpened } from '../../formats/read.js';
import { Reading, UNKNOWN_LANGUAGES } from '../../formats/reading.js';
import type { TextFile } from '../../formats/text.js';
import { readXliffUnits, segmentTexts } from '../../formats/xml/xliff.js';
import type { XmlElement } from '../../formats/xml/xml.js';
import { textFormatOf, WORD_NAME } from '../open.js';
import { formFaults } from '../po/format-strings.js';
import { isLocked } from '../xliff/document.js';
import type { Fault } from './fault.js';

export interface Entry {
  source: string;
  target: string;
  langs: Langs;
  line?: number;
  /** What makes it right for one source to have two translations. */
  context?: string;
  /** In characters. */
  maxLength?: number;
  /** The faults of its carried parts, where its format has rules of its own. */
  carried?: Fault[];
}

const MONOLINGUAL = ['html', 'markdown', 'android', 'srt'];
const ONE_LANGUAGE =
  'this document has one language; pair it with its source by "treebank align", and check the result';
const MAX_LENGTH_FLAG = /^max-length:\s*(\d+)$/;

async function* poEntries(file: TextFile, reading: Reading): AsyncGenerator<Entry> {
  let header: PoHeader = {};
  let langs: Langs | undefined;
  for await (const entry of readPoEntries(file)) {
    const { sources, translations, flags, context, headers, lines } = entry;
    if (headers) {
      header = headerOf(headers, reading.langs);
      continue;
    }
    langs ??= sidesOfPo(header, reading, file.name);
    const isPlural = sources.length > 1;
    const rule = isPlural
      ? (header.plurals ?? (await usualPluralRule(langs[1])) ?? fallbackPluralRule(translations.length))
      : undefined;
    const forms = rule ? formSources(sources, context, rule) : [{ text: sources[sources.length - 1], context }];
    const maxLength = Number(flags.map((flag) => MAX_LENGTH_FLAG.exec(flag)?.[1]).find(Boolean)) || undefined;
    for (const [form, { text: source, context }] of forms.entries()) {
      const target = translations[form] ?? '';
      const carried = formFaults(entry, target, source, rule?.counts[form]);
      yield { source, target, langs, line: lines.msgid, context, maxLength, carried };
    }
  }
}

/** XLIFF 1's `maxwidth`, unless it is in another unit than characters, or XLIFF 2's `sizeRestriction`. */
function maxLengthOf({
  attributes: { maxwidth, sizeRestriction, 'size-unit': unit = 'char' },
}: XmlElement): number | undefined {
  return Number(unit === 'char' && maxwidth ? maxwidth : sizeRestriction?.split(',').at(-1)) || undefined;
}

async function* xliffEntries(file: TextFile, reading: Reading): AsyncGenerator<Entry> {
  for await (const unit of readXliffUnits(file)) {
    const { element, sourceLang, targetLang, segments } = unit;
    const langs = reading.requireSides(sourceLang, targetLang, { file: file.name });
    // A resource's name is no reason to translate it in another way.
    const context = unit.context === (element.attributes.resname ?? element.attributes.name) ? undefined : unit.context;
    for (const segment of segments.filter((each) => !isLocked(unit, each))) {
      const [source, target] = segmentTexts(unit, segment);
      yield { source, target, langs, line: segment.source.line, context, maxLength: maxLengthOf(element) };
    }
  }
}

async function* memoryEntries(files: TextFile[], reading: Reading): AsyncGenerator<Entry> {
  for await (const { source, target, line, context } of readOpened(files, { takesDoubtful: true }, reading))
    yield { source: source.text, target: target.text, langs: [source.lang, target.lang], line, context };
}

function entriesIn(files: TextFile[], reading: Reading): AsyncGenerator<Entry> {
  const [file] = files;
  const format = files.length === 1 ? textFormatOf(file) : undefined;
  if (format && MONOLINGUAL.includes(format)) file.refuse(ONE_LANGUAGE);
  if (format === 'po') return poEntries(file, reading);
  return format === 'xliff' ? xliffEntries(file, reading) : memoryEntries(files, reading);
}

/**
 * The entries that have a source. `langs` says which side of a memory is the source; a catalogue says that itself.
 * `fallback` serves where neither they nor the file name the languages.
 */
export async function readEntries(
  name: string,
  { langs, encoding }: { langs?: Langs; encoding?: string },
  fallback?: Langs,
): Promise<Entry[]> {
  if (WORD_NAME.test(name)) throw new InputError(ONE_LANGUAGE, { file: name });
  // Only once, since it may be a pipe or a download.
  const files = await openTexts(name, { encoding });
  const read = async (wanted?: Langs): Promise<Entry[]> => {
    const entries: Entry[] = [];
    for await (const entry of entriesIn(files, new Reading(wanted && checkLangs(wanted))))
      if (entry.source.trim()) entries.push(entry);
    return entries.length ? entries : files[0].refuse('there is nothing to check');
  };
  try {
    return await read(langs);
  } catch (error) {
    if (langs || !fallback || (error as InputError).code !== UNKNOWN_LANGUAGES) throw error;
    return read(fallback);
  }
}
