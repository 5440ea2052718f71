/** The part of gettext-parser that is used; the package has no types. */
declare module 'gettext-parser' {
  interface Message {
    msgctxt?: string;
    msgid: string;
    msgid_plural?: string;
    msgstr?: string[];
  }
  interface Catalogue {
    headers?: Record<string, string>;
    translations: Record<string, Record<string, Message>>;
  }
  export const po: { parse(text: string): Catalogue };
}
