/** Treegraft's own API. */

import { Readable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { type Replies, TRANSFER_JSON } from '../bank/tasks.js';
import { InputError } from '../base/errors.js';
import type { SearchQuery } from '../curation/search.js';
import type { Draft } from '../tree/example.js';
import type { Failure } from '../tree/reply.js';
import type { Client } from './client.js';
import { OPEN } from './guard.js';
import { MAX_SEARCH_RESULTS, type Queues } from './limits.js';
import { openApi, SEARCH_PARAMETERS } from './openapi.js';
import { orThrow, statusOf } from './refusals.js';
import type { Service } from './service.js';
import { ADD, DIVERGENCES, GET, QUERY, REMOVE, SEARCH } from './tasks.js';

type ById = { Params: { id: string } };

export async function transfer(service: Service, request: unknown, client: Client): Promise<Replies> {
  return orThrow(await service.translations.one(TRANSFER_JSON, { json: JSON.stringify(request ?? null) }, client));
}

/** The JSON array of replies, in pieces, so that it is never whole in memory. */
async function* transferEach(service: Service, requests: unknown[], client: Client): AsyncGenerator<string> {
  // In an array of its own, an element that is itself an array is refused as a request.
  const documents = requests.map((request) => ({ json: JSON.stringify([request]) }));
  let separator = '[';
  for await (const results of service.translations.each(TRANSFER_JSON, documents, client)) {
    yield separator + results.map((result) => orThrow(result).json.slice(1, -1)).join();
    separator = ',';
  }
  yield requests.length ? ']' : '[]';
}

function searchQueryOf(parameters: Record<string, unknown>): SearchQuery {
  const code = 'bad_request';
  const query: Record<string, string | number> = {};
  for (const [name, value] of Object.entries(parameters)) {
    const known = SEARCH_PARAMETERS.find((parameter) => parameter.name === name);
    if (!known)
      throw new InputError(
        `there is no parameter "${name}"; use ${SEARCH_PARAMETERS.map((each) => each.name).join(', ')}`,
        { code },
      );
    if (typeof value !== 'string') throw new InputError(`${name} is given twice`, { code });
    if (value) query[name] = known.schema.type === 'integer' ? Number(value) : value;
  }
  if (Number(query.limit) > MAX_SEARCH_RESULTS)
    throw new InputError(`limit may be at most ${MAX_SEARCH_RESULTS}`, { code });
  return query;
}

export function apiRoutes(app: FastifyInstance, service: Service, queues: Queues): void {
  const { translating, reading, writing } = queues;
  app.post('/transfer', translating, async ({ body, socket }, reply) => {
    reply.type('application/json; charset=utf-8');
    if (Array.isArray(body)) return Readable.from(transferEach(service, body, socket), { objectMode: false });
    const { json, failures } = await transfer(service, body, socket);
    if (failures) reply.code(statusOf((JSON.parse(json) as Failure).error));
    return json;
  });
  app.post('/examples', writing, ({ body }) => service.write(ADD, body as Draft));
  app.get('/examples', reading, async ({ query }) =>
    service.reader.run(SEARCH, searchQueryOf(query as Record<string, unknown>)),
  );
  app.get<ById>('/examples/:id', reading, ({ params }) => service.reader.run(GET, params.id));
  app.delete<ById>('/examples/:id', writing, async ({ params }) => ({
    removed: await service.write(REMOVE, params.id),
  }));
  app.post('/query', reading, ({ body, socket }) => service.research(QUERY, body, socket));
  app.get<{ Querystring: { from?: string } }>('/divergences', reading, ({ query, socket }) =>
    service.research(DIVERGENCES, query.from?.toString(), socket),
  );
  app.get('/info', reading, () => service.info());
  app.get('/health', OPEN, async () => ({ status: 'ok' }));
  const document = JSON.stringify(openApi());
  app.get('/openapi.json', OPEN, (_, reply) => reply.type('application/json').send(document));
}
