/** Which language each of two documents is in. */
import type { Bank } from '../bank/bank.js';
import { InputError } from '../base/errors.js';
import { mayBeIn } from '../formats/evidence.js';
import { checkLangs, type Langs, languageOfFile } from '../formats/languages.js';

/** Those that were given, or that the files' names say, or else a bank's; in the order that the texts bear out. */
export function languagesOfDocuments(files: [string, string], samples: string[][], given?: Langs, bank?: Bank): Langs {
  const wanted = given ?? bank?.langs;
  const [first, second] = files.map((file) => languageOfFile(file, wanted).lang);
  const named: Langs | undefined = first && second && first !== second ? [first, second] : undefined;
  const langs = given ?? named ?? wanted;
  if (!langs) throw new InputError('say which languages the documents are in, as in --langs en,ja');
  checkLangs(langs);
  const misfit = (order: readonly string[]): number => order.findIndex((lang, side) => !mayBeIn(samples[side], lang));
  const side = misfit(langs);
  if (side < 0) return langs;
  if (!given && !named && misfit(langs.toReversed()) < 0) return [langs[1], langs[0]];
  throw new InputError(`the text does not look like the language ${langs[side]}; check --langs and the files' order`, {
    file: files[side],
  });
}
