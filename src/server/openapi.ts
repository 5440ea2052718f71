/** The API's description, around the schemas that the engine checks its input with. */
import { readFileSync } from 'node:fs';
import { assetPath } from '../base/assets.js';
import { MAX_ALTERNATIVES } from '../tree/reply.js';
import { MAX_SEARCH_RESULTS } from './limits.js';

type Json = Record<string, unknown>;

const SCHEMAS = ['request', 'reply', 'example', 'draft', 'query'];
const [TEXT, INTEGER, BOOLEAN] = ['string', 'integer', 'boolean'].map((type) => ({ type }));

const named = (name: string): Json => ({ $ref: `#/components/schemas/${name}` });
const listOf = (items: Json): Json => ({ type: 'array', items });
const oneOrMany = (schema: Json): Json => ({ anyOf: [schema, listOf(schema)] });
const record = (properties: Json, required = Object.keys(properties)): Json => ({
  type: 'object',
  required,
  properties,
});
const json = (schema: Json): Json => ({ 'application/json': { schema } });
const readJson = (file: string, reviver?: (key: string, value: unknown) => unknown): Json =>
  JSON.parse(readFileSync(assetPath(file), 'utf8'), reviver);

export const SEARCH_PARAMETERS = [
  { name: 'text', description: 'A word or phrase.', schema: TEXT },
  { name: 'lemma', schema: TEXT },
  { name: 'upos', description: 'A word class, such as NOUN.', schema: TEXT },
  { name: 'deprel', description: 'A relation, such as nsubj.', schema: TEXT },
  { name: 'lang', description: 'A language, or either. By default, the one in which more is found.', schema: TEXT },
  { name: 'limit', schema: { ...INTEGER, minimum: 0, maximum: MAX_SEARCH_RESULTS } },
  { name: 'offset', schema: { ...INTEGER, minimum: 0 } },
];

const LIBRE_FIELDS = {
  q: oneOrMany(TEXT),
  source: { ...TEXT, description: 'A language code, or auto.' },
  target: TEXT,
  format: { enum: ['text', 'html'] },
  alternatives: { ...INTEGER, minimum: 0, maximum: MAX_ALTERNATIVES },
  api_key: { ...TEXT, description: 'The token, if the server has one.' },
};
const LIBRE_REQUIRED = ['q', 'source', 'target'];
const LIBRE_REPLY = record(
  {
    translatedText: oneOrMany(TEXT),
    alternatives: oneOrMany(listOf(TEXT)),
    detectedLanguage: oneOrMany(record({ language: TEXT, confidence: INTEGER })),
  },
  ['translatedText'],
);
const SIDE = { enum: ['source', 'target'] };
const SEARCH_RESULT = record({
  lang: TEXT,
  side: SIDE,
  total: INTEGER,
  results: listOf(
    record({ example: named('example'), bank: TEXT, side: SIDE, hits: listOf(INTEGER), linked: listOf(INTEGER) }, [
      'example',
      'side',
      'hits',
      'linked',
    ]),
  ),
});
const mapOf = (values: Json): Json => ({ type: 'object', additionalProperties: values });
const QUERY_MATCH = record(
  { example: named('example'), bank: TEXT, words: mapOf(record({ side: SIDE, position: INTEGER })), group: TEXT },
  ['example', 'words'],
);
const QUERY_RESULT = record(
  { request: TEXT, total: INTEGER, examples: INTEGER, groups: mapOf(INTEGER), results: listOf(QUERY_MATCH) },
  ['request', 'total', 'examples', 'results'],
);
const INFO = record(
  {
    name: TEXT,
    langs: listOf(TEXT),
    counts: mapOf(INTEGER),
    readOnly: BOOLEAN,
    starter: BOOLEAN,
    canCopy: BOOLEAN,
    below: listOf(record({ name: TEXT, counts: mapOf(INTEGER) })),
  },
  ['name', 'langs', 'counts', 'readOnly', 'starter', 'canCopy'],
);

/** Each file is a component, and so is each of its definitions: `example.json#/definitions/word` is `example.word`. */
function components(): Json {
  const schemas: Json = {};
  for (const name of SCHEMAS) {
    const pointHere = (key: string, value: unknown): unknown => {
      if (key !== '$ref') return value;
      const [file, definition] = String(value).split('#/definitions/');
      return named([file.replace('.json', '') || name, definition].filter(Boolean).join('.')).$ref;
    };
    const { $schema: _, $id: __, definitions = {}, ...schema } = readJson(`schemas/${name}.json`, pointHere);
    schemas[name] = schema;
    for (const [part, definition] of Object.entries(definitions as Json)) schemas[`${name}.${part}`] = definition;
  }
  return schemas;
}

function operation(summary: string, answer: Json, rest: Json = {}, refusal = named('reply.failure')): Json {
  const responses = {
    200: { description: 'Done.', content: json(answer) },
    default: { description: 'Refused, with the cause.', content: json(refusal) },
  };
  return { summary, ...rest, responses };
}

function paths(): Json {
  const taking = (content: Json): Json => ({ requestBody: { required: true, content } });
  const open = { security: [] };
  const libre = (rest: Json): Json =>
    operation('Translate, as LibreTranslate does', LIBRE_REPLY, rest, record({ error: TEXT }));
  const form = { schema: record(LIBRE_FIELDS, LIBRE_REQUIRED) };
  const inQuery = Object.entries(LIBRE_FIELDS).map(([name, schema]) => ({
    name,
    in: 'query',
    required: LIBRE_REQUIRED.includes(name),
    schema,
  }));
  return {
    '/transfer': {
      post: operation(
        'Translate a request, or an array of them',
        oneOrMany(named('reply')),
        taking(json(oneOrMany(named('request')))),
      ),
    },
    '/examples': {
      get: operation('Search the examples', SEARCH_RESULT, {
        parameters: SEARCH_PARAMETERS.map((each) => ({ ...each, in: 'query' })),
      }),
      post: operation('Store a correction', named('example'), taking(json(named('draft')))),
    },
    '/examples/{id}': {
      parameters: [{ name: 'id', in: 'path', required: true, schema: TEXT }],
      get: operation('Get an example', named('example')),
      delete: operation('Remove an example', record({ removed: INTEGER })),
    },
    '/query': {
      post: operation('Find and count structures in the linked trees', QUERY_RESULT, taking(json(named('query')))),
    },
    '/divergences': {
      get: operation(
        'Tabulate where the trees differ',
        record({ from: TEXT, to: TEXT, tables: listOf(QUERY_RESULT) }),
        {
          parameters: [{ name: 'from', in: 'query', description: 'The language of the rows.', schema: TEXT }],
        },
      ),
    },
    '/translate': {
      get: libre({ parameters: inQuery }),
      post: libre(
        taking({ 'application/json': form, 'application/x-www-form-urlencoded': form, 'multipart/form-data': form }),
      ),
    },
    '/languages': {
      get: operation('List the languages', listOf(record({ code: TEXT, name: TEXT, targets: listOf(TEXT) })), open),
    },
    '/info': { get: operation('Describe the bank', INFO) },
    '/health': { get: operation('Tell that the server is up', record({ status: { const: 'ok' } }), open) },
  };
}

export function openApi(): Json {
  const { version, description } = readJson('package.json');
  return {
    openapi: '3.1.0',
    info: { title: 'Treegraft', version, description },
    // A server may have no token.
    security: [{ token: [] }, {}],
    paths: paths(),
    components: { schemas: components(), securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  };
}
