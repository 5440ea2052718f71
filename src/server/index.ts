import { type AddressInfo, isIPv6 } from 'node:net';
import { type FastifyInstance, fastify } from 'fastify';
import { InputError } from '../base/errors.js';
import { checkExposure, guard } from './guard.js';
import { libreRoutes } from './libre.js';
import { checkNesting, MAX_BODY_BYTES, newQueues } from './limits.js';
import { refusing } from './refusals.js';
import { apiRoutes } from './routes.js';
import { Service, type ServiceOptions } from './service.js';
import { workbenchRoutes } from './workbench/routes.js';

/** In milliseconds: how long a client may take to send a request, and how long a shutdown waits for those in hand. */
const REQUEST_TIME = 60_000;
const GRACE = 10_000;
const SWEEP_INTERVAL = 100;
/** An imported example may have any id, so only Node's limit on headers bounds it. */
const MAX_ID_LENGTH = 16_384;

const LISTEN_CAUSES: Record<string, string> = {
  EADDRINUSE: 'the port is in use; choose another with --port',
  EACCES: 'the port needs privileges; choose another with --port',
  EADDRNOTAVAIL: 'this machine has no such address',
  ENOTFOUND: 'there is no such host',
};

export interface ServerOptions extends ServiceOptions {
  /** 0, the default, picks a free one. */
  port?: number;
  /** 127.0.0.1 by default. Any address beyond loopback needs a token. */
  host?: string;
  token?: string;
}

export interface Server {
  /** Such as `http://127.0.0.1:5000`. */
  url: string;
  /** Answers the requests in hand, then stops. The command calls it on SIGINT and SIGTERM. */
  close(): Promise<void>;
}

function application(service: Service, token: string | undefined): FastifyInstance {
  const app = fastify({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIME,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: MAX_ID_LENGTH },
    frameworkErrors: refusing(),
  });
  app.removeContentTypeParser('text/plain');
  // Many clients name a content type on every call, even one without a body.
  app.addHttpMethod('DELETE', { hasBody: false, overrideExisting: true });
  app.setErrorHandler(refusing());
  app.setNotFoundHandler(async ({ method, url }) => {
    throw new InputError(`there is no route ${method} ${url.split('?')[0]}; /openapi.json lists them`, {
      code: 'not_found',
    });
  });
  guard(app, token);
  app.addHook('preValidation', async ({ body }) => checkNesting(body));
  const queues = newQueues();
  apiRoutes(app, service, queues);
  libreRoutes(app, service, queues.translating);
  workbenchRoutes(app, service, queues);
  return app;
}

async function stop(app: FastifyInstance, service: Service): Promise<void> {
  const deadline = performance.now() + GRACE;
  // A client that keeps its connection open after its answer would otherwise hold the server up.
  const sweeping = setInterval(() => {
    if (performance.now() < deadline) app.server.closeIdleConnections();
    else app.server.closeAllConnections();
  }, SWEEP_INTERVAL);
  await app.close();
  clearInterval(sweeping);
  await service.close();
}

/** Serves the HTTP API and the workbench. It resolves once the translation workers are ready. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const { port = 0, host = '127.0.0.1', token } = options;
  checkExposure(host, token);
  const service = new Service(options);
  const place = isIPv6(host) ? `[${host}]` : host;
  try {
    const app = application(service, token);
    await app.listen({ port, host });
    await service.warmUp();
    let stopping: Promise<void> | undefined;
    return {
      url: `http://${place}:${(app.server.address() as AddressInfo).port}`,
      close: () => (stopping ??= stop(app, service)),
    };
  } catch (error) {
    await service.close();
    const cause = LISTEN_CAUSES[(error as NodeJS.ErrnoException).code ?? ''];
    throw cause ? new InputError(`cannot listen on ${place}:${port}: ${cause}`) : error;
  }
}
