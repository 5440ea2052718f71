/** Our own JSON Lines; also one example, or an array of them, laid out as a JSON document. */
import { InputError, type Place } from '../../base/errors.js';
import { type Draft, RESOURCE_KINDS, type Resource } from '../../tree/example.js';
import { checkDraft, checkSchema } from '../../tree/validate.js';
import type { Reading } from '../reading.js';
import { occurrences, type TextFile } from '../text.js';

const MAX_DOCUMENT_LENGTH = 100_000_000;

function parseJson(text: string, file: TextFile, firstLine: number): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const before = text.slice(0, Number(/position (\d+)/.exec(message)?.[1] ?? 0));
    return file.refuse(`invalid JSON: ${message}`, firstLine + occurrences(before, '\n'));
  }
}

const isResource = (value: unknown): boolean => RESOURCE_KINDS.includes((value as Resource | null)?.kind as never);

/** A line that is no example goes to the reading's `resources`. */
function* draftsOfValue(value: unknown, place: Place, reading: Reading, which = ''): Generator<Draft> {
  let draft: Draft | undefined;
  try {
    if (isResource(value)) reading.resources.push(checkSchema<Resource>('resource', value));
    else draft = checkDraft(value);
  } catch (error) {
    throw error instanceof InputError ? new InputError(which + error.message, place) : error;
  }
  if (draft) yield placed(draft, place, reading);
}

function placed(draft: Draft, place: Place, reading: Reading): Draft {
  const { source, target } = draft;
  [source.lang, target.lang] = reading.requireSides(source.lang, target.lang, place);
  // An export comes back as it left, even if it has no place of origin.
  return draft.id || draft.file ? draft : { ...draft, ...place };
}

export async function* readJson(file: TextFile, reading: Reading): AsyncGenerator<Draft> {
  const first = file.headLines[0].trim();
  if (first === '{' || first[0] === '[') {
    const values = [parseJson(await file.text(MAX_DOCUMENT_LENGTH), file, 1)].flat();
    for (const [index, value] of values.entries()) {
      yield* draftsOfValue(value, { file: file.name }, reading, `example ${index + 1}: `);
    }
    return;
  }
  let line = 0;
  for await (const text of file.lines()) {
    line++;
    if (text.trim()) yield* draftsOfValue(parseJson(text.trim(), file, line), { file: file.name, line }, reading);
  }
}
