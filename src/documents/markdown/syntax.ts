/** CommonMark with GitHub's extensions and front matter. */
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { frontmatterFromMarkdown } from 'mdast-util-frontmatter';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { frontmatter } from 'micromark-extension-frontmatter';
import { gfm } from 'micromark-extension-gfm';

const MATTERS = ['yaml', 'toml'] as const;
const SYNTAX = {
  extensions: [gfm(), frontmatter([...MATTERS])],
  // The transforms find a few more bare links, but make nodes that have no place in the file.
  mdastExtensions: [
    ...gfmFromMarkdown().map((it) => ({ ...it, transforms: [] })),
    frontmatterFromMarkdown([...MATTERS]),
  ],
};

export const parseMarkdown = (text: string): Nodes => fromMarkdown(text, SYNTAX);
