export { type Bank, type BankInfo, type OpenOptions, openBank, type TranslateOptions } from './bank/bank.js';
export type { DraftOptions, ImportOptions, ImportSummary } from './bank/import/index.js';
export type { Withdrawn } from './bank/import/remove.js';
export { InputError } from './base/errors.js';
export { type AlignedPair, type Alignment, type AlignOptions, alignDocuments } from './bitext/index.js';
export { type AuditKind, type AuditOptions, type AuditResult, audit, type Finding } from './curation/audit.js';
export { type DivergenceOptions, type Divergences, type DivergenceTable, divergences } from './curation/divergences.js';
export { type ExpandQuery, type ExpandResult, searchAcross } from './curation/expansion.js';
export { type LexiconEntry, type LexiconOptions, lexicon } from './curation/lexicon.js';
export { type PatternResult, searchPatterns, type Template } from './curation/patterns.js';
export { type QueryMatch, type QueryOptions, type QueryResult, query, queryPair } from './curation/query.js';
export { type SearchHit, type SearchQuery, type SearchResult, search } from './curation/search.js';
export * from './documents/index.js';
export type { System } from './evaluation/assess.js';
export { type EvaluateOptions, evaluate } from './evaluation/evaluate.js';
export {
  type CurveStep,
  type HeldOutEvaluation,
  type HeldOutOptions,
  learningCurve,
  leaveOneOut,
} from './evaluation/held-out.js';
export type { Evaluation } from './evaluation/scoring.js';
export type { TestSentence } from './evaluation/test-set.js';
export { parse } from './translate/parsing.js';
export type { Settings } from './translate/settings.js';
export type * from './tree/edits.js';
export type * from './tree/example.js';
export { type Intervals, intervalsOf, positionsOf } from './tree/intervals.js';
export type * from './tree/reply.js';
export type { Sentence, Word } from './tree/sentence.js';
export {
  type EditCosts,
  type LabelledTree,
  type PreparedTree,
  prepareTree,
  treeEditDistance,
} from './treematch/labelled.js';
