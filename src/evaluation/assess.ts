/** Translates one test sentence with every system. */

import type { Bank } from '../bank/bank.js';
import { batchTask } from '../bank/tasks.js';
import { CARRIED, NUMBER } from '../corpus/traits.js';
import { fuzzyMatch } from '../curation/fuzzy.js';
import { describe } from '../language/describe.js';
import { languageFor } from '../language/index.js';
import { requestFor } from '../translate/requests.js';
import type { Settings } from '../translate/settings.js';
import type { Method, TransferRequest } from '../tree/reply.js';
import type { Sentence } from '../tree/sentence.js';

/** One way of translating, to be scored. */
export interface System {
  name: string;
  method?: Method;
  settings?: Settings;
}

export interface Trial extends Pick<TransferRequest, 'from' | 'to' | 'context'> {
  input: string | Sentence;
  systems: System[];
}

export interface Assessment {
  percent: number;
  words: number;
  /** The words whose lemma no example or dictionary entry has. Numbers and placeholders are never unknown. */
  unknown: string[];
  /** For each system. */
  outputs: { translation: string; confidence: number; untranslated: number }[];
}

function unknownWords(bank: Bank, { nodes, lang }: Sentence): string[] {
  const language = languageFor(lang);
  let unknown = nodes
    .map((word) => ({ word, ...describe(word, 0, language) }))
    .filter(({ word, traits }) => word.upos !== 'PUNCT' && !(traits & (CARRIED | NUMBER)));
  for (const layer of bank.layers) {
    const side = layer.sideOf(lang);
    unknown = layer.inspect(({ corpus, lexicon }) =>
      unknown.filter(({ stem }) => !lexicon.occurrences(side, corpus.sides[side].strings.find(stem))),
    );
  }
  return unknown.map(({ word }) => word.form);
}

export function assess(bank: Bank, { input, systems, from, to, context }: Trial): Assessment {
  const replies = systems.map(({ method, settings }) =>
    bank.transfer({ ...requestFor(input), from, to, context, method }, settings),
  );
  const { percent, words } = fuzzyMatch(bank, input, from, context);
  return {
    percent,
    words,
    unknown: unknownWords(bank, replies[0].source),
    outputs: replies.map(({ translation, confidence, untranslated }) => ({
      translation,
      confidence,
      untranslated: untranslated.length,
    })),
  };
}

export const ASSESS = batchTask('evaluation/assess', 'ASSESS', assess);
