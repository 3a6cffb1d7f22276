// Finds an installed browser. Run with "chromium" or "firefox", it prints the path or fails.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const CANDIDATES = {
  chromium: [
    process.env.CHROMIUM,
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ],
  firefox: [
    process.env.FIREFOX,
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
  ],
};

export function findBrowser(kind) {
  const folders = process.env.PATH.split(delimiter);
  return CANDIDATES[kind]
    .filter(Boolean)
    .flatMap((name) => (name.includes("/") ? name : folders.map((folder) => join(folder, name))))
    .find(existsSync);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const path = findBrowser(process.argv[2]);
  if (path) console.log(path);
  else process.exitCode = 1;
}
