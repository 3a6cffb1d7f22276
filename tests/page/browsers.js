// Runs each page test in Chromium and in Firefox, in a fresh tab. The tests of one process share
// their browsers. BROWSER=chromium or BROWSER=firefox picks one.
import { after, describe, test } from "node:test";
import { launch, User } from "../support/browser.js";

const KINDS = ["chromium", "firefox"].filter(
  (kind, _, all) => kind === process.env.BROWSER || !all.includes(process.env.BROWSER),
);
const browsers = new Map();

after(() => Promise.all([...browsers.values()].map(async (browser) => (await browser).close())));

/** `define` gets `it(name, [options], body)`, whose body gets a User, and the browser's name. */
export function inBrowsers(define, { dark = false } = {}) {
  for (const kind of KINDS) {
    const title = `${kind}${dark ? ", dark" : ""}`;
    const it = (name, ...rest) =>
      test(name, { timeout: 180_000 }, async () => {
        if (!browsers.has(title)) browsers.set(title, launch(kind, { dark }));
        const browser = await browsers.get(title);
        const user = await User.open(browser, rest.at(-2));
        try {
          await rest.at(-1)(user, (options) => User.open(browser, options));
        } catch (error) {
          // A tab that is left open might go on working, and slow the tests after it.
          await user.page.close();
          throw error;
        }
        await user.close();
      });
    describe(title, () => define(it, kind));
  }
}
