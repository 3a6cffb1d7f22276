// What kind of cup is wanted.
import { MAX_CONTESTS } from "../base/limits.ts";
import { DEFAULT_SEED, DEFAULT_SIZE, type Options, tidy } from "../base/options.ts";
import type { Reading } from "../import/inspect/reading.ts";
import { Contests } from "./contests.tsx";
import { Card } from "./controls.tsx";
import { NumberField, Select } from "./fields.tsx";
import { Groups } from "./groups.tsx";
import type { View } from "./view-state.ts";
import type { Send } from "./work.ts";

export const ABSENCES = [
  ["fill", "Fill in its usual place"],
  ["skip", "Skip its pairs there"],
  ["last", "It ties for last"],
  ["drop", "Drop it from every contest"],
] as const;

export const AIMS = [
  ["share", "The most varied cup"],
  ["fidelity", "The most representative cup"],
  ["count", "The fewest boring pairs"],
] as const;

export const METHODS = [
  ["auto", "Ask before long work"],
  ["exhaustive", "Score every cup"],
  ["prove", "Go on until it is proved"],
  ["search", "Seeded search"],
] as const;

export interface SettingsProps {
  /** Long work has yet to give one, but its size can be changed. */
  reading?: Reading;
  view?: View;
  options: Options;
  send: Send;
}

export function Settings({ plain, ...props }: SettingsProps & { plain: boolean }) {
  const { reading, options, send } = props;
  const set = (change: Options) => send({ options: tidy({ ...options, ...change }) });
  // Another size or aim is another amount of work, so the choice of method is made again.
  const setAnew = (change: Options) => set({ ...change, method: undefined, cup: undefined });
  const used = reading?.contests.filter((contest) => contest.used) ?? [];
  const { size = DEFAULT_SIZE, rankBy = "share", absent = "fill" } = options;
  const missing = reading !== undefined && reading.missing.count > 0;
  // The count and the share give one order, unless cups compare different numbers of pairs.
  const uneven = (missing && absent === "skip") || used.some(({ profile }) => profile?.tied);
  return (
    <Card title="The cup" name="settings">
      <NumberField
        label="Contests in a cup"
        value={size}
        least={2}
        most={reading ? Math.max(2, used.length) : MAX_CONTESTS}
        onChange={(size) => setAnew({ size })}
      />
      {(options.rankBy || (!plain && used.length > size)) && (
        <Select
          label="Look for"
          value={rankBy}
          choices={uneven || rankBy === "count" ? AIMS : AIMS.slice(0, 2)}
          onChange={(aim) => setAnew({ rankBy: aim })}
        />
      )}
      {(missing || absent === "drop") && (
        <Select
          label="When a team is absent"
          value={absent}
          choices={ABSENCES}
          onChange={(chosen) => set({ absent: chosen })}
        />
      )}
      {options.method && (
        <Select
          label="Method"
          value={options.method}
          choices={METHODS}
          onChange={(method) => set({ method })}
        />
      )}
      {options.method === "search" && (
        <NumberField
          label="Seed"
          value={options.seed ?? DEFAULT_SEED}
          least={0}
          most={2 ** 32 - 1}
          onChange={(seed) => set({ seed })}
        />
      )}
      {reading && <Contests {...props} reading={reading} />}
      {reading && !plain && <Groups contests={used} {...{ options, set }} />}
    </Card>
  );
}
