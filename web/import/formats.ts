// The formats that know their own content. What none of them claims is plain text: see guess/cuts.ts.
// To add one, write its file in formats/ and enter it here.
import type { Format, Source } from "./format.ts";
import { contestBytes, contestSample, contestText } from "./formats/contest.ts";
import { markdown } from "./formats/markdown.ts";
import { noResults } from "./formats/no-results.ts";
import * as opening from "./formats/openings.ts";
import { rankings } from "./formats/rankings.ts";
import { otherBinary, otherXml } from "./formats/unreadable.ts";
import { isZip, whyUnopened } from "./unpack/unpack.ts";

/** A format whose code is loaded, and parsed, only for a file that opens like it. */
function onDemand(
  id: string,
  name: string,
  opens: (source: Source) => boolean,
  load: () => Promise<Pick<Format, "read">>,
): Format {
  return {
    id,
    name,
    read: (source) => (opens(source) ? load().then(({ read }) => read(source)) : undefined),
  };
}

const { jsonWith } = opening;
const isDocument = (source: Source) => isZip(source) && !whyUnopened.has(source.bytes);
const mayListTeams = (source: Source) =>
  opening.TEAMS_TSV.test(source.head()) || jsonWith(/"id"\s*:/)(source);

// biome-ignore format: a line for each format
export const FORMATS: readonly Format[] = [
  noResults,
  contestBytes,
  onDemand("xlsx", "Excel workbook", isDocument, () => import("./formats/xlsx.ts")),
  otherBinary,
  rankings,
  onDemand("event-feed", "CLICS event feed", opening.isEventFeed, () => import("./formats/event-feed.ts")),
  onDemand("json-lines", "JSON lines", opening.isJsonLines, () => import("./formats/json-lines.ts")),
  onDemand("clics", "CLICS JSON", opening.isClicsScoreboard, () => import("./formats/clics.ts")),
  onDemand("clics-submissions", "CLICS submissions", opening.isClicsSubmissions, () => import("./formats/clics-submissions.ts")),
  onDemand("xcpcio", "XCPCIO board", opening.isXcpcioRuns, () => import("./formats/xcpcio.ts")),
  onDemand("srk", "Standard Ranklist", opening.isRanklist, () => import("./formats/srk.ts")),
  onDemand("codeforces", "Codeforces JSON", jsonWith(/"party"\s*:|"FAILED"/), () => import("./formats/codeforces.ts")),
  onDemand("lm-eval", "lm-evaluation-harness", jsonWith(/"results"\s*:\s*\{/), () => import("./formats/lm-eval.ts")),
  onDemand("teams", "List of teams", mayListTeams, () => import("./formats/team-list.ts")),
  onDemand("json", "JSON records", opening.opensAsJson, () => import("./formats/json-records.ts")),
  onDemand("ejudge", "ejudge XML", opening.isEjudge, () => import("./formats/ejudge.ts")),
  onDemand("pcms", "PCMS XML", opening.isPcms, () => import("./formats/pcms.ts")),
  otherXml,
  contestSample,
  onDemand("domjudge-page", "DOMjudge scoreboard page", opening.isDomjudgePage, () => import("./formats/domjudge-page.ts")),
  onDemand("html", "HTML", opening.isPage, () => import("./formats/html.ts")),
  onDemand("domjudge", "DOMjudge results.tsv", opening.isResultsTsv, () => import("./formats/domjudge.ts")),
  onDemand("preflib", "PrefLib", opening.isPreflib, () => import("./formats/preflib.ts")),
  contestText,
  markdown,
];
