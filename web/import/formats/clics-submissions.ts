// A CLICS package's submissions.json, replayed with the files beside it.
import { fileError } from "../../base/errors.ts";
import { ENDPOINTS, emptyLog, replayLog } from "./clics-log.ts";
import type { Part, Source } from "./format.ts";
import { jsonOf, partnerOf, recordsIn, textOf } from "./scoreboard.ts";

export function read(source: Source): Part[] {
  const log = emptyLog();
  for (const endpoint of ENDPOINTS) {
    const json =
      endpoint === "submissions"
        ? source.json()
        : jsonOf(partnerOf(source, /submissions/i, endpoint));
    for (const object of recordsIn([json].flat())) log[endpoint].set(textOf(object.id), object);
  }
  if (log.judgements.size === 0)
    throw fileError(
      source.name,
      "these submissions have no verdicts. Add the contest's judgements.json, or give its scoreboard.json.",
    );
  return [replayLog(source, log)];
}
