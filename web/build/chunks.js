// Turns esbuild's chunks into classic scripts. A page under file:// cannot start a worker as a
// module, so each import() in the worker becomes importScripts() of a script that the page has sent.
import { basename } from "node:path";
import { transform } from "esbuild";

/** Exports are copied once, so that no call between chunks goes through a getter. */
const LOADER = `self.chunks = {};
const loaded = {};
function load(path) {
  const name = path.slice(2, -3);
  if (!loaded[name]) {
    if (!chunks[name]) importScripts(self.scripts[name]);
    const module = {};
    chunks[name](module, load);
    loaded[name] = { __esModule: true, ...module.exports };
  }
  return loaded[name];
}`;

/**
 * Scripts by name. The entry's holds every chunk that it needs at its start.
 * @param {import("esbuild").BuildResult} built @param {string} entry @param {string[]} target
 */
export async function linkChunks({ outputFiles = [], metafile }, entry, target) {
  /** @type {Map<string, string>} */
  const scripts = new Map();
  for (const { path, text } of outputFiles) {
    const name = basename(path, ".js");
    const supported = { "dynamic-import": false };
    const { code } = await transform(text, { format: "cjs", minify: true, target, supported });
    scripts.set(name, `chunks["${name}"]=(module,require)=>{"use strict";${code}};`);
  }
  const atStart = new Set([entry]);
  for (const name of atStart) {
    for (const { path, kind } of metafile?.outputs[`${name}.js`].imports ?? [])
      if (kind === "import-statement") atStart.add(basename(path, ".js"));
  }
  const own = [...atStart].map((name) => scripts.get(name));
  for (const name of atStart) scripts.delete(name);
  return new Map([[entry, [LOADER, ...own, `load("./${entry}.js");`].join("\n")], ...scripts]);
}
