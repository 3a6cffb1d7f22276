// Which files of a folder are read, and in what order.

/** Hidden files, and what Windows, macOS, Office and Supercup leave beside the user's own. */
export function isHidden(name: string): boolean {
  return /^(\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$|supercup-scores\b)|(~|\.supercup\.json)$/i.test(
    name,
  );
}

/** round2 before round10, and the same in every locale. */
export function naturalOrder(a: string, b: string): number {
  const key = (name: string) =>
    name
      .toLowerCase()
      .replace(/\.(?=[a-z][a-z0-9]*$)|\//g, "\0")
      .replace(/\d+/g, (digits) => digits.padStart(24, "0"));
  const [first, second] = key(a) === key(b) ? [a, b] : [key(a), key(b)];
  return first < second ? -1 : Number(first > second);
}
