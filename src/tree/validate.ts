/** The JSON boundaries: each value is checked against its schema, then for what a schema cannot say. */
import { createRequire } from 'node:module';
import type { ValidateFunction } from 'ajv';
import { assetPath } from '../base/assets.js';
import { InputError, type Place } from '../base/errors.js';
import { treeFault, unitsFault } from './check.js';
import {
  ALL_PARTS,
  type Draft,
  type DraftSide,
  detailsOf,
  type GivenDraft,
  PARTS,
  type Part,
  type Unit,
  type Units,
} from './example.js';
import { headsOf, plainWord, type Sentence, type Word } from './sentence.js';
import { linkingOfUnits, unitsOf } from './units.js';

/** A stored side has at most this many characters, and this many words. */
export const MAX_SIDE_LENGTH = 10_000;

type Schema = 'example' | 'draft' | 'request' | 'reply' | 'query' | 'settings' | 'resource';

const require = createRequire(import.meta.url);
const validators: Partial<Record<Schema, ValidateFunction>> = {};

/** Throws unless the value is valid against `schemas/NAME.json`. */
export function checkSchema<T>(schema: Schema, value: unknown, code?: string): T {
  validators[schema] ??= require(assetPath(`generated/validate-${schema}.cjs`)) as ValidateFunction;
  const validate = validators[schema];
  if (validate(value)) return value as T;
  const [{ instancePath, message, params }] = validate.errors ?? [];
  const where = instancePath.slice(1).replaceAll('/', '.') || `the ${schema === 'draft' ? 'example' : schema}`;
  const detail = params.additionalProperty ?? params.allowedValues?.join(', ');
  throw new InputError(`${where} ${message}${detail ? `: ${detail}` : ''}`, { code });
}

/** Supplied nodes with CoNLL-U's fields alone, once they are known to make a tree. */
export function checkNodes(nodes: readonly Word[], what: string, code?: string): Word[] {
  const fault = treeFault(nodes);
  if (fault) throw new InputError(`${what}: ${fault}`, { code });
  return nodes.map(plainWord);
}

/** A side's text as it is stored, once the side is known to be within the limits. */
export function checkText({ text, nodes }: DraftSide, part: Part, place?: Place): string {
  const trimmed = text.trim();
  if (!trimmed || nodes?.length === 0) throw new InputError(`${part} is empty`, place);
  if (Math.max(trimmed.length, nodes?.length ?? 0) > MAX_SIDE_LENGTH)
    throw new InputError(`${part} is longer than ${MAX_SIDE_LENGTH} characters`, place);
  return trimmed;
}

const letters = (text: string): string => text.replace(/\s/g, '');
const spells = (nodes: readonly Word[] | undefined, text: string): boolean =>
  letters(nodes?.map(({ form }) => form).join('') ?? '') === letters(text);

/** `mayBeStale`: the nodes were computed, so they no longer count once someone has edited the text alone. */
function checkSide(given: DraftSide, part: Part, mayBeStale: boolean): DraftSide {
  const { nodes, ...side } = given;
  const isCurrent = nodes && (!mayBeStale || spells(nodes, side.text));
  const text = checkText(isCurrent ? given : side, part);
  return { ...side, text, ...(isCurrent && { nodes: checkNodes(nodes, part) }) };
}

type Given = GivenDraft & { translation?: unknown };

/** A reply's translation may have been corrected in either of the two places that hold it. */
function correctedTarget({ target, translation, supplied }: Given): DraftSide {
  if (typeof translation !== 'string' || supplied) return target;
  const isCorrection = spells(target.nodes, target.text) && !spells(target.nodes, translation);
  return isCorrection ? { ...target, text: translation } : target;
}

/** The given units, unless a tree that they count the words of was dropped. Stree units follow from the others if none are given. */
function checkUnits(given: Given, source: DraftSide, target: DraftSide): Units | undefined {
  const { units } = given;
  if (units && !(given.source.nodes && given.target.nodes)) throw new InputError('units need the nodes of both sides');
  if (!(units && source.nodes && target.nodes)) return undefined;
  const { snode, stree } = units;
  const [sourceHeads, targetHeads] = [source.nodes, target.nodes].map(headsOf);
  const whole: Unit = [`0-${sourceHeads.length}`, `0-${targetHeads.length}`];
  const pair = { source: source as Sentence, target: target as Sentence, units: { snode, stree: stree ?? [whole] } };
  const fault = unitsFault(pair);
  if (fault) throw new InputError(`units: ${fault}`);
  const linking = linkingOfUnits(snode, sourceHeads.length, targetHeads.length);
  return { snode, stree: stree ?? unitsOf(sourceHeads, targetHeads, linking).stree };
}

/** Reads an exported example, a corrected reply or a bare pair of texts. */
export function checkDraft(value: unknown): Draft {
  const given = checkSchema<Given>('draft', value);
  const isReply = given.translation !== undefined;
  const { kind, correction = isReply } = given;
  // An export says which of its parts were supplied. In anything else, whatever is there came from the user.
  const isExport = typeof given.id === 'string' && kind !== undefined && !isReply;
  const claimed = given.supplied ?? (isExport ? [] : ALL_PARTS);
  const [source, target] = [given.source, correctedTarget(given)].map((side, index) =>
    checkSide(side, PARTS[index], (isReply && !side.extraRows) || !claimed.includes(PARTS[index])),
  );
  const units = checkUnits(given, source, target);
  const present = { source: source.nodes, target: target.nodes, units };
  const parts = ALL_PARTS.filter((part) => claimed.includes(part) && present[part]);
  const id = (isExport && given.id) || undefined;
  const supplied = parts.length ? parts : undefined;
  return { id, kind, source, target, units, supplied, ...detailsOf({ ...given, units, correction }) };
}
