/** Direct speech. Its sentences are translated one by one, apart from the clause that reports them. */
import type { Language } from '../language/language.js';
import type { TextPart } from './part.js';

const QUOTATION = /(?<![\p{L}\p{N}](?="))(?:"[^"]{1,2000}"|“[^“”]{1,2000}”|「[^「」]{1,2000}」)/u;
const SPOKEN = /[.!?。！？]\s*$/;
const ASKS_OR_CRIES = /[!?！？]\s*$/;
const INTRODUCES = /(?:^|[,:.!?。”」"])\s*$/;
/** What makes a quotation the complement of a verb that follows it. */
const QUOTATIVE = /^(?:と|って)、?/;

/** Nothing for a text with no quotation, or with one that the engine can take as part of its sentence. */
export function speechIn(text: string, language: Language): TextPart[] | undefined {
  const found = QUOTATION.exec(text);
  if (!found) return undefined;
  const [quoted, before] = [found[0], text.slice(0, found.index)];
  const [inside, after] = [quoted.slice(1, -1), text.slice(found.index + quoted.length)];
  const sentences = language.splitSentences(inside);
  const speech: TextPart[] = [
    { text: quoted[0], mark: 'opening' },
    ...sentences.map((sentence) => ({ text: sentence })),
    { text: quoted[quoted.length - 1], mark: 'closing' },
  ];
  if (sentences.length > 1 && QUOTATIVE.test(after) && !language.spaced)
    return [{ text: `${before}${after.replace(QUOTATIVE, '')}:` }, ...speech];
  const standsAlone = !before.trim() && /^\s*(?:$|["“「])/.test(after);
  const isSpeech =
    sentences.length > 1 || (SPOKEN.test(inside) && standsAlone) || (ASKS_OR_CRIES.test(inside) && language.spaced);
  if (!isSpeech || !INTRODUCES.test(before)) return undefined;
  return [{ text: before }, ...speech, ...(speechIn(after, language) ?? [{ text: after }])].filter((part) =>
    part.text.trim(),
  );
}
