/** Which marks a language writes as letters: the apostrophe of Bribri `ja'`, or the plus of Wixarika `m+k+`. */
import { tally } from '../../base/maps.js';

/** These join or part words in any language. */
const CANDIDATE = /(?![-./_,&%"])[\p{S}\p{Po}\p{Pi}\p{Pf}]/gu;
const QUOTE = /['‘’`]/;
const LETTER = /[\p{L}\p{M}]/u;
const SMALL_LETTER = /[\p{Ll}\p{Lo}\p{M}]/u;
/** A letter acts as one this often, in this share of all words, and in this share of its own occurrences. */
const [LEAST_COUNT, LEAST_WORD_SHARE, LEAST_OWN_SHARE] = [3, 0.005, 0.2];

class Usage {
  count = 0;
  inside = 0;
  /** Times at the edge of a word with no partner at another's opposite edge, as a quotation mark would have. */
  unpaired = 0;
}

export function learnLetters(texts: readonly string[]): string {
  const usages = new Map<string, Usage>();
  let words = 0;
  for (const text of texts) {
    words += text.split(' ').length;
    const balances = new Map<Usage, number>();
    let quotes = 0;
    for (const { 0: mark, index } of text.matchAll(CANDIDATE)) {
      const usage = usages.get(mark) ?? new Usage();
      usages.set(mark, usage);
      usage.count++;
      const [before, after] = [text[index - 1] ?? ' ', text[index + 1] ?? ' '];
      if (LETTER.test(before) && SMALL_LETTER.test(after)) usage.inside++;
      else if (QUOTE.test(mark)) {
        quotes++;
        tally(balances, usage, Number(LETTER.test(after)) - Number(LETTER.test(before)));
      }
    }
    // An even number may be pairs that open with one mark and close with another, or at a bracket.
    for (const [usage, balance] of quotes % 2 ? balances : []) usage.unpaired += Math.abs(balance);
  }
  const letters = [...usages].filter(([mark, { count, inside, unpaired }]) => {
    // Unicode's rules keep an apostrophe inside a word anyway.
    const evidence = QUOTE.test(mark) ? unpaired : inside;
    const own = QUOTE.test(mark) ? count - inside : count;
    return mark.length === 1 && evidence >= Math.max(LEAST_COUNT, LEAST_WORD_SHARE * words, LEAST_OWN_SHARE * own);
  });
  return letters
    .map(([mark]) => mark)
    .sort()
    .join('');
}
