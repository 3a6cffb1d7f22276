// The licence notices of the packages in a bundle.
import { readdir, readFile } from "node:fs/promises";

/** @param {string} folder */
async function noticeOf(folder) {
  const { name, version, license } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
  const file = (await readdir(folder)).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} has no licence file to carry along.`);
  return `${name} ${version} (${license})\n\n${(await readFile(`${folder}/${file}`, "utf8")).trim()}\n`;
}

/** @param {Iterable<string>} sources paths of the files that were bundled */
export async function licenceNotices(sources) {
  const folders = new Set(
    [...sources].flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  return (await Promise.all([...folders].sort().map(noticeOf))).join(`\n${"-".repeat(40)}\n\n`);
}
