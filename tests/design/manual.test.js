import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const DOCS = new URL("../../docs/", import.meta.url);
const read = (url) => readFileSync(url, "utf8");

test("the worked examples print what the manual shows", () => {
  const blocks = [...read(new URL("start.md", DOCS)).matchAll(/```console\n\$ (.*)\n([^`]*)```/g)];
  assert.ok(blocks.length > 4);
  for (const [, command, shown] of blocks) {
    const printed = execSync(
      `${command.replace("supercup", "node ../../dist/supercup.js")} || true`,
      { cwd: new URL("examples", DOCS), encoding: "utf8" },
    );
    const pieces = shown
      .split("…\n")
      .map((piece) => piece.replace(/[^\w\s]/g, (mark) => `[${mark.replace(/[\\\]^]/, "\\$&")}]`));
    assert.match(printed, new RegExp(`^${pieces.join("[^]*")}$`), command);
  }
});

test("every link within the manual leads somewhere", () => {
  const pages = [
    "../README.md",
    ...readdirSync(DOCS, { recursive: true }).filter((name) => name.endsWith(".md")),
  ].map((name) => new URL(name, DOCS));
  const anchorsOf = (url) =>
    read(url)
      .match(/^#+ .*/gm)
      .map(
        (line) =>
          `#${line
            .replace(/^#+ |[^\w -]/g, "")
            .toLowerCase()
            .replaceAll(" ", "-")}`,
      );
  const links = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => new URL(link, page)),
  );
  assert.ok(links.length > 30);
  assert.deepEqual(
    links
      .filter((url) => !existsSync(url) || (url.hash && !anchorsOf(url).includes(url.hash)))
      .map(String),
    [],
  );
});
