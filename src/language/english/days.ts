/** A trained parser may take `a book yesterday` for one noun phrase, but these words never head a compound. */
import type { Word } from '../../tree/sentence.js';

const DAY = /^(?:yesterday|today|tonight|tomorrow)$/;
const COMPLEMENT = /^(?:obj|obl)$/;

/** Gives such a phrase back to its noun, and the day with what follows it to the verb. */
export function detachDays(nodes: Word[]): void {
  nodes.forEach((day, position) => {
    const [noun, dayId, nounId] = [nodes[position - 1], position + 1, position];
    if (noun?.deprel !== 'compound' || noun.head !== dayId || !DAY.test(day.form)) return;
    if (!COMPLEMENT.test(day.deprel) || day.head > dayId) return;
    nodes.forEach((word, at) => {
      if (word.head !== dayId) return;
      word.head = at < position ? nounId : day.head;
      if (at > position && word.deprel === 'nmod') word.deprel = 'obl';
    });
    [noun.head, noun.deprel, day.deprel] = [day.head, day.deprel, 'obl:unmarked'];
  });
}
