// Explains the selected cup, one view at a time.
import { useState } from "preact/hooks";
import { figure } from "../base/words.ts";
import type { Summary } from "../report/result.ts";
import type { Row } from "../report/rows.ts";
import { cupName, namesOf } from "../report/verdict.ts";
import { BumpChart } from "./charts/bump.tsx";
import { HeatMap } from "./charts/heat-map.tsx";
import { SizesChart } from "./charts/sizes.tsx";
import { SpreadChart } from "./charts/spread.tsx";
import { Card } from "./controls.tsx";
import { useShortNames } from "./hooks.ts";
import { TeamStandings } from "./team-standings.tsx";

export interface WhyProps {
  summary: Summary;
  serial?: number;
  cup: Row;
  /** The names of the cup's contests. */
  names: string[];
  team?: number;
  onTeam(team: number | undefined): void;
}

const VIEWS = [
  ["Places", BumpChart],
  ["Agreement", HeatMap],
  ["Spread", SpreadChart],
  ["Standings", TeamStandings],
  ["Sizes", SizesChart],
] as const;

export function Why({
  summary,
  serial,
  cup,
  tab,
  onTab,
}: Pick<WhyProps, "summary" | "serial" | "cup"> & { tab: number; onTab(tab: number): void }) {
  const [team, onTeam] = useState<number>();
  const short = useShortNames(summary.contests, 30);
  const View = VIEWS[tab][1];
  const onKeyDown = (event: KeyboardEvent) => {
    const to = {
      ArrowRight: tab + 1,
      ArrowLeft: tab + VIEWS.length - 1,
      Home: 0,
      End: VIEWS.length - 1,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    onTab(to % VIEWS.length);
    document.getElementById(`tab-${to % VIEWS.length}`)?.focus();
  };
  return (
    <Card
      title={`A closer look at ${cupName(short, cup.contests)}`}
      name="why"
      aside={<span class="facts">Rank {figure(cup.rank)}</span>}
    >
      <div class="tabs" role="tablist" aria-label="Views of the cup" onKeyDown={onKeyDown}>
        {VIEWS.map(([name], index) => (
          <button
            key={name}
            id={`tab-${index}`}
            type="button"
            role="tab"
            aria-selected={index === tab}
            aria-controls="view"
            tabIndex={index === tab ? 0 : -1}
            onClick={() => onTab(index)}
          >
            {name}
          </button>
        ))}
      </div>
      <div id="view" role="tabpanel" aria-labelledby={`tab-${tab}`}>
        <View
          {...{ summary, serial, cup, team, onTeam }}
          names={namesOf(summary.contests, cup.contests)}
        />
      </div>
    </Card>
  );
}
