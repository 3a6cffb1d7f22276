// How well a cup stands for all the contests.
import { groupBy } from "../base/arrays.ts";
import type { Choice } from "../base/options.ts";
import { tauText } from "../report/agreement-map.ts";
import type { Fidelity } from "../report/fidelity.ts";
import type { Summary } from "../report/result.ts";
import { fidelityText, isProblem } from "../report/verdict.ts";
import { TradeOffChart } from "./charts/trade-offs.tsx";
import { Awaiting } from "./controls.tsx";
import { useReply, useShortNames } from "./hooks.ts";
import { sameCup } from "./view-state.ts";
import type { WhyProps } from "./why.tsx";

/** With more places than these, fidelity takes seconds, and waits until it is asked for. */
const MOST_PLACES_UNASKED = 500_000;

/** A cup of all the contests has a fidelity of 1, and no other to be set against. */
export const leavesOut = ({ contests, best }: Summary) => contests.length > best.length;

/** Beside the answer. The problem's own input never pays for it unasked. */
export function FidelityLine({
  summary,
  rankBy,
  serial,
  viewState,
}: Pick<WhyProps, "summary" | "serial" | "viewState"> & { rankBy: Choice<"rankBy"> }) {
  const { contests, teams, best } = summary;
  const wanted =
    leavesOut(summary) &&
    (rankBy === "fidelity" ||
      (!isProblem(contests) && teams * contests.length <= MOST_PLACES_UNASKED));
  const { value, busy } = useReply(serial, "fidelity", wanted ? [best] : undefined);
  if (!wanted) return null;
  const open = () => {
    viewState.set({ cup: undefined, view: "Fidelity" });
    document.querySelector<HTMLElement>(".why")?.focus();
  };
  return (
    <p id="fidelity" class="meaning">
      {value && !busy && (
        <>
          {rankBy !== "fidelity" && (
            <>
              Its fidelity (agreement with all {contests.length} contests) is{" "}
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

/** The contests left out, under the one in the cup that agrees with each most. */
function StandIns({ standIns, names }: Pick<Fidelity, "standIns"> & { names: string[] }) {
  const nearestFirst = standIns.toSorted((a, b) => (b.tau ?? -2) - (a.tau ?? -2));
  return (
    <div class="stand-ins">
      <h3>Stand-ins</h3>
      <p class="caption">
        Each contest left out, under the cup’s contest that agrees with it most, and their tau-b.
      </p>
      {[...groupBy(nearestFirst, ({ standIn }) => standIn)].map(([chosen, own]) => (
        <div key={chosen}>
          <b>{chosen ? names[chosen - 1] : "None: no untied pair in common with the cup"}</b>
          <ul>
            {own.map(({ contest, tau }) => (
              <li key={contest}>
                {names[contest - 1]} {tau !== null && <span>{tauText(tau)}</span>}
              </li>
            ))}
          </ul>
        </div>
      ))}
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
