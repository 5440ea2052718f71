/**
 * The parts that a translation must carry over for a program to use it in its source's place. A finished file is
 * checked by this, and no translation that fails it is written into one.
 */
import { splitAccelerator } from '../../language/accelerators.js';
import { type OpaqueKind, opaqueKind, opaqueSpans } from '../../language/placeholders.js';
import { withoutPosition } from '../../language/printf.js';
import { tagOf, tagsNest } from '../../language/tags.js';
import { difference, type Fault, type FaultKind, without } from './fault.js';
import { hasChoice, messageOf } from './icu.js';
import { printfSignature, withNumberedFields } from './signatures.js';

/** Spellings of characters, which a translation may do without; and `#`, which outside a plural says `number`. */
const SIGN = /^(?:&.*|%%|#)$/;
const ENTITY = /&#?\w+;|&&|__/g;
const TEXT_ATTRIBUTE = /(?<=\s(?:alt|title)=)(?:"[^"]*"|'[^']*')/g;
const LABEL_KEY = /\([&_][\p{L}\d]\)/gu;
const WORD = /[\p{L}\p{M}\d&_'’-]+/gu;
/** What is plainly no word of the target's language, and so must come from the source. */
const FOREIGN = /^--|:\/\/|\w@\w/;

/** A translator may well change `Fig. 3` and `Ctrl+S`. */
const LOCALISED = /^\p{Lu}?\p{L}+(?:\. ?\d| ?\+|-[A-Z\d]\w*$)/u;

const REASONS: Partial<Record<FaultKind, string>> = {
  placeholder: 'placeholders lost, added or changed',
  tag: 'tags lost, added or out of order',
  literal: 'addresses, paths, options or code lost or changed',
  accelerator: 'accelerator lost or added',
};

/** The opaque words of a text. */
class Carried {
  private readonly words: { form: string; kind?: OpaqueKind }[];

  constructor(
    readonly text: string,
    private readonly ignoresRepeats = false,
  ) {
    const numbered = withNumberedFields(text);
    const forms = opaqueSpans(numbered).map(({ start, end }) => numbered.slice(start, end));
    this.words = forms.filter((form) => !SIGN.test(form)).map((form) => ({ form, kind: opaqueKind(form) }));
  }

  of(...kinds: OpaqueKind[]): string[] {
    const forms = this.words.filter(({ kind }) => kind && kinds.includes(kind)).map(({ form }) => form);
    return this.ignoresRepeats ? [...new Set(forms)] : forms;
  }
}

const compared = (kind: FaultKind, given: string[], written: string[]): Fault[] =>
  difference(kind, without(given, written), without(written, given));

function printfFaults(source: Carried, target: Carried): Fault[] {
  const [given, written] = [source, target].map((side) => side.of('printf'));
  const signature = (forms: string[]): string => printfSignature(forms.join('')).join() + forms.includes('%m');
  if (signature(given) === signature(written)) return [];
  const faults = compared('placeholder', given.map(withoutPosition), written.map(withoutPosition));
  const message = `${written.join(' ')} does not take the arguments of ${given.join(' ')} in their order`;
  return faults.length ? faults : [{ kind: 'placeholder', message }];
}

function tagFaults(source: Carried, target: Carried): Fault[] {
  const [given, written] = [source, target].map((side) =>
    side.of('open', 'close', 'empty').map((tag) => tag.replace(TEXT_ATTRIBUTE, '""')),
  );
  const faults = compared('tag', given, written);
  const isTangled = !faults.length && tagsNest(given.map(tagOf)) && !tagsNest(written.map(tagOf));
  return isTangled ? [{ kind: 'tag', message: `the tags do not nest: ${written.join(' ')}` }] : faults;
}

/** They are looked for as text, since what stands beside one may keep it from being seen as a word. */
function literalFaults(source: Carried, target: Carried): Fault[] {
  const absent = (side: Carried, other: Carried): string[] =>
    [...new Set(side.of('address', 'option'))].filter((form) => !other.text.includes(form));
  return difference(
    'literal',
    // A name that is the whole message stands for what is to be typed, as in a command's synopsis.
    absent(source, target).filter(
      (form) => !LOCALISED.test(form) && !(form === source.text.trim() && /^\w+$/.test(form)),
    ),
    absent(target, source).filter((form) => FOREIGN.test(form)),
  );
}

/** The marks are counted, as `msgfmt` does: no word list could tell `ab_brechen` from a name in every language. */
function acceleratorFaults(source: string, target: string): Fault[] {
  const [given, written] = [source, target].map((text) => text.replace(ENTITY, ' '));
  const marked = given.match(LABEL_KEY)?.[0] ?? given.match(WORD)?.find((word) => splitAccelerator(word).letter);
  const mark = marked && /[&_]/.exec(marked)?.[0];
  if (!mark) return /[&_]/.test(given) ? [] : difference('accelerator', [], written.match(LABEL_KEY) ?? []);
  const [wanted, found] = [given, written].map(
    (text) => text.match(new RegExp(`${mark}[\\p{L}\\d]`, 'gu'))?.length ?? 0,
  );
  if (wanted === found) return [];
  const message =
    found < wanted
      ? `the translation lacks the accelerator of ${marked}`
      : 'the translation has an accelerator too many';
  return [{ kind: 'accelerator', message }];
}

function wordFaults(source: Carried, target: Carried): Fault[] {
  return [
    ...printfFaults(source, target),
    ...compared('placeholder', source.of('placeholder'), target.of('placeholder')),
    ...tagFaults(source, target),
    ...literalFaults(source, target),
  ];
}

export function carriedFaults(source: string, target: string): Fault[] {
  const given = hasChoice(source) && messageOf(source);
  if (!given) return [...wordFaults(new Carried(source), new Carried(target)), ...acceleratorFaults(source, target)];
  const written = messageOf(target);
  if (!written) return [{ kind: 'placeholder', message: 'the translation is not a valid ICU message' }];
  const faults = compared('placeholder', [...given.arguments], [...written.arguments]);
  return faults.length ? faults : wordFaults(new Carried(given.text, true), new Carried(written.text, true));
}

/** Why a translation with some faults is not written, in words that many can be counted under. */
export function reasonToRefuse([fault]: readonly Fault[]): string | undefined {
  return fault && REASONS[fault.kind];
}

export const TANGLED_TAGS = REASONS.tag as string;
