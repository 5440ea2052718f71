/** Checks a transfer request, and reads its input. */

import { InputError } from '../base/errors.js';
import { parseConllu } from '../formats/treebanks/conllu.js';
import { languageFor } from '../language/index.js';
import type { Failure, TransferRequest } from '../tree/reply.js';
import type { Sentence } from '../tree/sentence.js';
import { checkNodes, checkSchema, MAX_SIDE_LENGTH } from '../tree/validate.js';

const MAX_REQUEST_BYTES = 2 ** 20;
const code = 'bad_request';

export function checkSize(text: string): string {
  if (Buffer.byteLength(text) > MAX_REQUEST_BYTES)
    throw new InputError('the request is over the limit of 1 MB', { code: 'too_large' });
  return text;
}

export function checkRequest(value: unknown): TransferRequest {
  const request = checkSchema<TransferRequest>('request', value, code);
  const inputs = [request.text, request.tree, request.conllu].filter((input) => input !== undefined);
  if (inputs.length !== 1) throw new InputError('the request needs exactly one of text, tree and conllu', { code });
  return request;
}

/** A supplied tree in the given language, once it is known to be one. */
export function checkTree(tree: NonNullable<TransferRequest['tree']>, lang: string): Sentence {
  if (tree.nodes.length > MAX_SIDE_LENGTH)
    throw new InputError(`a tree may have at most ${MAX_SIDE_LENGTH} words`, { code: 'too_large' });
  const nodes = checkNodes(tree.nodes, 'tree', code);
  return {
    ...tree,
    lang,
    text: checkSize(tree.text ?? nodes.map(({ form }) => form).join(languageFor(lang).spaced ? ' ' : '')),
    nodes,
  };
}

/** The field of a request that holds an input. */
export function requestFor(input: string | Sentence): Pick<TransferRequest, 'text' | 'tree'> {
  return typeof input === 'string' ? { text: input } : { tree: { text: input.text, nodes: input.nodes } };
}

export function inputOf({ text, tree, conllu }: TransferRequest, lang: string): string | Sentence {
  if (text !== undefined) return checkSize(text);
  const trees = tree ? [tree] : parseConllu(checkSize(conllu as string), { lang, file: 'conllu' });
  if (trees.length !== 1) throw new InputError(`conllu must hold one sentence, not ${trees.length}`, { code });
  return checkTree(trees[0], lang);
}

/** The reply to a request that was refused. Any other error is thrown on. */
export function failureOf(error: unknown, request?: unknown): Failure {
  if (!(error instanceof InputError)) throw error;
  const id = (request as { id?: unknown } | null | undefined)?.id;
  return {
    ...((typeof id === 'string' || typeof id === 'number') && { id }),
    error: { code: error.code, message: error.message },
  };
}
