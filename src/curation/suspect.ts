/** An example that one of the audit's tests has picked, by its index in the corpus. */
export interface Suspect {
  example: number;
  /** From 0 to 1; higher is worse. */
  score: number;
  /** Worked out only for those that are listed. */
  reasons(): string[];
  /** The examples that it was judged against. */
  related?: number[];
}

export const quoted = (words: readonly string[]): string => words.map((word) => `"${word}"`).join(', ');
