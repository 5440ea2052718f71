// Times each feature through each interface that has it, at the usual size and at ten times that.
import { statSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { COMMAND, figure, refuse, table } from './common.js';
import { Corpus } from './corpus.js';
import { FEATURES, type Job } from './features.js';
import { runScript, runServer, type Usage } from './processes.js';
import { GROWTH, Workloads } from './workloads.js';

const USAGE = `usage: npm run bench -- CORPUS.tsv [options]
  --langs en,ja    the languages of the columns
  --from LANG      the language to translate from (the first)
  --held-out 1000  how many evenly spaced pairs to keep out of the banks and translate, at most a tenth
  --test FILE      pairs to translate instead
  --small N        the size of the small bank (a tenth of the corpus)
  --threads 1
  --via command,library,http
  --only NAMES     some of these, with commas between; a final * stands for any ending:
${Object.keys(FEATURES)
  .join(' ')
  .replace(/(.{1,100})(?: |$)/g, '                   $1\n')}`;
const MEGABYTE = 2 ** 20;

const bankOptions = ({ banks }: Job): string[] => banks.flatMap((bank) => ['--bank', bank]);

const INTERFACES: Record<string, (name: string, job: Job) => Promise<Usage>> = {
  command(name, job) {
    const [args, input] = FEATURES[name].command(job);
    return runScript([COMMAND, ...args, ...bankOptions(job)], input, FEATURES[name].statuses);
  },
  library: (name, job) => runScript([join(import.meta.dirname, 'library.js'), name, JSON.stringify(job)]),
  http(name, job) {
    const calls = FEATURES[name].http?.(job) ?? [];
    return runServer([...bankOptions(job), '--threads', String(job.threads)], ({ send }) => send(calls));
  },
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    langs: { type: 'string', default: 'en,ja' },
    from: { type: 'string' },
    'held-out': { type: 'string', default: '1000' },
    test: { type: 'string' },
    small: { type: 'string' },
    threads: { type: 'string', default: '1' },
    via: { type: 'string', default: Object.keys(INTERFACES).join() },
    only: { type: 'string', default: '*' },
  },
});
const columns = values.langs.split(',');
const column = columns.indexOf(values.from ?? columns[0]);
const ways = values.via.split(',');
const chosen = values.only
  .split(',')
  .map((only) =>
    Object.keys(FEATURES).filter((name) => (only.endsWith('*') ? name.startsWith(only.slice(0, -1)) : name === only)),
  );
const isKnown = ways.every((way) => Object.hasOwn(INTERFACES, way)) && chosen.every(({ length }) => length);
if (!positionals[0] || columns.length !== 2 || column < 0 || !isKnown) refuse(USAGE);
const [from, to, threads] = [columns[column], columns[1 - column], Number(values.threads)];

const corpus = new Corpus(positionals[0], column === 1);
const heldOut = Number(values['held-out']);
const tests = values.test
  ? await new Corpus(values.test, column === 1).sample(Infinity)
  : await corpus.sample(heldOut, Math.max(GROWTH, Math.floor((await corpus.size()) / heldOut)));
if (!tests.length) refuse(`${values.test ?? positionals[0]} has too few tab-separated pairs`);
const whole = await corpus.training(Infinity, tests);
const part = await corpus.training(Number(values.small ?? Math.ceil(whole.size / GROWTH)), tests);
const sizes = Workloads.of({ corpus, langs: [from, to], tests, trainings: [part, whole] });

console.log(
  `${from} to ${to}, --threads ${threads}; Node ${process.version}, ${availableParallelism()} x ${cpus()[0]?.model}`,
);
const row = table('Feature', 'Through', 'Size', 'CPU s', 'Wall s', 'Peak MB', 'Bank MB');
for (const name of new Set(chosen.flat())) {
  const { unit, work, http } = FEATURES[name];
  for (const way of ways.filter((each) => http || each !== 'http')) {
    const runs: (Usage & Job)[] = [];
    for (const workloads of sizes) {
      const job = { ...(await work(workloads)), from, to, threads };
      runs.push({ ...job, ...(await INTERFACES[way](name, job)) });
    }
    const both = (value: (run: Usage & Job) => number, digits = 0): string =>
      runs.map((run) => figure(value(run), digits)).join(' / ');
    row(
      name,
      way,
      `${both(({ items }) => items)} ${unit}`,
      both(({ cpu }) => cpu, 2),
      both(({ wall }) => wall, 2),
      both(({ peak }) => peak / MEGABYTE),
      name.startsWith('import') ? both(({ banks }) => statSync(banks[0]).size / MEGABYTE, 1) : '',
    );
  }
}
