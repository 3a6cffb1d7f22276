// Turns esbuild's chunks into classic scripts. A page under file:// cannot start a worker as a
// module, so each import() in the worker becomes importScripts() of a script that the page has sent.
import { basename } from "node:path";

const LOADER = `self.chunks = [];
const loaded = [];
function load(id) {
  if (!chunks[id]) importScripts(self.scripts[id]);
  return (loaded[id] ??= chunks[id](load) ?? {});
}`;

/** The page runs what it shares with the worker, and lends the worker that script's text. */
const LEND = `document.querySelector("[data-script=worker]").prepend(document.getElementById("shared").text);`;

/**
 * A minified chunk as a function that returns its exports. esbuild's own conversion to CommonJS would
 * add 13 KB to the gzipped page. Exports are copied once, so none may be assigned to later.
 * @param {string} text @param {(path: string) => number} idOf
 */
function asFunction(text, idOf) {
  /** @param {string} list @param {string} order */
  const fields = (list, order) => list.replace(/([\w$]+) as ([\w$]+)/g, order);
  const body = text
    .replace(
      /\bimport(?:\{([^}]*)\}from)?"(\.\/\w+\.js)";/g,
      (_, list = "", path) => `const{${fields(list, "$1:$2")}}=$load(${idOf(path)});`,
    )
    .replace(
      /\bimport\("(\.\/\w+\.js)"\)/g,
      (_, path) => `Promise.resolve(${idOf(path)}).then($load)`,
    )
    .replace(/\bexport\{([^}]*)\};\s*$/, (_, list) => `return{${fields(list, "$2:$1")}}`);
  return `$load=>{"use strict";${body}}`;
}

/**
 * The scripts that the page runs, and by name those for the worker, whose own holds all else that it
 * needs at its start.
 * @param {import("esbuild").BuildResult} built
 */
export function linkChunks({ outputFiles = [], metafile }) {
  /** @param {string} path */
  const idOf = (path) => outputFiles.findIndex((file) => basename(file.path) === basename(path));
  const left = new Map(
    outputFiles.map(({ text }, id) => [id, `chunks[${id}]=${asFunction(text, idOf)};`]),
  );
  /** The scripts of what an entry needs and no other has taken, and of the entry itself. @param {string} entry */
  function take(entry) {
    const needed = new Set([entry]);
    for (const name of needed) {
      for (const { path, kind } of metafile?.outputs[name].imports ?? [])
        if (kind === "import-statement") needed.add(path);
    }
    const ids = [...needed].map(idOf);
    const [own, ...others] = ids.map((id) => left.get(id) ?? "");
    for (const id of ids) left.delete(id);
    return [others.join(""), `${own}load(${ids[0]});`];
  }
  const [shared, main] = take("main.js");
  const worker = take("worker.js").join("");
  return {
    shared: LOADER + shared,
    main: LEND + main,
    forWorker: { worker, ...Object.fromEntries(left) },
  };
}
