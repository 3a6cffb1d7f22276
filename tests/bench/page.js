// The built page in Chromium: its size, and the time from a first drop to the painted answer.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { launch, User } from "../support/browser.js";
import { contestText, strictPlaces } from "../support/generate.js";
import { median, ms, row, saved, timeOnce, times } from "./measure.js";

/** Runs in the page. Element Timing says when the answer reached the screen. */
function watchDrop() {
  const longest = [0];
  new PerformanceObserver((list) =>
    longest.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: "longtask" });
  let dropped;
  addEventListener(
    "drop",
    (event) => {
      dropped = event.timeStamp;
    },
    { capture: true },
  );
  const observer = new MutationObserver(() =>
    document.querySelector("#best li")?.setAttribute("elementtiming", "answer"),
  );
  observer.observe(document.body, { childList: true, subtree: true });
  window.measured = new Promise((resolve) => {
    new PerformanceObserver((list) => {
      const painted = list.getEntries()[0].renderTime - dropped;
      setTimeout(() => resolve({ painted, task: Math.max(...longest) }), 700);
    }).observe({ type: "element" });
  });
}

async function inFreshBrowser(path, work, before) {
  const browser = await launch("chromium");
  try {
    const user = await User.open(browser, { before });
    await sleep(1500);
    await user.page.evaluate(watchDrop);
    await user.drop(path);
    return await work(user);
  } finally {
    await browser.close();
  }
}

export async function page() {
  const path = saved("drop.txt", contestText(strictPlaces(65_536, 9)));
  const runs = [];
  for (let run = 0; run < 7; run++)
    runs.push(await inFreshBrowser(path, (user) => user.page.evaluate(() => window.measured)));
  const [painted, task] = ["painted", "task"].map((key) => median(runs.map((run) => run[key])));
  const long = runs.filter((run) => run.task > 0).length;
  row(
    "the page, cold: dropping 9 × 65,536 to the painted answer",
    ms(painted),
    "100 ms",
    painted <= 100,
  );
  row(
    "main-thread tasks over 50 ms meanwhile",
    `in ${long} of ${runs.length} runs`,
    "none",
    task === 0,
  );

  const fours = async (user) => {
    await user.sees("#score", "pairs");
    return timeOnce(async () => {
      await user.fill("Contests in a cup", "4");
      await user.sees(".answer h2", "cup of 4");
    });
  };
  const oneCore = () => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });
  const [singly, together] = [[], []];
  for (let run = 0; run < 5; run++) {
    singly.push(await inFreshBrowser(path, fours, oneCore));
    together.push(await inFreshBrowser(path, fours));
  }
  const [alone, pooled] = [singly, together].map(median);
  row(
    "the page: cups of four of 9 × 65,536, one worker then the pool",
    `${ms(alone)} then ${ms(pooled)}; **${times(alone / pooled)}**`,
    "1.7× on two cores",
    alone >= 1.7 * pooled,
  );

  const size = gzipSync(readFileSync("dist/index.html")).length / 1000;
  row("`dist/index.html`, gzipped", `${size.toFixed(0)} KB`, "under 320 KB", size < 320);
}
