/** Foreign text within Japanese, such as `LDAP over SSL` or `"%s.%s"`, is one noun to the sentence around it. */
import { type Token, type Word, wordOf } from '../../tree/sentence.js';
import { isPlaceholder } from './chunker.js';

export type Parse = (words: readonly Token[]) => Word[];

const LATIN = /^[A-Za-z]/;
const GLUE = /^[-./=<>+]$/;
const SIGIL = /^[$\\]$/;
const ASCII = /^[!#-~]+$/;
const LONGEST_QUOTED = 12;
/** What is in quotes names the noun before it, as a placeholder does. */
const LABEL: Token = { form: '%s', lemma: '%s', upos: 'SYM', xpos: '名詞-一般' };

const isLatin = (word: Token | undefined): boolean =>
  word !== undefined && word.upos !== 'PUNCT' && LATIN.test(word.form);
const isName = (word: Token | undefined): boolean => word !== undefined && (isLatin(word) || isPlaceholder(word));

function endOfRun(words: readonly Token[], start: number): number {
  let end = SIGIL.test(words[start].form) && isName(words[start + 1]) ? start + 2 : start + 1;
  while (isName(words[end - 1])) {
    let next = end;
    while (next < end + 2 && GLUE.test(words[next]?.form ?? '')) next++;
    const goesOn = next > end ? isName(words[next]) : isLatin(words[end - 1]) && isLatin(words[end]);
    if (!goesOn) break;
    end = next + 1;
  }
  return end;
}

/** The end of the foreign text that fills a pair of quotes, or 0. */
function endOfQuoted(words: readonly Token[], start: number): number {
  let end = start;
  while (end < start + LONGEST_QUOTED && ASCII.test(words[end]?.form ?? '')) end++;
  return end > start && words[end]?.form === '"' ? end : 0;
}

export function parseWithForeign(words: readonly Token[], parse: Parse): Word[] {
  const starts: number[] = [];
  const seen: Token[] = [];
  for (let [start, isQuoted] = [0, false]; start < words.length; ) {
    const quoted = isQuoted && words[start - 1].form === '"' ? endOfQuoted(words, start) : 0;
    const end = quoted || endOfRun(words, start);
    const isLabel = quoted || (end > start + 1 && words.slice(start, end).some(({ form }) => form[0] === '%'));
    if (words[start].form === '"') isQuoted = !isQuoted;
    starts.push(start);
    seen.push(isLabel ? LABEL : words[start]);
    start = end;
  }
  if (seen.every((word, position) => word === words[position]) && seen.length === words.length) return parse(words);
  return parse(seen).flatMap(({ head, deprel }, index) =>
    words.slice(starts[index], starts[index + 1]).map((word, offset) => {
      if (offset) return wordOf(word, starts[index] + 1, word.upos === 'PUNCT' ? 'punct' : 'flat');
      return wordOf(
        word.upos === 'PUNCT' && seen[index] === LABEL ? { ...word, upos: 'SYM' } : word,
        head && starts[head - 1] + 1,
        deprel,
      );
    }),
  );
}
