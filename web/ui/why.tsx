// Explains the selected cup, one view at a time.
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { figure } from "../base/words.ts";
import type { Summary } from "../report/result.ts";
import { cupName, namesOf } from "../report/verdict.ts";
import { BumpChart } from "./charts/bump.tsx";
import { HeatMap } from "./charts/heat-map.tsx";
import { SizesChart } from "./charts/sizes.tsx";
import { Compare } from "./compare.tsx";
import { Card } from "./controls.tsx";
import { FidelityView, leavesOut } from "./fidelity.tsx";
import { FinalTable } from "./final-table.tsx";
import { useReply, useShortNames } from "./hooks.ts";
import { sameCup, type ViewName, type ViewState } from "./view-state.ts";

export interface WhyProps {
  summary: Summary;
  serial?: number;
  viewState: ViewState;
  /** The numbers of the cup's contests, and their names. */
  cup: number[];
  names: string[];
  team?: number;
  onTeam(team: number | undefined): void;
}

export function Why({
  summary,
  serial,
  viewState,
}: Pick<WhyProps, "summary" | "serial" | "viewState">) {
  const { contests, best, proved } = summary;
  const { cup = best } = viewState;
  const isBest = sameCup(cup, best);
  const [team, onTeam] = useState<number>();
  const short = useShortNames(contests, 30);
  const ranked = useReply(serial, "rank", isBest ? undefined : [cup]);
  const rank = isBest ? 1 : !ranked.busy && ranked.value?.rank;

  const all: [ViewName, ComponentType<WhyProps>, hasUse: boolean][] = [
    ["Places", BumpChart, true],
    ["Agreement", HeatMap, true],
    ["Fidelity", FidelityView, leavesOut(summary)],
    ["Final table", FinalTable, true],
    ["Sizes", SizesChart, contests.length > 2],
    ["Compare", Compare, !isBest],
  ];
  const views = all.filter(([, , hasUse]) => hasUse);
  const tab = Math.max(
    0,
    views.findIndex(([name]) => name === viewState.view),
  );
  const View = views[tab][1];
  const onKeyDown = (event: KeyboardEvent) => {
    const to = {
      ArrowRight: tab + 1,
      ArrowLeft: tab + views.length - 1,
      Home: 0,
      End: views.length - 1,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    viewState.set({ view: views[to % views.length][0] });
    document.getElementById(`tab-${to % views.length}`)?.focus();
  };
  return (
    <Card
      title={`A closer look at ${cupName(short, cup)}`}
      name="why"
      besideTitle={
        <span class="facts">
          {isBest && !proved ? "The best found" : rank ? `Rank ${figure(rank)}` : ""}
        </span>
      }
    >
      <div class="tabs" role="tablist" aria-label="Views of the cup" onKeyDown={onKeyDown}>
        {views.map(([name], index) => (
          <button
            key={name}
            id={`tab-${index}`}
            type="button"
            role="tab"
            aria-selected={index === tab}
            aria-controls="view"
            tabIndex={index === tab ? 0 : -1}
            onClick={() => viewState.set({ view: name })}
          >
            {name}
          </button>
        ))}
      </div>
      <div id="view" role="tabpanel" aria-labelledby={`tab-${tab}`}>
        <View
          {...{ summary, serial, viewState, cup, team, onTeam }}
          names={namesOf(contests, cup)}
        />
      </div>
    </Card>
  );
}
