// A CLICS event feed. The older form has an `op`, and the object's id only in `data`. In the newer
// one `data` is null for a deletion, and a list for a whole collection.
import type { Part, Source } from "../format.ts";
import { ENDPOINTS, emptyLog, replayLog } from "./clics-log.ts";
import { jsonLines } from "./json-lines.ts";
import { fieldsOf, recordsIn, textOf } from "./scoreboard.ts";

export function read(source: Source): Part[] {
  const log = emptyLog();
  for (const [event] of jsonLines(source)) {
    const { type, id, op, data } = fieldsOf(event);
    const endpoint = ENDPOINTS.find((each) => each === (type === "contests" ? "contest" : type));
    if (!endpoint) continue;
    const objects = log[endpoint];
    const isSingle = endpoint === "contest" || endpoint === "state";
    if (isSingle || Array.isArray(data)) objects.clear();
    if (op === "delete" || data === null) objects.delete(textOf(fieldsOf(data).id ?? id));
    else
      for (const object of recordsIn([data].flat())) objects.set(textOf(object.id ?? id), object);
  }
  return [replayLog(source, log)];
}
