import { mapList } from '../base/lists.js';
import { type Strings, UNKNOWN } from '../corpus/strings.js';
import { type Description, NEGATION } from '../corpus/traits.js';
import { WordTypes } from '../corpus/word-types.js';
import { contextsOf, describe } from '../language/describe.js';
import type { Language } from '../language/language.js';
import type { Sentence } from '../tree/sentence.js';
import { Weighed } from '../treematch/costs.js';

const MAX_REMEMBERED = 50_000;

/** The sentence in hand, in the terms of the bank. Words that the bank lacks get ids of their own past its strings. */
export class Input extends Weighed {
  sentence!: Sentence;
  descriptions: Description[] = [];
  isNegated = false;
  private remembered = new WordTypes<Description>();

  constructor(
    private readonly strings: Strings,
    readonly language: Language,
  ) {
    super();
  }

  isUnknown(word: number): boolean {
    return this.key[word] >= this.strings.size && this.stem[word] >= this.strings.size;
  }

  read(sentence: Sentence): this {
    const { nodes } = sentence;
    const contexts = contextsOf(nodes, this.language);
    const strangers: string[] = [];
    const idOf = (text: string): number => {
      const id = this.strings.find(text);
      if (id !== UNKNOWN) return id;
      if (!strangers.includes(text)) strangers.push(text);
      return this.strings.size + strangers.indexOf(text);
    };
    if (this.remembered.size > MAX_REMEMBERED) this.remembered = new WordTypes();
    this.sentence = sentence;
    this.resize(nodes.length);
    this.descriptions = mapList(nodes, (node, word) => {
      const context = contexts[word];
      const description =
        this.remembered.get(node, context) ??
        this.remembered.add(node, context, describe(node, context, this.language));
      this.key[word] = idOf(description.key);
      this.stem[word] = idOf(description.stem);
      this.traits[word] = description.traits;
      this.head[word] = node.head - 1;
      this.deprel[word] = idOf(node.deprel);
      return description;
    });
    this.isNegated = this.descriptions.some(({ traits }) => traits & NEGATION);
    return this;
  }
}
