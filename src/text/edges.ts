/** What stands at the edges of a text, and is no part of its sentence. */
import type { Stretch } from './stretch.js';

const EMOJI = String.raw`(?![©®™])\p{ExtPict}[\p{EMod}\p{M}\u200d]*|\p{RI}{2}`;
const EMOTICON = String.raw`(?<=\s)(?:[:;=]-?[()DPp]|<3|\^_*\^)|\\?[(（][*#]?[\^＾>;´T][^()（）]{0,4}[\^＾<;｀T][*;#]?[)）][/ノv]?|[(（][笑泣汗][)）]`;
const LIST_MARK = String.raw`#{2,6}|#(?!\s+\p{Ll})|>+|[-*+–—]|\d{1,2}[.)](?!\s+\p{L}+\s+\d{4})|\((?:\d{1,2}|[a-z])\)|[a-z]\)|\[[ xX]\]`;
/** An icon comes before a capital, where a code that stands for a word does not. */
const ICON = String.raw`<[^<>]{1,200}/>(?=\s*\p{Lu})`;
const LEAD = new RegExp(String.raw`(?:${LIST_MARK})\s+|(?:[•・◦▪●■□※①-⑳]|>(?=\p{L})|${EMOJI}|${ICON})\s*`, 'uy');
const FOOTNOTE = String.raw`(?<=[.!?。！？]\s?)<[^<>]{1,200}/>`;
const TRAIL = new RegExp(String.raw`(?:(?<!:)[:：]|\.{3,}|…+|・{3}|${EMOTICON}|${EMOJI}|${FOOTNOTE})$`, 'u');
const BRACKETED = /^(?:\([^()]+\)|（[^（）]+）|\[[^[\]]+\]|【[^【】]+】)$/;
const LONGEST_TRAIL = 220;
const MOST_MARKS = 50;

/** `masked` is the text with its opaque words blotted out, but for tags. */
export function edgesOf(masked: string): Stretch[] {
  const edges: Stretch[] = [];
  let [start, end] = [0, masked.length];
  const add = (role: 'lead' | 'trail', from: number, to: number): void => {
    edges.push({ start: from, end: to, plain: '', role });
  };
  while (edges.length < MOST_MARKS && start < end) {
    LEAD.lastIndex = start;
    const lead = LEAD.exec(masked)?.[0];
    const trail = lead ? undefined : TRAIL.exec(masked.slice(Math.max(start, end - LONGEST_TRAIL), end))?.[0];
    if (lead) {
      add('lead', start, start + lead.trimEnd().length);
      start += lead.length;
    } else if (trail) {
      add('trail', end - trail.length, end);
      end = masked.slice(0, end - trail.length).trimEnd().length;
    } else if (BRACKETED.test(masked.slice(start, end))) {
      add('lead', start, start + 1);
      add('trail', end - 1, end);
      start++;
      end--;
    } else break;
  }
  return edges;
}
