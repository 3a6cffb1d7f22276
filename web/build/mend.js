// Mends a library as it is bundled. The build fails if a new version no longer has the fault.
import { readFile } from "node:fs/promises";

// read-excel-file copies all the rows so far after each chunk of a sheet, and makes its chunks
// smaller as that gets slow, so that the time grows with the square of the rows or worse.
const FILE = /read-excel-file[\\/]modules[\\/]xlsx[\\/]parseSheet\.js$/;
const FAULTY = "rows = rows.concat(finalizedRows);";
const MENDED = "for (const row of finalizedRows) rows.push(row);";

/** @type {import("esbuild").Plugin} */
export const mendLibraries = {
  name: "mend-libraries",
  setup(plugin) {
    plugin.onLoad({ filter: FILE }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      if (!source.includes(FAULTY)) throw new Error(`${path} has changed: see web/build/mend.js.`);
      return { contents: source.replace(FAULTY, MENDED) };
    });
  },
};
