// Preloaded into each timed process, to report what it used on descriptor 3. Its threads are counted with it.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const REPORT = 3;

if (isMainThread) process.on('exit', () => writeSync(REPORT, JSON.stringify(process.resourceUsage())));
