/** Holds a request's translations to the termbases of its stack. */

import { describe } from '../language/describe.js';
import { languageFor } from '../language/index.js';
import { distinctFaults, faultsAt, type PlacedFault } from '../terms/faults.js';
import type { Occurrence, Termbase } from '../terms/termbase.js';
import { Spelling } from '../terms/wording.js';
import { type Example, otherSide, SIDES, type SideIndex } from '../tree/example.js';
import type { TermFault } from '../tree/reply.js';
import type { Sentence, Token } from '../tree/sentence.js';
import { mended } from './mend.js';
import type { Passage } from './passage.js';
import { type Stack, sideIn } from './stack.js';

/** The highest confidence in a stored translation that was mended, and in any that still breaks the termbase. */
const [MENDED, FAULTY] = [0.9, 0.6];
/** A word is a usual translation of another if it is linked to that one this often. */
const USUAL_SHARE = 0.25;

interface Glossary {
  termbase: Termbase;
  idOf(example: number): string;
}

type Found = Occurrence & { glossary: Glossary };

export class Terminology {
  /** The highest first. */
  private readonly glossaries: Glossary[];

  constructor(
    private readonly stack: Stack,
    private readonly from: SideIndex,
    private readonly exclude: readonly string[] = [],
  ) {
    this.glossaries = stack.banks
      .filter(({ store }) => store.hasTerms())
      .map((bank) => ({
        termbase: bank.snapshot().termbase(sideIn(bank, from)),
        idOf: (example) => stack.idAtRow(bank, bank.snapshot().corpus.rows[example]),
      }));
  }

  /** Each side is asked for only if it is needed. */
  faults(source: () => Sentence, target: () => Sentence): TermFault[] {
    const found = this.glossaries.length ? this.find(source()) : [];
    return found.length ? distinctFaults(this.placed(found, target().nodes).map(({ fault }) => fault)) : [];
  }

  isKept(source: Sentence, target: Sentence): boolean {
    const found = this.find(source);
    return !found.length || !this.placed(found, target.nodes).length;
  }

  /** A passage with its faults. A stored translation is mended where it can be, unless it is the user's own correction. */
  applied(sentence: Sentence, given: Passage, stored?: Example): Passage {
    const found = this.find(sentence);
    const before = found.length ? this.placed(found, given.written) : [];
    if (!before.length) return given;
    let passage = given;
    for (const { occurrence } of stored && !stored.correction ? before : []) {
      const { termbase, idOf } = (occurrence as Found).glossary;
      const fault = this.placed(found, passage.written).find((each) => each.occurrence === occurrence);
      const term = occurrence.binding ?? occurrence.allowed[0];
      const remedy = term && { term, id: idOf(term.example), language: termbase.languages[1] };
      if (fault && remedy) passage = mended(passage, sentence, fault, remedy, this.isUsual) ?? passage;
    }
    const left = this.placed(found, passage.written);
    const gone = before.filter(({ occurrence }) => !left.some((each) => each.occurrence === occurrence));
    const confidence = Math.min(given.confidence, left.length ? FAULTY : MENDED);
    return {
      ...passage,
      confidence,
      termFaults: [...gone.map(({ fault }) => ({ ...fault, mended: true })), ...left.map(({ fault }) => fault)],
      alternatives: given.alternatives
        .filter(({ translation }) => translation !== passage.text)
        .map((alternative) => ({ ...alternative, confidence: Math.min(alternative.confidence, confidence) })),
    };
  }

  /** A term gives way to one of a higher bank that overlaps it. */
  private find({ nodes }: Sentence): Found[] {
    const found: Found[] = [];
    for (const glossary of this.glossaries) {
      const isLive = (example: number): boolean =>
        !this.exclude.length || !this.exclude.includes(glossary.idOf(example));
      const isFree = ({ start, end, binding }: Occurrence): boolean =>
        !found.some(
          (above) =>
            above.start < end &&
            start < above.end &&
            (above.allowed.length || above.forbidden.some(({ target }) => target.text === binding?.target.text)),
        );
      const own = glossary.termbase.find(nodes, isLive).filter(isFree);
      found.push(...own.map((occurrence) => ({ ...occurrence, glossary })));
    }
    return found;
  }

  private readonly isUsual = (word: Token, translation: Token): boolean =>
    this.stack.banks.some((bank) => {
      const { corpus, lexicon, setup } = bank.snapshot();
      const from = sideIn(bank, this.from);
      const [source, target] = SIDES.map((side) => {
        const { stem } = describe(side === from ? word : translation, 0, languageFor(setup.langs[side]));
        return corpus.sides[side].strings.find(stem);
      });
      if (source < 0 || target < 0) return false;
      return (
        lexicon.links(source, target) >= USUAL_SHARE * lexicon.occurrences(otherSide(from), from ? source : target)
      );
    });

  private placed(found: readonly Found[], target: readonly Token[]): PlacedFault[] {
    return faultsAt(found, new Spelling(target, this.glossaries[0].termbase.languages[1]));
  }
}
