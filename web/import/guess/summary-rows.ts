// Whether a row, or in a transposed table a column, sums up the teams and is none itself.
import { range } from "../../base/arrays.ts";
import { cellValue } from "../grid/cells.ts";
import type { Strip } from "../grid/strip.ts";
import type { Evidence } from "./evidence.ts";
import { mean, shareOf, spread } from "./facts.ts";
import { kindOfLabel } from "./words.ts";

/** So many at either end may be summaries too, and so are no measure of this one. */
const EDGE = 6;

/** One contest: the value in question, and the others'. */
function compare(text: string, values: Float64Array, gone: readonly number[]) {
  const own = cellValue(text);
  let [count, sum, below, equal, least, most] = [0, 0, 0, 0, Infinity, -Infinity];
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    if (!Number.isFinite(value) || gone.includes(at)) continue;
    count++;
    sum += value;
    if (value < own) below++;
    if (value === own) equal++;
    if (value < least) least = value;
    if (value > most) most = value;
  }
  const rounding = 0.51 * 10 ** -(/[.,](\d+)/.exec(text)?.[1].length ?? 0);
  const offMean = Math.abs(sum / count - own);
  const isExactMean = offMean <= rounding && most - least > 60 * rounding;
  const isMedian = 2 * below <= count && 2 * (below + equal) >= count;
  return {
    isSum: count > 2 && sum !== 0 && Math.abs(sum - own) <= Math.max(rounding, 1e-9 * sum),
    isMean: offMean <= Math.max(rounding, (most - least) / 100),
    isMedian,
    isExactMean,
    isFineMean: isExactMean && rounding < 0.5,
    isMiddling: offMean <= (most - least) / 8,
    isLeast: own === least,
    isMost: own === most,
    isExtreme: own === least || own === most,
    outOfRange: Math.max(own - most, least - own) > Math.max(1, (most - least) / 2),
    completes: own === below + 1 && equal === 0 && Math.min(own, least) === 1,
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
      (at) => at === index || !(cellValue(strip.text(at)) >= cellValue(strip.text(index)) / 2),
    );
  const isCentral = (strip: Strip) => {
    const some = spread(strip.length, 20)
      .map((at) => cellValue(strip.text(at)))
      .filter(Number.isFinite);
    return (
      Math.abs(mean(some) - cellValue(strip.text(index))) <
      (Math.max(...some) - Math.min(...some)) / 6
    );
  };
  const isOdd =
    (filled.length > 1 && filled.every(towers)) || (filled.length > 2 && filled.every(isCentral));
  if (!kind && label && !isOdd) return {};

  const length = contests[0]?.length ?? 0;
  const summaries = [...range(EDGE), ...range(EDGE).map((at) => length - 1 - at)].filter(
    (at) => at >= 0 && at < length && kindOfLabel(labelAt(at)),
  );
  const others = summaries.filter((at) => at !== index);
  const variants = [
    [index],
    ...others.map((at) => [index, at]),
    ...(others.length > 1 ? [[index, ...others]] : []),
  ].map((gone) => filled.map((strip) => compare(strip.text(index), strip.numbers().values, gone)));
  const holds = (fact: keyof ReturnType<typeof compare>) =>
    filled.length > 0 && variants.some((each) => shareOf(each, (own) => own[fact]) >= 0.8);
  const found = {
    isSum: holds("isSum") && (kind === "total" || !label || filled.length > 1),
    isMean: (kind === "mean" || !label) && holds(/median/i.test(label) ? "isMedian" : "isMean"),
    isExtreme:
      kind === "extreme" &&
      holds(/max|high/i.test(label) ? "isMost" : /min|low/i.test(label) ? "isLeast" : "isExtreme"),
    outOfRange:
      kind !== undefined && kind !== "mean" && shareOf(variants[0], (own) => own.outOfRange) >= 0.8,
  };
  // A mean can be taken in many ways, so middling values say little against it.
  const isMiddling = kind === "mean" && holds("isMiddling");
  const denied = filled.length > 0 && !Object.values(found).includes(true);
  // In one or two contests, a team may match by chance.
  const weight = Math.min(1, 0.3 + 0.08 * filled.length ** 2);
  return {
    isSum: found.isSum,
    isMean: found.isMean
      ? holds("isFineMean")
        ? Math.max(0.9, weight)
        : weight
      : filled.length > 2 && holds("isExactMean")
        ? 1.5
        : isMiddling && 0.4 * weight,
    isExtreme: found.isExtreme && weight,
    outOfRange: found.outOfRange && weight,
    factLabel: kind === "fact",
    summaryLabel: kind === "total" || kind === "mean",
    nameless: found.isMean && !label && labelAt(index > 0 ? index - 1 : 1) !== "" && weight,
    extremeLabel: kind === "extreme",
    besideSummary:
      !denied && kind !== undefined && summaries.some((at) => Math.abs(at - index) === 1),
    valuesDeny: denied && kind !== undefined && kind !== "fact" && !isMiddling,
    completesRanking: mean(variants[0].map(({ completes }) => Number(completes))) >= 0.5,
  };
}
