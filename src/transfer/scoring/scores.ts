/**
 * The scoring models, each by its index in a vector of weights or values. A translation's score is the weighted sum of
 * what each says of it; `explanations.ts` explains each.
 */
export enum S {
  // Each output word, after the three before it.
  languageModel,
  oddJoins,
  networkWord,
  networkPlace,
  votedBigrams,
  votedTrigrams,
  votedFourgrams,
  copiedBigrams,
  // Each output word by itself.
  words,
  wordPrior,
  rareWords,
  expectedWords,
  votedWords,
  votedLinks,
  // Each word that comes again, and so should not gain twice from being called for.
  repeatedExpected,
  repeatedVotes,
  // Each fragment.
  fragments,
  forward,
  backward,
  frequency,
  seenOnce,
  lexicalForward,
  lexicalBackward,
  idioms,
  strees,
  constructions,
  droppedContent,
  droppedFunction,
  addedContent,
  addedFunction,
  networkUnlinked,
  literalLost,
  innerSenseLost,
  repeatedPronoun,
  numberChanged,
  personChanged,
  questionWordChanged,
  sameContext,
  sameClass,
  shiftedPolarity,
  shiftedFeatures,
  analogies,
  analogyWords,
  analogySimilarity,
  deletions,
  substitutes,
  inflection,
  newForms,
  dictionary,
  layer,
  corrected,
  generated,
  copied,
  omitted,
  omittedArgument,
  // Each frame.
  frame,
  ownFrame,
  builtFrame,
  votedFrame,
  absorbed,
  punctuation,
  senseLost,
  senseMissed,
  senseAdded,
  senseShifted,
  focusLost,
  guessedSubject,
  outOfSequence,
  addedPerson,
  possessorLost,
  addedNuance,
  elliptical,
  tenseChanged,
  innerTenseChanged,
  futureChanged,
  aspectChanged,
  modalityChanged,
  voiceChanged,
  moodChanged,
  degreeChanged,
  styleChanged,
  styleOutvoted,
  // Each join of a dependent to its head.
  government,
  order,
  slotRelation,
  slotOrder,
  slotMeaning,
  sameRelation,
  roleSwapped,
  clausesSwapped,
  twinRoles,
  clashes,
  misleads,
  // Each finished phrase.
  valency,
  lacks,
  innerClashes,
  bareNouns,
  negationChanged,
  // The finished sentence.
  repeatedContent,
  pairsChanged,
  rehung,
  negationLost,
  negationAdded,
}

export type ScoreName = keyof typeof S;
export type Weights = Record<ScoreName, number>;

export const SCORE_NAMES = Object.values(S).filter((name) => typeof name === 'string') as readonly ScoreName[];

/** A weighted sum and, when a search is traced, each model's unweighted value. */
export interface Measure {
  readonly score: number;
  readonly values: Float64Array | undefined;
}

/** Adds up a measure. */
export class Tally implements Measure {
  score = 0;
  readonly values: Float64Array | undefined;

  constructor(
    private readonly weights: Float64Array,
    isTraced: boolean,
  ) {
    this.values = isTraced ? new Float64Array(SCORE_NAMES.length) : undefined;
  }

  add(model: number, value: number): this {
    this.score += this.weights[model] * value;
    if (this.values) this.values[model] += value;
    return this;
  }

  include({ score, values }: Measure): this {
    this.score += score;
    const own = this.values;
    if (own && values) for (let model = 0; model < own.length; model++) own[model] += values[model];
    return this;
  }
}

/** The weights of one search. */
export class Scale {
  private readonly pad: Tally;

  constructor(
    readonly weights: Float64Array,
    readonly isTraced: boolean,
  ) {
    this.pad = new Tally(weights, false);
  }

  tally(): Tally {
    return new Tally(this.weights, this.isTraced);
  }

  /** For a score that is read at once: the next sketch wipes it. */
  sketch(): Tally {
    this.pad.score = 0;
    return this.pad;
  }
}
