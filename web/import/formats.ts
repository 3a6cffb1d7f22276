// Every format, in the order tried. To add one, write its file in formats/ and enter it here.

import type { Format } from "./format.ts";
import { aligned } from "./formats/aligned.ts";
import { clics } from "./formats/clics.ts";
import { codeforces } from "./formats/codeforces.ts";
import { contestBytes, contestText } from "./formats/contest.ts";
import { delimited, plainLines } from "./formats/delimited.ts";
import { domjudge } from "./formats/domjudge.ts";
import { html } from "./formats/html.ts";
import { markdown } from "./formats/markdown.ts";
import { nameLines } from "./formats/name-lines.ts";
import { preflib } from "./formats/preflib.ts";
import { otherBinary, otherJson } from "./formats/unreadable.ts";
import { xlsx } from "./formats/xlsx.ts";

export const FORMATS: readonly Format[] = [
  contestBytes,
  xlsx,
  otherBinary,
  html,
  clics,
  codeforces,
  otherJson,
  domjudge,
  preflib,
  contestText,
  markdown,
  nameLines,
  delimited,
  aligned,
  plainLines,
];
