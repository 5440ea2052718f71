/** What a bank's supplied trees show of a language's words: how text is cut into them, and what each one is. */
import { tally } from '../../base/maps.js';
import { capitalised } from '../../base/strings.js';
import { opaqueKind } from '../../language/placeholders.js';
import { type Sentence, spacesAfter, surfaceTokens, type Token } from '../../tree/sentence.js';

/** Only the commonest forms are kept, since every start reads them. */
const MOST_FORMS = 40_000;
/** A clitic is split off at least this many different words. */
const LEAST_HOSTS = 3;
const SHORTEST_HOST = 2;
const MOST_CLITICS = 2;
const WORDLIKE = /\p{L}/u;

/** Its tables are lines of fields parted by tabs, which load far faster than objects. */
export interface Treebank {
  /** A form in lower case, its usual lemma, UPOS, XPOS and features, and whether it follows its head. */
  words: string;
  /** What is written without a space, in lower case, and the words that it usually is if those are several. */
  splits: string;
  /** Function words that are written on to the start of other words, and on to the end. The longest come first. */
  clitics: [leading: string[], trailing: string[]];
}

/** Counts the values that each key is seen with. */
class Votes {
  readonly counts = new Map<string, Map<string, number>>();

  add(key: string, value: string): void {
    const values = this.counts.get(key) ?? new Map<string, number>();
    tally(values, value);
    this.counts.set(key, values);
  }

  /** Each key with its commonest value, the commonest first. */
  winners(): [key: string, value: string][] {
    return Array.from(this.counts, ([key, values]) => ({ key, best: [...values].sort((a, b) => b[1] - a[1])[0] }))
      .sort((a, b) => b.best[1] - a.best[1])
      .map(({ key, best }) => [key, best[0]]);
  }
}

const tableOf = (rows: string[][]): string =>
  rows
    .slice(0, MOST_FORMS)
    .map((row) => row.join('\t'))
    .join('\n');

function rowsOf(table: string): Map<string, string[]> {
  const rows = table ? table.split('\n').map((line) => line.split('\t')) : [];
  return new Map(rows.map(([key, ...fields]) => [key, fields]));
}

/** The runs of words with letters that are written without a space, and how each is spelt. */
function runsOf(sentence: Sentence): { written: string; start: number; end: number }[] {
  const spaces = spacesAfter(sentence);
  const runs: ReturnType<typeof runsOf> = [];
  for (const { form, start, end } of surfaceTokens(sentence)) {
    if (!WORDLIKE.test(form)) continue;
    const last = runs.at(-1);
    if (last?.end === start && !spaces[start - 1]) Object.assign(last, { written: last.written + form, end });
    else runs.push({ written: form, start, end });
  }
  return runs;
}

export function learnTreebank(sentences: readonly Sentence[]): Treebank {
  const [words, splits, leading, trailing] = [new Votes(), new Votes(), new Votes(), new Votes()];
  for (const sentence of sentences) {
    const forms = sentence.nodes.map(({ form }) => form.toLowerCase());
    for (const [position, { form, lemma, upos, xpos, feats, head }] of sentence.nodes.entries()) {
      const fields = [lemma, upos, xpos, feats, head && head <= position ? 'follows' : ''];
      if (WORDLIKE.test(form) && !opaqueKind(form)) words.add(forms[position], fields.join('\t'));
    }
    for (const { written, start, end } of runsOf(sentence)) {
      const run = forms.slice(start, end);
      splits.add(written.toLowerCase(), run.join('\t'));
      const host = run.reduce((longest, form, index) => (form.length > run[longest].length ? index : longest), 0);
      for (const [index, form] of run.entries())
        if (index !== host) (index < host ? leading : trailing).add(form, run[host]);
    }
  }
  const cliticsIn = ({ counts }: Votes): string[] =>
    [...counts].flatMap(([form, hosts]) => (hosts.size < LEAST_HOSTS ? [] : form)).sort((a, b) => b.length - a.length);
  return {
    words: tableOf(words.winners()),
    splits: tableOf(splits.winners().filter(([, run]) => run.includes('\t'))),
    clitics: [cliticsIn(leading), cliticsIn(trailing)],
  };
}

export type KnownWord = Omit<Token, 'form'> & { follows: boolean };

export class TreebankWords {
  private readonly words: Map<string, string[]>;
  private readonly splits: Map<string, string[]>;
  private readonly clitics: Treebank['clitics'];

  constructor({ words, splits, clitics }: Treebank) {
    this.words = rowsOf(words);
    this.splits = rowsOf(splits);
    this.clitics = clitics;
  }

  lookUp(form: string): KnownWord | undefined {
    const [lemma, upos, xpos, feats, follows] = this.words.get(form.toLowerCase()) ?? [];
    return upos ? { lemma, upos, ...(xpos && { xpos }), ...(feats && { feats }), follows: follows !== '' } : undefined;
  }

  /** The words of a token, as the treebank has cut it, or else as a known word with clitics. They may not spell it. */
  split(token: string): string[] {
    const lower = token.toLowerCase();
    const words = this.splits.get(lower) ?? this.withoutClitics(lower, MOST_CLITICS) ?? [lower];
    if (words.length === 1) return [token];
    if (words.join('') !== lower || lower.length !== token.length)
      return token[0] === lower[0] ? words : words.with(0, capitalised(words[0]));
    let end = 0;
    return words.map(({ length }) => {
      end += length;
      return token.slice(end - length, end);
    });
  }

  private withoutClitics(word: string, most: number): string[] | undefined {
    if (this.words.has(word)) return [word];
    const [leading, trailing] = this.clitics.map((clitics) =>
      most ? clitics.filter(({ length }) => word.length - length >= SHORTEST_HOST) : [],
    );
    for (const clitic of leading) {
      const rest = word.startsWith(clitic) && this.withoutClitics(word.slice(clitic.length), most - 1);
      if (rest) return [clitic, ...rest];
    }
    for (const clitic of trailing) {
      const rest = word.endsWith(clitic) && this.withoutClitics(word.slice(0, -clitic.length), most - 1);
      if (rest) return [...rest, clitic];
    }
    return undefined;
  }
}
