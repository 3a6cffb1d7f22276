// Drives the built page under file://, as a user would.
import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { figure } from "../../web/base/words.ts";
import { findBrowser } from "./find-browser.js";

const PAGE = new URL("../../dist/index.html", import.meta.url).href;
const PATIENCE_MS = 30_000;

export function launch(kind, { dark = false, flags = [] } = {}) {
  const executablePath = findBrowser(kind);
  if (kind === "firefox") {
    const extraPrefsFirefox = {
      "layout.css.prefers-color-scheme.content-override": dark ? 0 : 1,
      // Tabs reuse their processes, which halves the time to open one.
      "dom.ipc.keepProcessesAlive.file": 1,
      "dom.ipc.keepProcessesAlive.web": 1,
      "dom.ipc.processCount": 1,
      "dom.ipc.processPrelaunch.enabled": false,
    };
    return puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  }
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update", ...flags];
  if (dark) args.push("--blink-settings=preferredColorScheme=0");
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return puppeteer.launch({ executablePath, args });
}

/** Runs in the page: the first true value of `look`, or null when patience ends. */
async function poll(look, patience) {
  for (const end = performance.now() + patience; performance.now() < end; ) {
    const seen = await look();
    if (seen) return seen;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  return null;
}

/** Runs in the page, before its own scripts: keeps track of the questions that a worker has yet to answer. */
function watchQuestions() {
  const { postMessage, terminate } = Worker.prototype;
  const open = new Map();
  window.isAsking = () => [...open.values()].some(({ size }) => size > 0);
  Worker.prototype.postMessage = function (message, ...rest) {
    if (!open.has(this)) {
      const ids = new Set();
      open.set(this, ids);
      this.addEventListener("message", ({ data }) => {
        if ("value" in data || "error" in data) ids.delete(data.id);
      });
    }
    if (message.action) open.get(this).add(message.id);
    return postMessage.call(this, message, ...rest);
  };
  Worker.prototype.terminate = function () {
    open.delete(this);
    return terminate.call(this);
  };
}

/**
 * Runs in the page: what `find` gives, scrolled into sight, once nothing is about to move or replace
 * it. Work that goes on for long counts as rest, and its own buttons can be pressed at once.
 */
async function atRest(find, since) {
  const BUSY = "[data-state=busy], [data-state=answered]:not(:has(.later)), .stale, .working";
  const LONG_MS = 4000;
  const look = () => {
    const found = find();
    const isQuiet = !document.querySelector(BUSY) && !window.isAsking();
    const isLong =
      performance.now() - since > LONG_MS && document.querySelector(".pending, .working");
    return (isQuiet || isLong || found?.closest(".pending, .working")) && found;
  };
  const element = look();
  if (!element) return null;
  element.scrollIntoView({ block: "center", inline: "nearest" });
  const where = () => JSON.stringify(element.getBoundingClientRect());
  const before = where();
  await new Promise((resolve) => setTimeout(resolve, 20));
  return look() === element && where() === before ? element : null;
}

/** A call of a function as source. With these, a wait takes one trip to the browser. */
const call = (run, ...args) => `(${run})(...${JSON.stringify(args)})`;
const until = (source) => `(${poll})(() => ${source}, ${PATIENCE_MS})`;

export class User {
  /** Uncaught errors, and whatever the content security policy had to block. */
  problems = [];
  /** The kinds of dialog that the browser has shown, each of which was accepted. */
  asked = [];

  static async open(browser, { fragment = "", width = 1280, height = 900, before } = {}) {
    const user = new User();
    user.page = await browser.newPage();
    user.page.on("pageerror", (error) => user.problems.push(error.message));
    user.page.on("console", (line) => line.type() === "error" && user.problems.push(line.text()));
    user.page.on("dialog", (dialog) => {
      user.asked.push(dialog.type());
      dialog.accept();
    });
    user.page.setDefaultTimeout(PATIENCE_MS);
    await user.page.setViewport({ width, height });
    await user.page.evaluateOnNewDocument(watchQuestions);
    if (before) await user.page.evaluateOnNewDocument(before);
    await user.page.goto(PAGE + fragment);
    await user.page.waitForSelector("main");
    return user;
  }

  async close() {
    await this.page.close();
    assert.deepEqual(this.problems, []);
  }

  text(selector) {
    return this.page.$eval(selector, (element) => element.textContent.replace(/\s+/g, " ").trim());
  }

  texts(selector) {
    return this.page.$$eval(selector, (all) => all.map((each) => each.textContent.trim()));
  }

  /** Waits until the answer is this cup of the oracle's. `contests` are the names of those in use. */
  async seesCup({ contests: cup, boredom, pairs }, contests) {
    await this.sees("#score", new RegExp(`^${figure(boredom)} of ${figure(pairs)} pair`));
    if (contests)
      assert.deepEqual(
        await this.texts("#best li"),
        cup.map((number) => contests[number - 1]),
      );
  }

  /** What is in the text box. */
  box() {
    return this.page.$eval("textarea", ({ value }) => value);
  }

  /** Waits until nothing is being worked out and the element's text matches. */
  async sees(selector, pattern) {
    const source =
      typeof pattern === "string" ? pattern.replace(/[.*+?^${}()|[\]\\]/g, "\\$&") : pattern.source;
    const matches = (where, wanted) =>
      document.querySelector("main:not([data-state=busy])") &&
      [...document.querySelectorAll(where)].some((each) =>
        new RegExp(wanted).test(each.textContent.replace(/\s+/g, " ")),
      );
    if (await this.page.evaluate(until(call(matches, selector, source)))) return;
    const shown = await this.text("main .results");
    assert.fail(`${selector} should match ${pattern}, in: ${shown.slice(0, 1500)}`);
  }

  /** Finds an element at rest, and returns what `use` makes of it in the page. */
  async #find(what, find, args, use) {
    const found = `((since) => ${until(`(${atRest})(() => ${call(find, ...args)}, since)`)})(performance.now())`;
    const handle = await this.page.evaluateHandle(
      `${found}.then((element) => element && (${use ?? "(own) => own"})(element))`,
    );
    const value = use ? await handle.jsonValue() : handle.asElement();
    return value ?? assert.fail(`no ${what} “${args[0]}”`);
  }

  /** Clicks the button or fold whose text or label starts so. */
  async click(name, within = "body", how = {}) {
    const find = (start, scope) =>
      [...document.querySelectorAll(`${scope} :is(button, summary)`)].find(
        (each) =>
          each.checkVisibility() &&
          !each.closest(".stale, [aria-disabled=true]") &&
          [each.ariaLabel, each.textContent].some((text) => text?.trim().startsWith(start)),
      );
    const middle = (element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return `${left + width / 2} ${top + height / 2}`;
    };
    const point = await this.#find("button", find, [name, within], middle);
    await this.page.mouse.click(...point.split(" ").map(Number), how);
  }

  /** The field with this label. */
  field(label) {
    const find = (text) =>
      [...document.querySelectorAll("label")].find(
        (each) => (each.querySelector("span") ?? each).textContent === text,
      )?.control;
    return this.#find("field", find, [label]);
  }

  async choose(label, value) {
    await (await this.field(label)).select(value);
  }

  /** Clicks a fold or a tab, unless it is open. */
  async unfold(name, open = "[open] > summary") {
    await this.sees(":is(button, summary)", name);
    if (!(await this.texts(open)).some((text) => text.startsWith(name))) await this.click(name);
  }

  /** Chooses in the list of contests. */
  async setContest(label, value) {
    await this.unfold("Contests:");
    await this.choose(label, value);
  }

  /** Types over a cell of the grid, and ends with a key or none. */
  async edit(address, text, key = "Enter") {
    const find = (own) => document.querySelector(`[aria-label="Cell ${own}"]`);
    await (await this.#find("cell", find, [address])).focus();
    await this.page.keyboard.type(text);
    if (key) await this.page.keyboard.press(key);
  }

  async fill(label, text) {
    const field = await this.field(label);
    // Or the page may have scrolled a chart under the pointer.
    await this.page.mouse.move(0, 0);
    await field.evaluate((element) => {
      element.focus();
      element.select();
    });
    await this.page.keyboard.type(text);
  }

  async upload(...paths) {
    await (await this.page.$("#files")).uploadFile(...paths);
  }

  /** Chromium only. */
  async drop(...files) {
    const session = await this.page.createCDPSession();
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      // A hand holds the files over the page for a moment.
      if (type === "drop") await new Promise((resolve) => setTimeout(resolve, 300));
      await session.send("Input.dispatchDragEvent", { type, x: 30, y: 30, data });
    }
    await session.detach();
  }

  /** With Control held. Chromium needs to be told the editing command that the keys stand for. */
  async shortcut(key, command) {
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press(key, { commands: command ? [command] : [] });
    await this.page.keyboard.up("Control");
  }

  /** Through the real clipboard. `content` is text, or text by media type. */
  async paste(content, target = "h1") {
    await this.page.bringToFront();
    await this.page.click(target);
    await this.page.evaluate(
      (types) => {
        const fill = (event) => {
          for (const [type, text] of Object.entries(types)) event.clipboardData.setData(type, text);
          event.preventDefault();
        };
        addEventListener("copy", fill, { once: true });
      },
      typeof content === "string" ? { "text/plain": content } : content,
    );
    await this.shortcut("c", "Copy");
    await this.shortcut("v", "Paste");
  }

  /** What is on the clipboard, found by pasting it where the page does not see it. */
  async clipboard() {
    await this.page.evaluate(() => {
      const take = (event) => {
        window.pasted = event.clipboardData.getData("text/plain");
        event.stopImmediatePropagation();
        event.preventDefault();
      };
      addEventListener("paste", take, { once: true, capture: true });
    });
    await this.shortcut("v", "Paste");
    return this.page.evaluate(() => window.pasted);
  }

  /** Clicks a button that saves a file, and returns that file. */
  async download(button, how) {
    await this.page.evaluate(() => {
      const { createObjectURL } = URL;
      const { click } = HTMLAnchorElement.prototype;
      let blob;
      URL.createObjectURL = (made) => {
        blob = made;
        return createObjectURL(made);
      };
      window.saved = undefined;
      HTMLAnchorElement.prototype.click = function () {
        [URL.createObjectURL, HTMLAnchorElement.prototype.click] = [createObjectURL, click];
        const reader = new FileReader();
        reader.onload = () => {
          window.saved = { name: this.download, data: reader.result.split(",")[1] };
        };
        reader.readAsDataURL(blob);
      };
    });
    await this.click(button, "body", how);
    const { name, data } =
      (await this.page.evaluate(until("window.saved"))) ?? assert.fail(`“${button}” saved nothing`);
    return { name, bytes: Buffer.from(data, "base64") };
  }
}
