// How well a cup stands for all the contests.
import type { Choice } from "../base/options.ts";
import { list } from "../base/words.ts";
import { tauText } from "../report/agreement-map.ts";
import type { Fidelity } from "../report/fidelity.ts";
import type { Summary } from "../report/result.ts";
import { fidelityText, isNumbered } from "../report/verdict.ts";
import { TradeOffChart } from "./charts/trade-offs.tsx";
import { Awaiting, DataTable } from "./controls.tsx";
import { useReply, useShortNames } from "./hooks.ts";
import { sameCup } from "./look.ts";
import type { WhyProps } from "./why.tsx";

/** With more places than these, fidelity takes seconds, and waits until it is asked for. */
const MOST_PLACES_UNASKED = 500_000;
const NAMED_LEFT_OUT = 60;

/** A cup of all the contests has a fidelity of 1, and no other to be set against. */
export const leavesOut = ({ contests, best }: Summary) => contests.length > best.length;

/** Beside the answer. The problem's own input never pays for it unasked. */
export function FidelityLine({
  summary,
  rankBy,
  serial,
  look,
}: Pick<WhyProps, "summary" | "serial" | "look"> & { rankBy: Choice<"rankBy"> }) {
  const { contests, teams, best } = summary;
  const wanted =
    leavesOut(summary) &&
    (rankBy === "fidelity" ||
      (!isNumbered(contests) && teams * contests.length <= MOST_PLACES_UNASKED));
  const { value, busy } = useReply(serial, "fidelity", wanted ? [best] : undefined);
  if (!wanted) return null;
  const open = () => {
    look.set({ cup: undefined, view: "Fidelity" });
    document.querySelector<HTMLElement>(".why")?.focus();
  };
  return (
    <p id="fidelity" class="meaning">
      {value && !busy && (
        <>
          {rankBy !== "fidelity" && (
            <>
              Its fidelity to all {contests.length} contests is{" "}
              <b>{value.fidelity === null ? "undefined" : fidelityText(value.fidelity)}</b>.{" "}
            </>
          )}
          {value.typical !== null && `A typical cup has ${fidelityText(value.typical)}. `}
          <button type="button" class="link" onClick={open}>
            See the trade-off
          </button>
        </>
      )}
    </p>
  );
}

function StandIns({ standIns, names }: Pick<Fidelity, "standIns"> & { names: string[] }) {
  const nearestFirst = standIns.toSorted((a, b) => (b.tau ?? -2) - (a.tau ?? -2));
  const rows = [...new Set(nearestFirst.map(({ standIn }) => standIn))].map((chosen) => [
    chosen ? names[chosen - 1] : "None",
    list(
      nearestFirst
        .filter(({ standIn }) => standIn === chosen)
        .map(({ contest, tau }) => `${names[contest - 1]}\u00a0(${tauText(tau)})`),
      NAMED_LEFT_OUT,
    ),
  ]);
  return (
    <div class="stand-ins">
      <DataTable
        label="Stand-ins"
        head={["In the cup", "Is the best stand-in for (with their agreement)"]}
        words={[1]}
        rows={rows}
      />
    </div>
  );
}

export function FidelityView(props: WhyProps) {
  const { summary, serial, cup } = props;
  const isBest = sameCup(cup, summary.best);
  const short = useShortNames(summary.contests, 30);
  const best = useReply(serial, "fidelity", isBest ? undefined : [summary.best]).value;
  const offs = useReply(serial, "tradeOffs", []).value;
  const own = useReply(serial, "fidelity", [cup]);
  const tile = (label: string, fidelity?: number | null) => (
    <div>
      <dt>{label}</dt>
      <dd>{fidelityText(fidelity)}</dd>
    </div>
  );
  return (
    <Awaiting task={own}>
      {({ fidelity, typical, among, standIns, cup: scored }) => (
        <>
          <dl class="tiles">
            {tile("This cup", fidelity)}
            {!isBest && tile(summary.proved ? "The best cup" : "The best found", best?.fidelity)}
            {tile("A typical cup", typical)}
          </dl>
          <p class="caption">
            Fidelity is how closely the teams’ order over a cup follows their order over all{" "}
            {summary.contests.length} contests: 1 is the same order, 0 an unrelated one. The typical
            figure is the median over {among}.
            {fidelity === null && " This cup has none: it tells too few teams apart."}
          </p>
          {offs && offs.count > 1 && (
            <TradeOffChart {...props} offs={offs} own={scored} best={best?.cup} />
          )}
          <StandIns standIns={standIns} names={short} />
        </>
      )}
    </Awaiting>
  );
}
