/** What the readers of a Japanese tree share. */
import { Part } from '../../corpus/grammar.js';
import type { Node, NucleusTree } from '../nucleus-tree.js';
import { wordSet } from '../word-table.js';

export const QUESTION_WORDS = wordSet(
  '何 なに なん 誰 だれ どなた どこ 何処 いつ なぜ 何故 どう どうして どれ どの どちら どっち どんな どういう いくら いくつ いかが 何時',
);

export const isPredicate = ({ word }: Node): boolean => word.upos === 'VERB' || word.upos === 'ADJ';

/** Whether some markers name what a thing is compared with. */
export const isStandard = (markers: string): boolean => markers.length > 1 && /^より[はも]?$/.test(markers);

export function spell(nodes: readonly Node[]): string {
  let text = '';
  for (const { word } of nodes) text += word.form;
  return text;
}

export function endingOf(tree: NucleusTree, head: Node): Node[] {
  return tree
    .family(head)
    .filter(({ part, position }) => position > head.position && (part === Part.Inflection || part === Part.Marker));
}
