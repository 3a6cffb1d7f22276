// Bundles web/ into dist/: the page as one file, and the library and the command for Node.
import { createHash } from "node:crypto";
import { chmod, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { licenceNotices } from "./licences.js";
import { mendLibraries } from "./mend.js";

/** Large libraries that only some inputs need. The page holds them as text until then. */
const ON_DEMAND = {
  html: ["parse5"],
  xlsx: ["read-excel-file/universal", "fflate"],
};

/** Every source file that went into a bundle. @type {Set<string>} */
const bundled = new Set();

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const result = await build({
    bundle: true,
    metafile: true,
    legalComments: "none",
    logLevel: "warning",
    ...options,
    plugins: [...(options.plugins ?? []), mendLibraries],
  });
  for (const path of Object.keys(result.metafile?.inputs ?? {})) bundled.add(path);
  return result.outputFiles?.[0].text ?? "";
}

/** @param {import("esbuild").BuildOptions} options */
async function forPage(options) {
  const target = ["chrome111", "firefox121", "safari16.4"];
  const text = await bundle({ minify: true, write: false, target, ...options });
  // esbuild escapes "</script". The start of a comment upsets the HTML parser too.
  return text.replaceAll("<!--", "<\\x21--");
}

/**
 * In the worker, import("parse5") runs the library's own script, which the page has sent.
 * @type {import("esbuild").Plugin}
 */
const onDemand = {
  name: "on-demand",
  setup(plugin) {
    for (const [script, libraries] of Object.entries(ON_DEMAND)) {
      const filter = new RegExp(`^(${libraries.join("|")})$`);
      plugin.onResolve({ filter }, ({ path }) => ({ path, namespace: script }));
      plugin.onLoad({ filter, namespace: script }, ({ path }) => ({
        contents: `const key = "library ${path}";
          if (!self[key]) importScripts(self.scripts.${script});
          module.exports = Object.assign(self[key].default ?? {}, { ...self[key] });`,
      }));
    }
  },
};

/** @param {string[]} libraries */
function libraryScript(libraries) {
  const lines = libraries.map(
    (name, at) => `import * as m${at} from "${name}"; self["library ${name}"] = m${at};`,
  );
  return forPage({ stdin: { contents: lines.join("\n"), resolveDir: "." } });
}

/** @param {string} attribute @param {string} text */
const scriptTag = (attribute, text) => `<script ${attribute}>${text}</script>`;

/** @param {string} text */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

async function buildPage() {
  const style = await forPage({ entryPoints: ["web/style/index.css"] });
  const main = await forPage({ entryPoints: ["web/ui/main.tsx"] });
  const held = {
    worker: await forPage({ entryPoints: ["web/worker/worker.ts"], plugins: [onDemand] }),
  };
  for (const [name, libraries] of Object.entries(ON_DEMAND))
    Object.assign(held, { [name]: await libraryScript(libraries) });

  const scripts = Object.entries(held).map(([name, text]) =>
    scriptTag(`type="text/plain" data-script="${name}"`, text),
  );
  for (const name of ["simd", "portable"]) {
    scripts.push(
      scriptTag(
        `type="text/plain" data-wasm="${name}"`,
        await readFile(`dist/supercup-${name}.wasm`, "base64"),
      ),
    );
  }
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(main)} 'wasm-unsafe-eval' blob:`,
    `style-src ${hashOf(style)}`,
    "worker-src blob:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const licences = await licenceNotices(bundled);
  /** @type {Record<string, string>} */
  const parts = {
    policy: `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`,
    style: `<style>${style}</style>`,
    licences: licences.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    scripts: [...scripts, scriptTag('id="main"', main)].join("\n"),
  };
  const template = await readFile("web/index.html", "utf8");
  // A function, since a replacement string would give "$" in the bundles a meaning.
  await writeFile(
    "dist/index.html",
    template.replace(/<!-- (\w+) -->/g, (_, name) => parts[name]),
  );
  await writeFile("dist/licences.txt", licences);
}

async function buildForNode() {
  const outdated = (await readdir("dist")).filter((name) => /\.js$|^types$/.test(name));
  for (const name of outdated) await rm(`dist/${name}`, { recursive: true });
  await bundle({
    entryPoints: ["web/node/index.ts", "web/node/supercup.ts", "web/node/thread.ts"],
    outdir: "dist",
    chunkNames: "part-[hash]",
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
  });
  await chmod("dist/supercup.js", 0o755);
}

await buildPage();
await buildForNode();
