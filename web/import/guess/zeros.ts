// Whether 0 among places is a result, or stands for those who did not enter.
import { sumOf } from "../../base/arrays.ts";
import { centredRanks, Totals } from "./agreement.ts";
import { type Decisions, patching, type Taken } from "./decisions.ts";
import { LIMITS } from "./evidence.ts";
import { kindOf, mean, valuesFacts, withoutZeros, zerosIn } from "./facts.ts";
import { MARK_LABELS } from "./stand-ins.ts";
import { about, type Subject, sampleTeams, tableOf } from "./subject.ts";
import { isScoreHeading, isTotalHeading } from "./words.ts";

/** From 0 to 1: how far a column, less its zeros, holds places. */
function placeness({ column, values }: Subject): number {
  const rest = withoutZeros(values);
  const { count, distinct, least, most, kind } = valuesFacts(rest);
  if (kindOf(column.strip, rest) === "places") return 1;
  const hasGaps = least >= 1 && least <= 2 && most <= 1.5 * values.length;
  return kind !== "scores" && hasGaps && distinct >= Math.max(5, LIMITS.most * count) ? 0.4 : 0;
}

/** Whether the teams with 0 do elsewhere as those with 1 and 2 do, and not as anyone does. */
function zerosContinue(subjects: readonly Subject[]): boolean {
  const samples = sampleTeams(subjects);
  const ranks = samples.map((own) => centredRanks(withoutZeros(own)));
  const totals = new Totals(ranks);
  const [zeros, least]: number[][] = [[], []];
  for (const [at, own] of ranks.entries())
    for (const [team, elsewhere] of totals.without(own, "mean").entries())
      if (!Number.isNaN(elsewhere) && !(own[team] >= -0.25) && samples[at][team] >= 0)
        (samples[at][team] === 0 ? zeros : least).push(elsewhere);
  // Contests that do not agree cannot tell.
  return mean(least) > -0.15 || mean(zeros) < mean(least) / 3;
}

/** Absences seldom leave the same numbers in every contest. Ranks from 0 do, and points for the best few. */
function areAbsences(whole: readonly Subject[]): Taken<boolean> {
  const share = sumOf(whole, placeness) / whole.length;
  if (share < 0.3) return { value: false };
  const reason = "the other values are places";
  const zeros = whole.map(({ values }) => zerosIn(values));
  const isAlike =
    new Set(whole.map(({ values }) => valuesFacts(values).most)).size === 1 && !zeros.includes(0);
  const isOnce = zeros.every((count) => count === 1);
  if (isOnce && zerosContinue(whole)) return { value: false };
  const areMost = whole.every(({ values }, at) => 2 * zeros[at] >= valuesFacts(values).count - 1);
  const value = isOnce || isAlike ? !areMost : share >= 0.5;
  return {
    value,
    reason: value ? reason : undefined,
    among: isOnce || isAlike || share < LIMITS.most ? [true, false] : [],
  };
}

export function guessZeros(subjects: readonly Subject[], log: Decisions): void {
  const zeroed = subjects.filter(({ values }) => zerosIn(values) > 0);
  if (zeroed.length === 0) return;
  const whole = subjects.filter(({ values }) => valuesFacts(values).kind !== "scores");
  const usual = areAbsences(whole);
  for (const subject of zeroed) {
    const { column, saved, alike } = subject;
    const table = tableOf(subject);
    const arePoints = isScoreHeading(column.heading) || isTotalHeading(column.heading);
    const guessed = arePoints || !alike.some(placeness) ? { value: false } : usual;
    const isAbsent = table.patch.zero
      ? table.patch.zero === "absent"
      : log.take<boolean>(
          {
            ...about([subject]),
            did: (yes, names) => `In ${names}, 0 was read as ${yes ? "an absence" : "a result"}`,
            isPlain: (yes) => !yes,
            ask: (names) => `What does 0 mean in ${names}?`,
            label: (yes) => MARK_LABELS[yes ? "absent" : "result"],
            change: (yes) => patching([table], { zero: yes ? "absent" : "result" }),
            together: "zero",
          },
          { ...guessed, ...(saved && { value: saved.zeroIsAbsent === true }) },
        );
    if (!isAbsent) continue;
    subject.values = withoutZeros(subject.values);
    subject.scale.zeroIsAbsent = true;
  }
}
