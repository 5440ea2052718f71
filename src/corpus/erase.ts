/** Takes the words of some sentences out of a packed side. Every index keeps its meaning, so the models still fit. */
import { type PackedSide, type Side, TRAITS, TYPE_SIZE } from './side.js';
import type { PackedStrings } from './strings.js';

/** The other strings become empty. The arrays keep their lengths, so that what is stored after them does not move. */
function keepStrings({ characters, offsets, slots }: PackedStrings, isUsed: Uint8Array): PackedStrings {
  const kept = { characters: new Uint16Array(characters.length), offsets: new Int32Array(offsets.length), slots };
  for (let id = 0; id + 1 < offsets.length; id++) {
    const text = characters.subarray(offsets[id], offsets[isUsed[id] ? id + 1 : id]);
    kept.characters.set(text, kept.offsets[id]);
    kept.offsets[id + 1] = kept.offsets[id] + text.length;
  }
  return kept;
}

/**
 * `side` is `packed` with any sentences that were added since. The tokens of the `erased` sentences become blank words,
 * and the word types and strings that no other sentence has become blank too.
 */
export function erase(packed: PackedSide, side: Side, erased: ReadonlySet<number>): PackedSide {
  const hasBlank = packed.types.length > 0 && !packed.types.subarray(-TYPE_SIZE).some(Boolean);
  const types = new Int32Array(packed.types.length + (hasBlank ? 0 : TYPE_SIZE));
  const type = packed.type.slice();
  const isKept = new Uint8Array(side.tokenCount).fill(1);
  for (const sentence of erased) {
    const [start, end] = side.starts.subarray(sentence, sentence + 2);
    isKept.fill(0, start, end);
    type.fill(types.length - TYPE_SIZE, start, end);
  }
  const isUsed = new Uint8Array(side.strings.size);
  const isTypeSeen = new Uint8Array(side.types.length);
  for (let token = 0; token < isKept.length; token++) {
    if (!isKept[token]) continue;
    const offset = side.type[token];
    isUsed[side.deprel[token]] = 1;
    if (isTypeSeen[offset]) continue;
    isTypeSeen[offset] = 1;
    for (let field = 0; field < TRAITS; field++) isUsed[side.field(token, field)] = 1;
    if (offset < packed.types.length) types.set(packed.types.subarray(offset, offset + TYPE_SIZE), offset);
  }
  const contractions: number[] = [];
  for (const [token, { size, form }] of side.contracted()) {
    if (!isKept[token]) continue;
    isUsed[form] = 1;
    if (token < type.length) contractions.push(token, size, form);
  }
  return {
    ...packed,
    type,
    types,
    strings: keepStrings(packed.strings, isUsed),
    contractions: Int32Array.from(contractions),
  };
}
