// Whether a row, or in a transposed table a column, sums up the teams and is none itself.
import { range } from "../../base/arrays.ts";
import { cellValue } from "../cells.ts";
import type { Strip } from "../strip.ts";
import type { Evidence } from "./evidence.ts";
import { mean, shareOf, spread, valuesFacts } from "./facts.ts";
import { kindOfLabel } from "./words.ts";

/** So many at either end may be summaries too, and so are no measure of this one. */
const EDGE = 6;

/** One contest: the value in question, and the others'. */
function compare(text: string, others: Float64Array) {
  const own = cellValue(text);
  const sorted = others.filter(Number.isFinite).sort();
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  const sum = sorted.reduce((total, value) => total + value, 0);
  const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  const rounding = 0.51 * 10 ** -(/[.,](\d+)/.exec(text)?.[1].length ?? 0);
  const near = (value: number) => Math.abs(value - own) <= Math.max(rounding, (most - least) / 100);
  const ahead = sorted.findLastIndex((value) => value < own) + 1;
  return {
    isSum: sorted.length > 2 && sum !== 0 && Math.abs(sum - own) <= Math.max(rounding, 1e-9 * sum),
    isMean: near(sum / sorted.length) || near(median),
    isExtreme: own === least || own === most,
    outOfRange: Math.max(own - most, least - own) > Math.max(1, (most - least) / 2),
    completes:
      own === ahead + 1 &&
      sorted[ahead] !== own &&
      valuesFacts(Float64Array.of(own, ...sorted.subarray(0, 200))).least === 1,
  };
}

/** `contests` are a few strips of results, and `labelAt` gives the name at each of their indices. */
export function summaryEvidence(
  contests: readonly Strip[],
  index: number,
  labelAt: (index: number) => string,
): Evidence {
  const label = labelAt(index);
  const kind = kindOfLabel(label);
  const filled = contests.filter((strip) => Number.isFinite(cellValue(strip.text(index))));
  const towers = (strip: Strip) =>
    spread(strip.length, 8).every(
      (at) => at === index || !(cellValue(strip.text(at)) >= cellValue(strip.text(index)) / 1.2),
    );
  if (!kind && label && !(filled.length > 1 && filled.every(towers))) return {};

  const length = contests[0]?.length ?? 0;
  const summaries = [...range(EDGE), ...range(EDGE).map((at) => length - 1 - at)].filter(
    (at) => at >= 0 && at < length && kindOfLabel(labelAt(at)),
  );
  const variants = [[index], ...summaries.map((at) => [index, at]), [index, ...summaries]].map(
    (gone) =>
      filled.map((strip) =>
        compare(
          strip.text(index),
          strip.numbers().values.filter((_, at) => !gone.includes(at)),
        ),
      ),
  );
  const holds = (fact: keyof ReturnType<typeof compare>) =>
    filled.length > 0 && variants.some((each) => shareOf(each, (own) => own[fact]) >= 0.8);
  const found = {
    isSum: holds("isSum") && (kind === "total" || !label || filled.length > 1),
    isMean: (kind === "mean" || !label) && holds("isMean"),
    isExtreme: kind === "extreme" && holds("isExtreme"),
    outOfRange: kind !== undefined && shareOf(variants[0], (own) => own.outOfRange) >= 0.8,
  };
  const denied = filled.length > 0 && !Object.values(found).includes(true);
  return {
    ...found,
    factLabel: kind === "fact",
    summaryLabel: kind === "total" || kind === "mean",
    extremeLabel: kind === "extreme",
    besideSummary:
      !denied && kind !== undefined && summaries.some((at) => Math.abs(at - index) === 1),
    // A mean can be taken in many ways, so its values say less against it.
    valuesDeny: denied && kind !== "fact" && (kind === "mean" && !label.includes(" ") ? 0.2 : 1),
    completesRanking: mean(variants[0].map(({ completes }) => Number(completes))) >= 0.5,
  };
}
