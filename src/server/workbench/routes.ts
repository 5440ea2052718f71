/** The workbench's page, and its own routes. They are no part of the API, and answer with Japanese readings. */
import type { FastifyInstance } from 'fastify';
import type { Withdrawn } from '../../bank/import/remove.js';
import { InputError } from '../../base/errors.js';
import { seemsInOther } from '../../curation/slips.js';
import { bundled, pageStyle } from '../../report/page.js';
import type { Reply } from '../../tree/reply.js';
import { OPEN } from '../guard.js';
import type { Queues } from '../limits.js';
import { orThrow } from '../refusals.js';
import { transfer } from '../routes.js';
import type { Service } from '../service.js';
import {
  ADD_READINGS,
  ANALYSE,
  EXPORT_QUERY,
  type QueryExport,
  READ_QUERY,
  RESTORE,
  SAVE,
  VIEW,
  WITHDRAW,
} from '../tasks.js';
import { workbenchPage } from './page.js';
import { MAX_TEXT_LENGTH, type Saving } from './work.js';

function textIn(body: unknown, name: string): string {
  const value = (body as Record<string, unknown> | null)?.[name];
  if (typeof value === 'string') return value;
  throw new InputError(`${name} must be a text`, { code: 'bad_request' });
}

export function workbenchRoutes(app: FastifyInstance, service: Service, queues: Queues): void {
  const files = [
    ['/', 'text/html', workbenchPage()],
    ['/workbench/script.js', 'text/javascript', bundled('workbench.js')],
    ['/workbench/style.css', 'text/css', pageStyle() + bundled('workbench.css')],
  ];
  for (const [url, type, content] of files)
    app.get(url, OPEN, (_, reply) => reply.type(`${type}; charset=utf-8`).send(content));
  const { translating, reading, writing } = queues;
  app.post('/workbench/language', async ({ body }) => {
    const lang = service.langOf(textIn(body, 'lang'));
    const other = service.otherThan(lang);
    return { lang: seemsInOther(textIn(body, 'text').slice(0, MAX_TEXT_LENGTH), lang, other) ? other : lang };
  });
  app.post('/workbench/explain', translating, async ({ body, socket }) => {
    const { json } = await transfer(service, { ...(body as object), explain: true }, socket);
    return service.reader.run(ADD_READINGS, orThrow<Reply>(JSON.parse(json)));
  });
  app.post('/workbench/analyse', reading, ({ body }) => service.reader.run(ANALYSE, body));
  app.post('/workbench/example', reading, ({ body }) => service.reader.run(VIEW, textIn(body, 'id')));
  app.post('/workbench/query', reading, ({ body, socket }) => service.research(READ_QUERY, body, socket));
  app.post('/workbench/export', reading, ({ body, socket }) =>
    service.research(EXPORT_QUERY, { ...(body as QueryExport) }, socket),
  );
  app.post('/workbench/save', writing, ({ body }) => service.write(SAVE, body as Saving));
  app.post('/workbench/remove', writing, ({ body }) => service.write(WITHDRAW, textIn(body, 'id')));
  app.post('/workbench/restore', writing, ({ body }) => service.write(RESTORE, { ...(body as Withdrawn) }));
  app.post('/workbench/bank', writing, ({ body }) => {
    service.startOwnBank(textIn(body, 'name'));
    return service.info();
  });
}
