/** Which closing tag goes with which opening one. */
import { opaqueKind } from './placeholders.js';

/** One half of a pair, such as `<b>` or an XLIFF code. Both halves have the same name. */
export interface Tag {
  name: string;
  opens: boolean;
}

/** A list of words or codes, in which whatever is not half of a pair leaves a hole. */
export type Tags = readonly (Tag | undefined)[];

const TAG_NAME = /[\w:.-]+/;

export function tagOf(form: string): Tag | undefined {
  const kind = opaqueKind(form);
  if (kind !== 'open' && kind !== 'close') return undefined;
  return { name: TAG_NAME.exec(form)?.[0].toLowerCase() ?? '', opens: kind === 'open' };
}

/** The positions of each pair, in the order of closing. Pairs nest: what is still open inside a pair stays unpaired. */
export function pairTags(tags: Tags): [open: number, close: number][] {
  const pairs: [number, number][] = [];
  const open: number[] = [];
  for (const [position, tag] of tags.entries()) {
    if (tag?.opens) open.push(position);
    else if (tag) {
      const depth = open.findLastIndex((opening) => tags[opening]?.name === tag.name);
      if (depth >= 0) pairs.push([open.splice(depth)[0], position]);
    }
  }
  return pairs;
}

/** Whether all tags pair up, but for those that have no other half at all, such as `<br>`. */
export function tagsNest(tags: Tags): boolean {
  const present = tags.filter((tag) => tag !== undefined);
  const [opened, closed] = [true, false].map(
    (opens) => new Set(present.filter((tag) => tag.opens === opens).map(({ name }) => name)),
  );
  const halves = present.filter(({ name }) => opened.has(name) && closed.has(name));
  return pairTags(halves).length * 2 === halves.length;
}
