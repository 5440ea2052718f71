import type { Token } from '../tree/sentence.js';

interface Entry<Value> extends Omit<Token, 'form'> {
  context: number;
  value: Value;
  /** The next type with the same form. */
  next: Entry<Value> | undefined;
}

/** A form has few types in any real text. A search tries only the newest this many, so that it stays short. */
const MOST_FOR_FORM = 200;

/** A map from word types: words whose fields and context are equal. It spares joining each word's fields into a key. */
export class WordTypes<Value> {
  size = 0;
  private readonly byForm = new Map<string, Entry<Value>>();

  get({ form, lemma, upos, xpos, feats }: Token, context: number): Value | undefined {
    let entry = this.byForm.get(form);
    for (let tried = 0; entry && tried < MOST_FOR_FORM; entry = entry.next, tried++) {
      const isAlike = entry.context === context && entry.upos === upos && entry.xpos === xpos;
      if (isAlike && entry.lemma === lemma && entry.feats === feats) return entry.value;
    }
    return undefined;
  }

  add({ form, lemma, upos, xpos, feats }: Token, context: number, value: Value): Value {
    this.byForm.set(form, { lemma, upos, xpos, feats, context, value, next: this.byForm.get(form) });
    this.size++;
    return value;
  }
}
