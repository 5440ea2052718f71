/** The language of a tag, without region or script: `pt` for `pt-BR`. A three-letter code becomes its two-letter equal. */
export function primarySubtag(tag: string): string {
  const [primary] = tag
    .trim()
    .toLowerCase()
    .split(/[-_@.]/);
  return /^[a-z]{3}$/.test(primary) ? new Intl.Locale(primary).language || primary : primary;
}
