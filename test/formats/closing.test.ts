import { expect, test } from 'vitest';
import { inputsOf } from '../../src/formats/inputs.js';
import { Reading } from '../../src/formats/reading.js';
import { textFileOf } from '../../src/formats/text.js';

/** More than a reader takes ahead. */
const ROWS = 2000;

test.each([
  ['a table', 'de\tfr\n', 'Hund\tchien\n', 'this has de, fr'],
  ['a list in other languages', '', 'the dog\tle chien\n', 'does not look like the language ja'],
  ['a catalogue', 'msgid ""\nmsgstr "Language: de\\n"\n', 'msgid "dog"\nmsgstr "Hund"\n', 'this has en, de'],
])('%s that is refused by its first lines is closed', async (_, head, row, cause) => {
  const start = Buffer.from(head + row);
  let open = 0;
  function* bytes() {
    open++;
    try {
      yield start;
      for (let count = 0; count < ROWS; count++) yield Buffer.from(row);
    } finally {
      open--;
    }
  }
  const [input] = inputsOf([textFileOf('a', { bytes, start })]);
  const drafts = (await input.read(new Reading(['en', 'ja'])))[Symbol.asyncIterator]();
  await expect(drafts.next()).rejects.toThrow(cause);
  await expect.poll(() => open).toBe(0);
});
