/** Reads a grafted tree off as text: settles agreement, then restores placeholders, width, case and spacing. */

import { mapList } from '../../base/lists.js';
import { capitalised } from '../../base/strings.js';
import { surfaceText } from '../../corpus/contractions.js';
import { FORM } from '../../corpus/side.js';
import { CARRIED, NUMBER, PUNCTUATION } from '../../corpus/traits.js';
import { normalised } from '../../language/describe.js';
import { numberArguments, printfArguments } from '../../language/printf.js';
import { valueIn } from '../../language/values.js';
import { spacesAfter, type Word } from '../../tree/sentence.js';
import type { Problem } from '../problem.js';
import type { OutputWord } from './derivation.js';

const PLAIN_NUMBER = /^[\d,.]+$/;
const ENDS_SENTENCE = /^[.!?]$/;
const STARTS_LOWER = /^\p{Ll}/u;
const LETTER = /\p{L}/u;

export interface Linearised {
  text: string;
  /** The output words as they are finally written. */
  nodes: Word[];
  /** The same as they were grafted. */
  words: OutputWord[];
}

function agree({ direction }: Problem, words: OutputWord[], nodes: Word[]): void {
  for (const [position, token] of direction.targetLanguage.grammar?.agree(nodes) ?? []) {
    // Where the tree is only the source's, projected, it cannot be trusted to show a subject.
    if (words[position].origin === 'copied' || !(direction.grammar || token.upos === 'DET')) continue;
    nodes[position] = { ...nodes[position], ...token };
    words[position].key = token.form;
  }
}

/** Numbers the printf arguments if their order changed. */
function numberPlaceholders({ input }: Problem, words: OutputWord[], nodes: Word[]): void {
  if (!input.sentence.text.includes('%')) return;
  const given = printfArguments(input.sentence.nodes.map(({ form }) => form));
  const positions = words.map(({ copies }) => (copies === undefined ? 0 : given[copies]));
  numberArguments(
    nodes.map(({ form }) => form),
    positions,
  ).forEach((form, position) => {
    if (form === nodes[position].form) return;
    nodes[position] = { ...nodes[position], form };
    if (!input.sentence.text.includes(form)) words[position].origin = 'generated';
  });
}

function capitalise({ habits, input }: Problem, words: OutputWord[], nodes: Word[]): void {
  let opens = habits.capitalises(input.sentence.nodes[0].form, words[words.length - 1].key);
  words.forEach(({ traits, key, origin, links }, position) => {
    const { form } = nodes[position];
    if (traits & PUNCTUATION) {
      opens ||= ENDS_SENTENCE.test(key) && position > 0 && spacesAfter(input.sentence)[links[0]] === true;
      return;
    }
    // A copied word may be a name in a program, where case matters.
    const isTranslated = origin !== 'copied' && (!(traits & CARRIED) || valueIn(nodes[position]) !== undefined);
    if (opens && isTranslated && STARTS_LOWER.test(form))
      nodes[position] = { ...nodes[position], form: capitalised(form) };
    opens = false;
  });
}

function spaced(
  { direction, input, habits }: Problem,
  left: OutputWord,
  right: OutputWord,
  inputSpaces: boolean[],
): boolean {
  const verbatim = ({ copies, links, word }: OutputWord): number =>
    copies ??
    (links.length === 1 && !LETTER.test(word.form) && word.form === input.sentence.nodes[links[0]].form
      ? links[0]
      : Number.NaN);
  if (verbatim(right) === verbatim(left) + 1) return inputSpaces[verbatim(left)];
  const token = left.source?.origin ?? Number.NaN;
  const target = left.source?.side ?? direction.target;
  const wereNeighbours =
    right.source?.side === target &&
    right.source.origin === token + 1 &&
    left.citation?.example === right.citation?.example;
  // Side by side, two numbers would read as a third.
  if (left.traits & right.traits & NUMBER && !wereNeighbours) return true;
  const { targetLanguage } = direction;
  if (targetLanguage.spaced && wereNeighbours && !/['’]/.test(target.text(token + 1, FORM)))
    return target.spaced[token] === 1;
  return habits.spaces(left.key, right.key);
}

export function linearise(problem: Problem, words: OutputWord[]): Linearised {
  const { habits } = problem;
  const nodes = mapList(words, ({ word, traits }) => {
    const plain = traits & NUMBER ? normalised(word.form) : '';
    return PLAIN_NUMBER.test(plain) ? { ...word, form: habits.digits(plain) } : word;
  });
  agree(problem, words, nodes);
  numberPlaceholders(problem, words, nodes);
  capitalise(problem, words, nodes);
  const inputSpaces = spacesAfter(problem.input.sentence);
  const isSpaced = (position: number): boolean => spaced(problem, words[position - 1], words[position], inputSpaces);
  return { text: surfaceText(problem.direction.target, nodes, isSpaced), nodes, words };
}
