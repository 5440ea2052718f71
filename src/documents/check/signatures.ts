/** What a format string asks of the program that fills it, in a form that ignores order. */

/** Any percent sign, with its argument's number or name, its flags, width and precision, and its type. */
const DIRECTIVE =
  /%(?:(\d+)\$|(\(\w+\)))?([-#+0' ]*(?:\d+|\*(?:\d+\$)?)?(?:\.(?:\d+|\*(?:\d+\$)?))?)(<PRI\w+>|[hlqzjtL]{0,3}.?)/gs;
const STAR = /\*(?:(\d+)\$)?/g;

/** Each argument with its type. Mixing numbered and unnumbered ones is marked as a fault. */
export function printfSignature(format: string): string[] {
  const found = new Set<string>();
  const styles = new Set<boolean>();
  let next = 1;
  const use = (number: string | undefined, type: string): void => {
    styles.add(!number);
    found.add(`${number ?? next++} ${type}`);
  };
  for (const [, number, name, size, type] of format.matchAll(DIRECTIVE)) {
    if (type === '%' || type === 'm') continue;
    for (const star of size.matchAll(STAR)) use(star[1], '*');
    use(number ?? name, type);
  }
  return styles.size > 1 ? [...found, 'mixed'].sort() : [...found].sort();
}

const FIELD = /\{\{|\}\}|\{(\d*)(?=[:!}])/g;

/** Gives each anonymous field, such as `{}`, the number that it stands for. They may not be mixed with numbered ones. */
export function withNumberedFields(format: string): string {
  if (/\{\d+[:!}]/.test(format)) return format;
  let next = 0;
  return format.replace(FIELD, (found, number) => (number === undefined ? found : `{${next++}`));
}
