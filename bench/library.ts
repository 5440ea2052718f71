// One job of run.ts, done through the library: node dist/bench/library.js FEATURE JOB
import { existsSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { isGeneratorObject } from 'node:util/types';
import * as library from '../src/index.js';
import { FEATURES, type Job } from './features.js';

const job: Job = JSON.parse(process.argv[3]);
const bank = library.openBank(job.banks, { create: job.banks.length > 0 && !existsSync(job.banks[0]) });
const result = await FEATURES[process.argv[2]].library(job, bank, library);
await pipeline(function* () {
  for (const item of isGeneratorObject(result) ? result : [result]) yield `${JSON.stringify(item)}\n`;
}, process.stdout);
bank.close();
