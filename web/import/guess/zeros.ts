// Whether 0 in a column is a result, or stands for those who did not enter.
import { sumOf } from "../../base/arrays.ts";
import { centredRanks, Totals } from "./agreement.ts";
import { type Decisions, patching } from "./decisions.ts";
import type { Evidence } from "./evidence.ts";
import { clamp, kindOf, mean, shareOf, valuesFacts, withoutZeros, zerosIn } from "./facts.ts";
import { MARK_LABELS } from "./stand-ins.ts";
import { firstCells, nameOf, type Subject, sampleTeams, tableOf } from "./subject.ts";
import { isScoreHeading, isTotalHeading } from "./words.ts";

/** From 0 to 1: how far a column, less its zeros, holds places. */
function placeness({ column, values }: Subject): number {
  const rest = withoutZeros(values);
  const { count, distinct, least, most, kind } = valuesFacts(rest);
  if (kindOf(column.strip, rest) === "places") return 1;
  return kind !== "scores" &&
    least >= 1 &&
    least <= 2 &&
    distinct >= Math.max(5, 0.8 * count) &&
    most <= 1.5 * values.length
    ? 0.4
    : 0;
}

/** From -1 to 1: whether teams with 0 do elsewhere as those with the least values do, or as anyone does. */
function continuity(samples: readonly Float64Array[]): number {
  const ranks = samples.map((own) => centredRanks(withoutZeros(own)));
  const totals = new Totals(ranks);
  const [zeros, least]: number[][] = [[], []];
  for (const [at, own] of ranks.entries())
    for (const [team, elsewhere] of totals.without(own, "mean").entries()) {
      if (Number.isNaN(elsewhere)) continue;
      if (samples[at][team] === 0) zeros.push(elsewhere);
      else if (own[team] < -0.25) least.push(elsewhere);
    }
  // A rank varies by 1/12. Only what chance would not give counts as agreement among the contests.
  const low = Math.min(0, mean(least) + Math.sqrt(1 / 12 / (least.length || 1)));
  const logOdds = 12 * zeros.length * low * (mean(zeros) - low / 2);
  return clamp(logOdds / 4, -1);
}

/** Absences seldom leave the same numbers in every contest. Ranks from 0 do, and points for the best few. */
function patternIn(whole: readonly Subject[]): Evidence {
  const isOnce = shareOf(whole, (each) => zerosIn(each.values) === 1) === 1;
  const tops = new Set(whole.map(({ values }) => valuesFacts(values).most));
  if (
    !isOnce &&
    (tops.size > 1 || whole.length < 3 || !whole.every((each) => zerosIn(each.values)))
  )
    return {};
  const samples = sampleTeams(whole);
  const areMost = whole.every((each) => 2 * zerosIn(each.values) > valuesFacts(each.values).count);
  const neverEnters = samples[0].some((_, team) => samples.every((own) => own[team] === 0));
  return {
    sameZeros: true,
    zerosAsScores: isOnce || areMost || neverEnters,
    zerosContinue: continuity(samples),
  };
}

export function guessZeros(subjects: readonly Subject[], log: Decisions): void {
  const whole = subjects.filter(({ values }) => valuesFacts(values).kind !== "scores");
  const zeroed = subjects.filter((subject) => zerosIn(subject.values) > 0);
  if (zeroed.length === 0) return;
  const total = sumOf(whole, placeness);
  const pattern = patternIn(whole);
  const decided = zeroed.filter((subject) => {
    const { patch, name } = tableOf(subject);
    if (patch.zero) return patch.zero === "absent";
    const { heading } = subject.column;
    const own = mean((subject.alike.length > 1 ? subject.alike : [subject]).map(placeness));
    const others = whole.length > 1 ? (total - placeness(subject)) / (whole.length - 1) : 0;
    return log.decide<boolean>(
      {
        subjects: [nameOf(subject)],
        tables: [tableOf(subject)],
        saved: subject.saved && subject.saved.zeroIsAbsent === true,
        did: (yes, names) => `In ${names}, 0 was read as ${yes ? "an absence" : "a result"}`,
        isPlain: (yes) => !yes,
        ask: (names) => `What does 0 mean in ${names}?`,
        values: () => firstCells(subject.column.strip),
        label: (yes) => MARK_LABELS[yes ? "absent" : "result"],
        change: (yes) => patching([name], { zero: yes ? "absent" : "result" }),
        together: "zero",
      },
      [
        {
          value: false,
          evidence: {
            usual: true,
            ...(isScoreHeading(heading) || isTotalHeading(heading)
              ? { zeroPoints: true }
              : own > 0 && pattern),
          },
        },
        { value: true, evidence: { restArePlaces: own, othersArePlaces: own > 0 && others } },
      ],
    );
  });
  for (const subject of decided)
    Object.assign(subject, {
      values: withoutZeros(subject.values),
      scale: { ...subject.scale, zeroIsAbsent: true },
    });
}
