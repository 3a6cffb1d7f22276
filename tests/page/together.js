// Loads all page tests into this process, so that a browser starts once for all of them.
import { readdirSync } from "node:fs";

export async function inOneBrowser(kind) {
  process.env.BROWSER = kind;
  const files = readdirSync(new URL(".", import.meta.url)).filter((name) =>
    name.endsWith(".test.js"),
  );
  await Promise.all(files.map((name) => import(`./${name}`)));
}
