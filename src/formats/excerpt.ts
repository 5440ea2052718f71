const LONGEST = 40;

/** The start of a faulty value, in quotes, for a message. */
export const excerpt = (value: string): string => `"${value.slice(0, LONGEST)}"`;
