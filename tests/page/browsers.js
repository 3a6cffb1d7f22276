// Runs each page test in Chromium and in Firefox, with a fresh page.
import { after, before, describe, test } from "node:test";
import { launch, User } from "../support/browser.js";

/** `define` gets `it(name, [options], body)`, whose body gets a User, and the browser's name. */
export function inBrowsers(define, launchOptions = {}) {
  for (const kind of ["chromium", "firefox"]) {
    describe(`${kind}${launchOptions.dark ? ", dark" : ""}`, () => {
      let browser;
      before(async () => {
        browser = await launch(kind, launchOptions);
      });
      after(() => browser?.close());
      const it = (name, ...rest) =>
        test(name, { timeout: 180_000 }, async () => {
          const user = await User.open(browser, rest.at(-2));
          await rest.at(-1)(user, (options) => User.open(browser, options));
          await user.close();
        });
      define(it, kind);
    });
  }
}
