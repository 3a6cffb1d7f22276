// A CLICS package's submissions.json, replayed with the files beside it.
import { fileError } from "../../base/errors.ts";
import { ENDPOINTS, emptyLog, replayLog } from "./clics-log.ts";
import type { Part, Source } from "./format.ts";
import { type Fields, partnerOf, recordsIn, textOf } from "./scoreboard.ts";

/** Only the plain values at the top level are needed. Older packages write penalty-time. */
function settingsIn(yaml: string): Fields {
  const lines = yaml.matchAll(/^["']?([\w-]+)["']? *:[ \t]+["']?([^"'#\n]*)/gm);
  const settings = Array.from(lines, ([, key, value]) => [key.replaceAll("-", "_"), value.trim()]);
  return Object.fromEntries(settings.filter(([, value]) => !/^(null|~)$/.test(value)));
}

export function read(source: Source): Part[] {
  const log = emptyLog();
  for (const endpoint of ENDPOINTS) {
    const own = endpoint === "submissions" ? source : partnerOf(source, /submissions/i, endpoint);
    for (const object of recordsIn([own?.json()].flat()))
      log[endpoint].set(textOf(object.id), object);
  }
  const yaml = partnerOf(source, /submissions(.*)\.json/i, "contest$1.yaml");
  if (yaml && log.contest.size === 0 && !source.options.readAs)
    log.contest.set(undefined, settingsIn(yaml.text()));
  if (log.judgements.size === 0)
    throw fileError(
      source.name,
      "these submissions have no verdicts. Add the contest's judgements.json, or give its scoreboard.json.",
    );
  return [replayLog(source, log)];
}
