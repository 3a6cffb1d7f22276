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

/** "day1/" for "day1/run.json". */
export const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);

/** The files by which a folder is known as a CLICS contest package. */
const PACKAGE_RESULTS =
  /(^|\/)(scoreboard\.json|contest\.yaml|event-feed(\.\w+)?|judgements\.json)$/;
const PACKAGE_STORE =
  /(?<=^|\/)(api|other-systems|contest|config|problems|submissions|judgements|runs|teams|organizations|groups|persons|team-members|registration)\//g;

/**
 * Beside its results, a contest package has folders of test data, programs and photographs, often
 * far past the limits. Given all the paths, this finds the one such folder that a path lies in.
 */
export function packageStores(paths: readonly string[]): (path: string) => string | undefined {
  const packages = new Set(paths.filter((path) => PACKAGE_RESULTS.test(path)).map(folderOf));
  return (path) => {
    const store = [...path.matchAll(PACKAGE_STORE)].find(({ index }) =>
      packages.has(path.slice(0, index)),
    );
    return store && path.slice(0, store.index + store[0].length);
  };
}
