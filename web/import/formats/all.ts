// The formats that know their own content. What none of them claims is plain text: see guess/cuts.ts.
// To add one, write its file in formats/ and enter it here.

import { isZip, whyUnopened } from "../files/unpack.ts";
import { contestBytes, contestSample, contestText } from "./contest.ts";
import type { Format, Source } from "./format.ts";
import { kept } from "./kept.ts";
import { noResults } from "./no-results.ts";
import * as opening from "./openings.ts";
import { refuseUnreadable } from "./unreadable.ts";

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
const isOds = (source: Source) =>
  isDocument(source) || opening.rootOf(source) === "office:document";
const contest = (read: Format["read"]) => ({ id: "contest", name: "Contest format", read });
const markdown = (opens: (source: Source) => boolean) =>
  onDemand("markdown", "Markdown", opens, () => import("./markdown.ts"));
/** A README may show LaTeX beside its own tables. */
const isLatex = (source: Source) => opening.isLatex(source) && !opening.isMarkdown(source);
/** Markdown with HTML in it. */
const isReadme = (source: Source) =>
  opening.isPage(source) && !opening.isWholePage(source) && opening.isMarkdown(source);
const mayListTeams = (source: Source) =>
  opening.TEAMS_TSV.test(source.head()) || jsonWith(/"id"\s*:/)(source);

// biome-ignore format: a line for each format
export const FORMATS: readonly Format[] = [
  { id: "kept", name: "Saved tables", read: kept },
  { id: "none", name: "", read: noResults },
  contest(contestBytes),
  onDemand("ods", "OpenDocument spreadsheet", isOds, () => import("./workbook/ods.ts")),
  onDemand("xlsx", "Excel workbook", isDocument, () => import("./workbook/xlsx.ts")),
  onDemand("xls", "Excel 97 workbook", opening.isCompoundFile, () => import("./workbook/xls.ts")),
  { id: "binary", name: "Unreadable", read: refuseUnreadable },
  onDemand("event-feed", "CLICS event feed", opening.isEventFeed, () => import("./clics-log.ts")),
  onDemand("json-lines", "JSON lines", opening.isJsonLines, () => import("./json-records.ts")),
  onDemand("clics", "CLICS JSON", opening.isClicsScoreboard, () => import("./clics.ts")),
  onDemand("clics-submissions", "CLICS submissions", opening.isClicsSubmissions, () => import("./clics-log.ts")),
  onDemand("xcpcio", "XCPCIO board", opening.isXcpcioRuns, () => import("./xcpcio.ts")),
  onDemand("srk", "Standard Ranklist", opening.isRanklist, () => import("./srk.ts")),
  onDemand("codeforces", "Codeforces JSON", jsonWith(/"party"\s*:|"FAILED"/), () => import("./codeforces.ts")),
  onDemand("lm-eval", "lm-evaluation-harness", jsonWith(/"results"\s*:\s*\{/), () => import("./lm-eval.ts")),
  onDemand("teams", "List of teams", mayListTeams, () => import("./team-list.ts")),
  onDemand("json", "JSON records", opening.opensAsJson, () => import("./json-records.ts")),
  onDemand("ejudge", "ejudge XML", opening.isEjudge, () => import("./ejudge.ts")),
  onDemand("pcms", "PCMS XML", opening.isPcms, () => import("./pcms.ts")),
  onDemand("xml", "XML records", opening.isXml, () => import("./xml-records.ts")),
  onDemand("latex", "LaTeX", isLatex, () => import("./latex/tabular.ts")),
  contest(contestSample),
  onDemand("domjudge-page", "DOMjudge scoreboard page", opening.isDomjudgePage, () => import("./domjudge-page.ts")),
  markdown(isReadme),
  onDemand("html", "HTML", opening.isPage, () => import("./html.ts")),
  onDemand("domjudge", "DOMjudge results.tsv", opening.isResultsTsv, () => import("./domjudge.ts")),
  onDemand("preflib", "PrefLib", opening.isPreflib, () => import("./preflib.ts")),
  contest(contestText),
  markdown(opening.isMarkdown),
];
