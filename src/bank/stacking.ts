/** Reading several banks as one stack. The highest always comes first. */
import type { Evidence } from '../align/aligner.js';
import { InputError } from '../base/errors.js';
import { once } from '../base/memo.js';
import type { Corpus } from '../corpus/corpus.js';
import { Stack, type StackedBank } from '../translate/stack.js';
import type { BankFile } from './bank-file.js';
import { sideOfFirst } from './languages.js';

/** Whether a lower bank has its languages in the other order than `tags`. Any other languages are refused. */
export function isReversed(lower: BankFile, tags: readonly string[]): boolean {
  const first = sideOfFirst(tags, lower.tags);
  if (first !== undefined) return first === 1;
  const cause = `it translates between ${lower.tags.join(' and ')}, and cannot lie under a bank of ${tags.join(' and ')}`;
  throw new InputError(cause, { file: lower.name, code: 'bad_language' });
}

/** Runs reads on one state of each bank. A bank's derived data is read only if it is asked for. */
export function readStack<T>(banks: readonly BankFile[], read: (stack: Stack) => T): T {
  const holdNext = (held: StackedBank[]): T => {
    const bank = banks[held.length];
    if (!bank) return read(new Stack(held));
    const stacked = {
      name: bank.name,
      store: bank.store,
      isReversed: held.length > 0 && isReversed(bank, banks[0].tags),
      snapshot: once(() => bank.snapshot()),
    };
    return bank.store.reading(() => holdNext([...held, stacked]));
  };
  return holdNext([]);
}

/** The name of the bank that has an example, unless that is the highest. */
export function lowerHolderOf(banks: readonly BankFile[], id: string): string | undefined {
  const holder = banks.length > 1 ? readStack(banks, (stack) => stack.locate(id)?.bank.name) : undefined;
  return holder === banks[0].name ? undefined : holder;
}

/**
 * What the lower banks know of the words of a corpus; a dictionary shows no usage. The corpus's `langs` are given,
 * since the highest bank may not exist yet.
 */
export function evidenceBelow(banks: readonly BankFile[], corpus: Corpus, langs: readonly string[]): Evidence[] {
  return banks.slice(1).flatMap((bank) => {
    const isTurned = isReversed(bank, langs);
    if (bank.store.reading(() => bank.store.isDictionary())) return [];
    return bank.inspect((snapshot) => snapshot.evidence(corpus, isTurned));
  });
}
