/** Who may use the server: programs that can reach it and know any token, and its own page, but no other web page. */
import { createHash, timingSafeEqual } from 'node:crypto';
import { BlockList, isIP } from 'node:net';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { InputError } from '../base/errors.js';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** `open` needs no token. `key` also takes it as LibreTranslate's `api_key`. */
    access?: 'open' | 'key';
  }
}

/** The options of a route that needs no token. */
export const OPEN = { config: { access: 'open' } } as const;

const HEADERS = {
  // Figures carry their sizes in style attributes, which can load nothing under this policy.
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; connect-src 'self'; " +
    "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

function isLoopback(host: string): boolean {
  const family = isIP(host);
  return family ? LOOPBACK.check(host, family === 6 ? 'ipv6' : 'ipv4') : host.toLowerCase() === 'localhost';
}

/** Refuses to listen where strangers could reach the bank. */
export function checkExposure(host: string, token: string | undefined): void {
  if (token !== undefined && !/^[!-~]+$/.test(token))
    throw new InputError('the token must be printable ASCII, without spaces and not empty');
  if (token === undefined && !isLoopback(host))
    throw new InputError(`other machines may reach "${host}", so listening there needs a token; give --token`);
}

/** A page can point its own name at this machine, and would then count as the same origin. */
function checkHost({ hostname }: FastifyRequest): void {
  if (!isLoopback(hostname.replace(/^\[(.*)\]$/, '$1')))
    throw new InputError(`without a token, the server answers only as localhost, not as "${hostname}"`, {
      code: 'forbidden',
    });
}

/** Browsers say where a request comes from, and other programs say nothing. */
function isFromAnotherPage({ headers, host, method, routeOptions }: FastifyRequest): boolean {
  const { origin, 'sec-fetch-site': site = 'none', 'sec-fetch-dest': destination } = headers;
  // This holds behind a proxy too, which may change Host.
  if (site === 'same-origin') return false;
  if (origin !== undefined) return origin !== `http://${host}` && origin !== `https://${host}`;
  const isLinkFollowed = method === 'GET' && destination === 'document' && routeOptions.config.access === 'open';
  return site !== 'none' && !isLinkFollowed;
}

// Digests have one length, so comparing them tells nothing of the token's.
const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

function requireToken(app: FastifyInstance, token: string): void {
  const expected = digest(token);
  const check = ({ headers }: FastifyRequest, key?: unknown): void => {
    const offered = [/^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1], key];
    if (offered.some((text) => typeof text === 'string' && timingSafeEqual(digest(text), expected))) return;
    throw new InputError(
      'the token is missing or wrong; send it as "Authorization: Bearer TOKEN", or to /translate as api_key',
      {
        code: 'unauthorized',
      },
    );
  };
  app.addHook('onRequest', async (request) => {
    if (!request.routeOptions.config.access) check(request);
  });
  app.addHook('preValidation', async (request) => {
    const { body, query } = request as { body?: { api_key?: unknown } | null; query: { api_key?: unknown } };
    if (request.routeOptions.config.access === 'key') check(request, body?.api_key || query.api_key);
  });
}

export function guard(app: FastifyInstance, token: string | undefined): void {
  app.addHook('onRequest', async (request, reply) => {
    reply.headers(HEADERS);
    if (token === undefined) checkHost(request);
    if (isFromAnotherPage(request))
      throw new InputError('requests from other web pages are refused', { code: 'forbidden' });
  });
  if (token !== undefined) requireToken(app, token);
}
