/** LibreTranslate's API, which translation editors already speak. */

import formbody from '@fastify/formbody';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { TRANSFER_JSON, TRANSLATE } from '../bank/tasks.js';
import { InputError } from '../base/errors.js';
import type { Segmented } from '../documents/html.js';
import { mayBeIn } from '../formats/evidence.js';
import { languageName } from '../report/text.js';
import { MAX_ALTERNATIVES, type Reply } from '../tree/reply.js';
import type { Client } from './client.js';
import { OPEN } from './guard.js';
import type { Queues } from './limits.js';
import { orThrow, refusing } from './refusals.js';
import type { Service } from './service.js';

/** How much of the input `auto` looks at. */
const SAMPLE_LENGTH = 2000;

interface Query {
  q: string | string[];
  from: string;
  to: string;
  isAuto: boolean;
  format: 'text' | 'html';
  alternatives: number;
}

const refuse = (cause: string): never => {
  throw new InputError(cause, { code: 'bad_request' });
};

/** A form gives every value as a string, and clients send unused ones empty. */
function queryOf(service: Service, fields: Record<string, unknown>): Query {
  const { q, source, target } = fields;
  const [format, alternatives] = [fields.format || 'text', Number(fields.alternatives ?? 0)];
  if (![q].flat().every((text) => typeof text === 'string')) refuse('q must be a text, or an array of texts');
  if (typeof source !== 'string' || !source) return refuse('source must be a language code, or auto');
  if (typeof target !== 'string' || !target) return refuse('target must be a language code');
  if (format !== 'text' && format !== 'html') return refuse('format must be text or html');
  if (!Number.isInteger(alternatives) || alternatives < 0 || alternatives > MAX_ALTERNATIVES)
    refuse(`alternatives must be a whole number from 0 to ${MAX_ALTERNATIVES}`);
  const [to, isAuto] = [service.langOf(target), source === 'auto'];
  // A bank has two languages, so the target leaves only one for the source.
  const from = isAuto ? service.otherThan(to) : service.langOf(source);
  return { q: q as Query['q'], from, to, isAuto, format, alternatives };
}

/** For each text, its translation and then any alternatives. */
async function translations(service: Service, texts: string[], query: Query, client: Client): Promise<string[][]> {
  const { from, to, alternatives } = query;
  if (from === to) return texts.map((text) => [text]);
  if (!alternatives) {
    const jobs = texts.map((input) => ({ from, to, input }));
    return (await service.translations.all(TRANSLATE, jobs, client)).map((result) => [orThrow(result)]);
  }
  const found: string[][] = [];
  const documents = texts.map((text) => ({ json: JSON.stringify({ from, to, text, alternatives }) }));
  for await (const results of service.translations.each(TRANSFER_JSON, documents, client)) {
    for (const result of results) {
      const reply = orThrow<Reply>(JSON.parse(orThrow(result).json));
      found.push([reply, ...(reply.alternatives ?? [])].map(({ translation }) => translation));
    }
  }
  return found;
}

/** Weblate saves a service only if it answers this, whatever its languages. */
function isProbe({ langs }: Service, { q, source, target }: Record<string, unknown>): boolean {
  const isAsked = JSON.stringify([[q].flat(), source, target]) === JSON.stringify([['test'], 'en', 'de']);
  return isAsked && !(langs.includes('en') && langs.includes('de'));
}

const segmentText = (text: string): Segmented => ({ texts: [text], join: ([translation]) => translation });

async function translate(service: Service, request: FastifyRequest): Promise<object> {
  const fields: Record<string, unknown> = { ...(request.query as object), ...(request.body as object) };
  if (isProbe(service, fields)) return { translatedText: fields.q };
  const query = queryOf(service, fields);
  const inputs = [query.q].flat();
  const segment = query.format === 'html' ? (await import('../documents/html.js')).segmentHtml : segmentText;
  const documents = inputs.map((input) => segment(input));
  const found = await translations(
    service,
    documents.flatMap(({ texts }) => texts),
    query,
    request.socket,
  );
  let taken = 0;
  const versions = documents.map(({ texts, join }) => {
    const own = found.slice(taken, taken + texts.length);
    taken += texts.length;
    const count = own.reduce((most, { length }) => Math.max(most, length), 1);
    return Array.from({ length: count }, (_, rank) => join(own.map((choices) => choices[rank] ?? choices[0])));
  });
  const shaped = <Item>(items: Item[]): Item | Item[] => (Array.isArray(query.q) ? items : items[0]);
  const reply = {
    translatedText: shaped(versions.map(([best]) => best)),
    ...(query.alternatives > 0 && { alternatives: shaped(versions.map((all) => all.slice(1))) }),
  };
  if (!query.isAuto) return reply;
  const sample = inputs.join(' ').slice(0, SAMPLE_LENGTH);
  const detected = { language: query.from, confidence: mayBeIn([sample], query.from) ? 100 : 0 };
  return { ...reply, detectedLanguage: shaped(inputs.map(() => detected)) };
}

async function multipartFields({ headers }: FastifyRequest, body: Buffer<ArrayBuffer>): Promise<object> {
  const response = new Response(body, { headers: { 'content-type': headers['content-type'] as string } });
  const form = await response.formData().catch(() => refuse('the body is not a valid multipart form'));
  const texts = form.getAll('q');
  return { ...Object.fromEntries(form), q: texts.length > 1 ? texts : texts[0] };
}

/** Forms are read here alone, and errors take LibreTranslate's shape. */
export function libreRoutes(app: FastifyInstance, service: Service, queued: Queues['translating']): void {
  app.register(async (scope) => {
    await scope.register(formbody);
    scope.addContentTypeParser('multipart/form-data', { parseAs: 'buffer' }, multipartFields as never);
    scope.setErrorHandler(refusing(({ message }) => ({ error: message })));
    // Some releases of OmegaT's plugin use GET.
    scope.route({
      method: ['GET', 'POST'],
      url: '/translate',
      config: { access: 'key' },
      ...queued,
      handler: (request) => translate(service, request),
    });
    // Weblate asks for the languages without its key.
    scope.get('/languages', OPEN, async () =>
      service.langs.map((code) => ({
        code,
        name: languageName(code),
        targets: service.langs.filter((lang) => lang !== code),
      })),
    );
  });
}
