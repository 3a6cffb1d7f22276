// A CLICS event feed. The older form has an `op`, and the object's id only in `data`. In the newer
// one `data` is null for a deletion, and a list for a whole collection.

import { ENDPOINTS, emptyLog, replayLog } from "./clics-log.ts";
import type { Part, Source } from "./format.ts";
import { jsonLines } from "./json-lines.ts";
import { isJsonLines } from "./openings.ts";
import { fieldsOf, recordsIn, textOf } from "./scoreboard.ts";

export function read(source: Source): Part[] | undefined {
  const log = emptyLog();
  // Some tools save the lines as one list.
  const events = isJsonLines(source)
    ? jsonLines(source)
    : recordsIn(source.json()).map((each) => [each]);
  for (const [event] of events) {
    const { type, id, op, data } = fieldsOf(event);
    const word = /[a-z-]+/.exec(String(type).toLowerCase())?.[0];
    const endpoint = ENDPOINTS.find((each) => each === (word === "contests" ? "contest" : word));
    if (!endpoint) continue;
    const objects = log[endpoint];
    const isSingle = endpoint === "contest" || endpoint === "state";
    if (isSingle || Array.isArray(data)) objects.clear();
    if (op === "delete" || data === null) objects.delete(textOf(fieldsOf(data).id ?? id));
    else
      for (const object of recordsIn([data].flat())) objects.set(textOf(object.id ?? id), object);
  }
  return log.teams.size + log.submissions.size > 0 ? [replayLog(source, log)] : undefined;
}
