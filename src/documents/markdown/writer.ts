/**
 * Writes a translation as Markdown. Whether `*` and `_` mark emphasis depends on their neighbours, which translation
 * changes, so the plainest spelling is taken that parses to the same as one that cannot go wrong.
 */
import type { Nodes } from 'mdast';
import type { Part, Passage } from '../pieces.js';
import { withReferences } from '../source-text.js';
import { parseMarkdown } from './syntax.js';

export const BARE_URL = 'url';

const ELEMENTS: Partial<Record<string, string>> = { emphasis: 'em', strong: 'strong', delete: 'del' };
const SIGN = /[\\`*_~<]|&(?=#?\w+;)|^[#>+=-]|(?<=^\d+)[.)]/g;
/** What these mean depends on the rest of the file. */
const [LINK_SIGN, CELL_SIGN] = [/[[\]]/g, /[[\]|]/g];
const AFTER_URL = /^(?:\s|[.,;:!?)]+(?:\s|$))/;

type Marks = 'own' | 'asterisks' | 'elements';

function shapeOf(node: Nodes): string {
  if (node.type === 'html') return node.value;
  if (node.type === 'text') return node.value.replaceAll('<', '<<');
  const name = ELEMENTS[node.type] ?? node.type;
  return `<${name}>${'children' in node ? node.children.map(shapeOf).join('') : ''}</${name}>`;
}

function markOf({ role, name = '', markup }: Exclude<Part, string>, marks: Marks): string {
  const element = markup[0] !== '<' && ELEMENTS[name];
  if (!element || marks === 'own') return markup;
  return marks === 'asterisks' ? markup.replaceAll('_', '*') : `<${role === 'close' ? '/' : ''}${element}>`;
}

/** Whether a part is not a mark of emphasis, or is one that plainly works. Parsing to find out takes long. */
function isSure(part: Part, index: number, parts: Part[]): boolean {
  if (typeof part === 'string') return part.search(SIGN) < 0;
  if (!ELEMENTS[part.name ?? '']) return true;
  const [before = ' ', after = ' '] = [parts[index - 1], parts[index + 1]];
  if (typeof before !== 'string' || typeof after !== 'string') return false;
  const sides = [before.slice(-1), after[0]];
  const [outside, inside] = part.role === 'open' ? sides : sides.reverse();
  return inside !== ' ' && (outside === ' ' || (part.markup[0] === '*' && /[\p{L}\p{N}]/u.test(inside)));
}

/** Text that does not run into the markup on either side. */
function apart(text: string, before: Part | undefined, after: Part | undefined): string {
  const [previous, next] = [before, after].map((part) => (typeof part === 'object' ? part : undefined));
  const lead = previous?.name === BARE_URL && !AFTER_URL.test(text) ? ' ' : '';
  if (next?.name === BARE_URL && !/[\s(]$/.test(text)) return `${lead}${text} `;
  return lead + (next?.markup[0] === '[' ? text.replace(/!$/, '\\!') : text);
}

export function markdownWriter(encoding: string, isCell = false): Passage['write'] {
  return (parts) => {
    const spelt = (marks: Marks, escapes: boolean): string =>
      parts
        .map((part, index) => {
          if (typeof part !== 'string') return markOf(part, marks);
          const line = part.replace(/[\r\n]+/g, ' ');
          const text = (escapes ? line.replace(SIGN, '\\$&') : line).replace(isCell ? CELL_SIGN : LINK_SIGN, '\\$&');
          return withReferences(apart(text, parts[index - 1], parts[index + 1]), encoding);
        })
        .join('');
    const plainest = spelt('own', false);
    if (parts.every(isSure)) return plainest;
    const safe = spelt('elements', true);
    const shape = shapeOf(parseMarkdown(safe));
    const spellings = new Set([plainest, spelt('asterisks', false), spelt('own', true), spelt('asterisks', true)]);
    return [...spellings].find((spelling) => shapeOf(parseMarkdown(spelling)) === shape) ?? safe;
  };
}
