/** Reads a grafted tree off as text: repairs the joins, then restores placeholders, width, case and spacing. */

import { mapList } from '../../base/lists.js';
import { surfaceText } from '../../corpus/contractions.js';
import { CARRIED, NUMBER, PUNCTUATION } from '../../corpus/traits.js';
import { normalised, splitAccelerator } from '../../language/describe.js';
import { opaqueKind } from '../../language/placeholders.js';
import { numberArguments, printfArguments } from '../../language/printf.js';
import { spacesAfter, type Word } from '../../tree/sentence.js';
import { NO_TOKEN } from '../fragments/fragment.js';
import { NOWHERE } from '../models/network/layout.js';
import type { Context } from '../search/context.js';
import type { Derivation, OutputWord } from './output-word.js';

const PLAIN_NUMBER = /^[\d,.]+$/;
const ENDS_SENTENCE = /^[.!?]$/;
const STARTS_LOWER = /^\p{Ll}/u;
const LETTER = /\p{L}/u;

export interface Linearised {
  text: string;
  /** The output words as they are finally written. */
  nodes: Word[];
}

function repair({ direction }: Context, words: OutputWord[], nodes: Word[]): void {
  const isFixed = (a: number, b: number): boolean =>
    words[a].part === words[b].part && words[a].token !== NO_TOKEN && !words[a].isNew && !words[b].isNew;
  for (const { position, ...change } of direction.targetLanguage.repairs(nodes, isFixed)) {
    if (words[position].origin === 'example') nodes[position] = { ...nodes[position], ...change };
  }
}

/** Numbers the printf arguments if their order changed. */
function numberPlaceholders({ input }: Context, words: OutputWord[], nodes: Word[]): void {
  if (!input.sentence.text.includes('%')) return;
  const given = printfArguments(input.sentence.nodes.map(({ form }) => form));
  const positions = words.map(({ origin, place }) => (origin === 'copied' ? given[place] : 0));
  numberArguments(
    nodes.map(({ form }) => form),
    positions,
  ).forEach((form, position) => {
    if (form === nodes[position].form) return;
    nodes[position] = { ...nodes[position], form };
    if (!input.sentence.text.includes(form)) words[position].origin = 'generated';
  });
}

function capitalise({ direction, input }: Context, words: OutputWord[], nodes: Word[]): void {
  let opens = direction.models.habits.capitalises(input.sentence.nodes[0].form, words[words.length - 1].key);
  words.forEach(({ traits, key, origin, place }, position) => {
    const { form } = nodes[position];
    if (traits & PUNCTUATION || (traits & CARRIED && form[0] === '<')) {
      opens ||= ENDS_SENTENCE.test(key) && position > 0 && spacesAfter(input.sentence)[place] === true;
      return;
    }
    // A copied word may be a name in a program, where case matters.
    const isTranslated = origin !== 'copied' && !(traits & CARRIED);
    if (opens && isTranslated && STARTS_LOWER.test(form))
      nodes[position] = { ...nodes[position], form: form[0].toUpperCase() + form.slice(1) };
    opens = false;
  });
}

/** Gives the translation the input's menu accelerator: `&File` in a spaced language, `ファイル(&F)` in another. */
function restoreAccelerator({ direction, input }: Context, words: OutputWord[], nodes: Word[]): void {
  const given = input.sentence.nodes
    .map(({ form }) => (opaqueKind(form) === 'accelerator' ? form[2] : splitAccelerator(form).letter))
    .find(Boolean);
  if (!given || nodes.some(({ form }) => opaqueKind(form) === 'accelerator')) return;
  const mark = input.sentence.text.includes(`(_${given})`) ? '_' : '&';
  const isWord = (position: number): boolean => !(words[position].traits & (PUNCTUATION | CARRIED));
  const holder = nodes.findIndex(
    ({ form }, position) => isWord(position) && form.toLowerCase().includes(given.toLowerCase()),
  );
  const inline = direction.targetLanguage.spaced && holder >= 0;
  const position = inline
    ? holder
    : Math.max(
        0,
        words.findLastIndex(({ traits }) => !(traits & PUNCTUATION)),
      );
  const { form } = nodes[position];
  const at = form.toLowerCase().indexOf(given.toLowerCase());
  nodes[position] = {
    ...nodes[position],
    form: inline ? form.slice(0, at) + mark + form.slice(at) : `${form}(${mark}${given.toUpperCase()})`,
  };
  if (words[position].origin === 'copied') words[position].origin = 'generated';
}

function spaced({ direction, input }: Context, left: OutputWord, right: OutputWord, inputSpaces: boolean[]): boolean {
  const isVerbatim = ({ place, word, origin }: OutputWord): boolean =>
    place !== NOWHERE &&
    (origin === 'copied' || (!LETTER.test(word.form) && word.form === input.sentence.nodes[place].form));
  if (right.place === left.place + 1 && isVerbatim(left) && isVerbatim(right)) return inputSpaces[left.place];
  // Side by side, two numbers would read as a third.
  if (left.traits & right.traits & NUMBER && right.token !== left.token + 1) return true;
  const { target, targetLanguage, models } = direction;
  if (targetLanguage.spaced && left.token !== NO_TOKEN && right.token === left.token + 1 && left.part === right.part)
    return target.spaced[left.token] === 1;
  return models.habits.spaces(left.key, right.key);
}

export function linearise(context: Context, { words }: Derivation): Linearised {
  if (!words.length) return { text: '', nodes: [] };
  const { habits } = context.direction.models;
  const nodes = mapList(words, ({ word, traits }) => {
    const plain = traits & NUMBER ? normalised(word.form) : '';
    return PLAIN_NUMBER.test(plain) ? { ...word, form: habits.digits(plain) } : word;
  });
  repair(context, words, nodes);
  numberPlaceholders(context, words, nodes);
  capitalise(context, words, nodes);
  if (/[&_]/.test(context.input.sentence.text)) restoreAccelerator(context, words, nodes);
  const inputSpaces = spacesAfter(context.input.sentence);
  const isSpaced = (position: number): boolean => spaced(context, words[position - 1], words[position], inputSpaces);
  return { text: surfaceText(context.direction.target, nodes, isSpaced), nodes };
}
