/** What stands between sentences: the syntax of a message, or the mark that opens or closes a quotation. */
export type Mark = 'syntax' | 'opening' | 'closing';

/** Text to translate, or a mark. */
export interface TextPart {
  text: string;
  mark?: Mark;
}
