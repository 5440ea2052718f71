// Each feature, and how it is used through each interface that has it.
import { readFileSync } from 'node:fs';
import type * as Library from '../src/index.js';
import { readTexts } from './common.js';
import type { Call } from './processes.js';
import type { Workloads } from './workloads.js';

export interface Work {
  /** How many there are of what grows. */
  items: number;
  /** A stack. */
  banks: string[];
  files: string[];
}

export interface Job extends Work {
  from: string;
  to: string;
  threads: number;
}

export interface Feature {
  /** What grows. */
  unit: string;
  work(workloads: Workloads): Work | Promise<Work>;
  /** The arguments but for `--bank`, and standard input. */
  command(job: Job): [args: string[], input?: string];
  /** Those that the command may exit with. */
  statuses?: number[];
  /** What it returns is printed: each item of a generator, or else the whole. */
  library(job: Job, bank: Library.Bank, library: typeof Library): unknown;
  http?(job: Job): Call[];
}

type Uses = Omit<Feature, 'unit' | 'work'>;

const textsOf = ({ files }: Job): string[] => readTexts(files[0]);
const inputOf = ({ files }: Job): string => readFileSync(files[0], 'utf8');
const pairsOf = (job: Job): string[][] => {
  const targets = readTexts(job.files[1]);
  return textsOf(job).map((source, line) => [source, targets[line]]);
};
const threadsOf = ({ threads }: Job): string[] => ['--threads', String(threads)];
const translating = (job: Job): string[] => ['--from', job.from, '--to', job.to, ...threadsOf(job)];
const requestsOf = (job: Job): Library.TransferRequest[] =>
  textsOf(job).map((text) => ({ from: job.from, to: job.to, text }));
const objectsIn = ({ from }: Job): string => `V [lang=${from}]; V -[obj]-> O; V ~ W; O ~ P; e: W -> P`;
const wordOf = (job: Job): string => /\p{L}{4,}|\p{Lo}{2}/u.exec(inputOf(job))?.[0] ?? '';
const correctionOf = (job: Job): Library.Draft => {
  const [source, target] = pairsOf(job)[0];
  return { source: { lang: job.from, text: source }, target: { lang: job.to, text: target }, correction: true };
};

function* lazily<Item>(items: Iterable<Item>, resultOf: (item: Item) => unknown): Generator<unknown> {
  for (const item of items) yield resultOf(item);
}

const TRANSLATE: Uses = {
  command: (job) => [['translate', ...translating(job)], inputOf(job)],
  library: (job, bank) => lazily(textsOf(job), (text) => bank.translate(text, { from: job.from, to: job.to })),
  http: (job) => textsOf(job).map((q) => ['/translate', { q, source: job.from, target: job.to }]),
};

const importing = (as?: 'glossary', langsOf = ({ from, to }: Job): [string, string] => [from, to]): Uses => ({
  command: (job) => [
    ['import', job.files[0], '--langs', langsOf(job).join(), '--as', as ?? 'examples', ...threadsOf(job)],
  ],
  library: (job, bank) => bank.import(job.files, { langs: langsOf(job), as, threads: job.threads }),
});

const checking = (unit: string, work: Feature['work']): Feature => ({
  unit,
  work,
  command: ({ files }) => [['check', files[2]]],
  statuses: [0, 1],
  library: ({ files, banks }, bank, { checkFile }) => checkFile(files[2], { bank: banks.length ? bank : undefined }),
});

const ofBank = (uses: Uses, sentences?: number): Feature => ({
  unit: 'pairs',
  work: (all) => all.bank(sentences),
  ...uses,
});
const ofSentences = (uses: Uses): Feature => ({ unit: 'sentences', work: (all) => all.sentences(), ...uses });
const ofTexts = (uses: Uses): Feature => ({ unit: 'sentences', work: (all) => all.texts(), ...uses });

const archive = (extension: string): Feature => ({
  unit: 'pairs',
  work: (all) => all.archive(extension),
  ...importing(),
});

const document = (extension: string): Feature => ({
  unit: 'paragraphs',
  work: (all) => all.document(extension),
  command: (job) => [['translate', '--file', job.files[0], ...translating(job)]],
  library: async ({ files, from, to, threads }, bank, { fillDocument, openDocument }) =>
    (await fillDocument(bank, await openDocument(files[0]), { from, to, threads })).filled,
});

export const FEATURES: Record<string, Feature> = {
  import: { unit: 'pairs', work: (all) => all.pairs(), ...importing() },
  // These codes are for private use, so all is learnt from the pairs.
  'import-unknown': { unit: 'pairs', work: (all) => all.pairs(), ...importing(undefined, () => ['qaa', 'qab']) },
  'import-terms': { unit: 'terms', work: (all) => all.glossary(), ...importing('glossary') },
  'import-gz': archive('gz'),
  'import-bz2': archive('bz2'),
  'import-zip': archive('zip'),
  start: ofBank(TRANSLATE, 1),
  'translate-bank': ofBank(TRANSLATE),
  correct: {
    unit: 'pairs',
    work: (all) => all.copy(),
    command: ({ files }) => [['import', files[2], '--as', 'corrections']],
    library: (job, bank) => bank.add(correctionOf(job)),
    http: (job) => [['/examples', correctionOf(job)]],
  },
  translate: ofSentences(TRANSLATE),
  stack: { unit: 'sentences', work: (all) => all.sentences('starter'), ...TRANSLATE },
  terms: { unit: 'terms', work: (all) => all.termbase(), ...TRANSLATE },
  transfer: ofSentences({
    command: (job) => [
      ['transfer', ...threadsOf(job)],
      requestsOf(job)
        .map((request) => JSON.stringify(request))
        .join('\n'),
    ],
    library: (job, bank) => lazily(requestsOf(job), (request) => bank.transfer(request)),
    http: (job) => requestsOf(job).map((request) => ['/transfer', request]),
  }),
  match: ofSentences({
    command: (job) => [['match', '--from', job.from, '--json'], inputOf(job)],
    library: (job, bank) => lazily(textsOf(job), (text) => bank.match(text, { from: job.from })),
  }),
  report: ofSentences({
    command: (job) => [['report', ...translating(job)], inputOf(job)],
    library: async (job, bank) =>
      (await import('../src/report/index.js')).reportPage(
        requestsOf(job).map((request) => ({ reply: bank.transfer({ ...request, explain: true, alternatives: 3 }) })),
      ),
  }),
  evaluate: ofSentences({
    command: (job) => [['evaluate', job.files[2], ...translating(job)]],
    library: (job, bank, { evaluate }) =>
      evaluate(
        bank,
        pairsOf(job).map(([input, reference]) => ({ input, references: [reference] })),
        job,
      ),
  }),
  ...Object.fromEntries(
    ['po', 'xliff', 'md', 'html', 'docx', 'json', 'xml', 'srt'].map((extension) => [
      `document-${extension}`,
      document(extension),
    ]),
  ),
  quote: {
    ...document('po'),
    command: (job) => [['translate', '--dry-run', '--file', job.files[0], ...translating(job)]],
    library: async (job, bank, { openDocument, quoteDocuments }) =>
      quoteDocuments(bank, [await openDocument(job.files[0])], job),
  },
  parse: ofTexts({
    command: (job) => [['parse', '--lang', job.from, ...threadsOf(job)], inputOf(job)],
    library: (job, _, { parse }) => lazily(textsOf(job), (text) => parse(text, job.from)),
  }),
  align: ofTexts({
    command: ({ files, from, to }) => [['align', files[0], files[1], '--langs', `${from},${to}`, '--segmented']],
    library: ({ files, from, to }, _, { alignDocuments }) =>
      alignDocuments([files[0], files[1]], { langs: [from, to], segmented: true }),
  }),
  check: checking('pairs', (all) => all.texts()),
  'check-terms': checking('pairs', async (all) => ({ ...(await all.texts()), banks: (await all.termbase()).banks })),
  diff: {
    unit: 'sentences',
    work: (all) => all.treebanks(),
    command: ({ files, from }) => [['diff', ...files, '--lang', from, '-o', `${files[0]}.html`]],
    async library({ files, from }) {
      const { compareTreebanks, diffPage } = await import('../src/report/index.js');
      const { parseConllu } = await import('../src/formats/treebanks/conllu.js');
      const [a, b] = files.map((file) => parseConllu(readFileSync(file, 'utf8'), { lang: from }));
      return diffPage(compareTreebanks(a, b));
    },
  },
  search: ofBank({
    command: (job) => [['search', wordOf(job), '--json']],
    library: (job, bank, { search }) => search(bank, { text: wordOf(job) }),
    http: (job) => [[`/examples?text=${encodeURIComponent(wordOf(job))}`]],
  }),
  'search-patterns': ofBank({
    command: () => [['search', '--patterns', '--json']],
    library: (_, bank, { searchPatterns }) => searchPatterns(bank),
  }),
  query: ofBank({
    command: (job) => [['query', objectsIn(job), '--count-by', 'e.label', '--json']],
    library: (job, bank, { query }) => query(bank, objectsIn(job), { countBy: 'e.label' }),
    http: (job) => [['/query', { request: objectsIn(job), countBy: 'e.label' }]],
  }),
  divergences: ofBank({
    command: () => [['query', '--divergences', '--json']],
    library: (_, bank, { divergences }) => divergences(bank),
    http: () => [['/divergences']],
  }),
  audit: ofBank({ command: () => [['audit', '--json']], library: (_, bank, { audit }) => audit(bank) }),
  lexicon: ofBank({ command: () => [['lexicon', '--json']], library: (_, bank, { lexicon }) => lexicon(bank) }),
  export: ofBank({ command: () => [['export']], library: (_, bank) => lazily(bank.examples(), (example) => example) }),
};
