/** The way in for the library. The readers and their libraries are loaded only when a file is opened. */
import type { CheckOptions, CheckResult } from './check/index.js';
import type { OpenedDocument } from './document.js';
import type { OpenDocumentOptions } from './open.js';

export type { FaultKind } from './check/fault.js';
export type { CheckOptions, CheckResult, FileFault } from './check/index.js';
export type { FilledDocument, OpenedDocument } from './document.js';
export { type FillOptions, type FillResult, fillDocument } from './fill.js';
export { type Quote, type QuoteOptions, quoteDocuments } from './quote.js';

export async function openDocument(file: string, options?: OpenDocumentOptions): Promise<OpenedDocument> {
  return (await import('./open.js')).openDocument(file, options);
}

export async function checkFile(file: string, options?: CheckOptions): Promise<CheckResult> {
  return (await import('./check/index.js')).checkFile(file, options);
}
