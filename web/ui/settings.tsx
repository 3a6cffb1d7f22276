// What kind of cup is wanted.
import { MAX_CONTESTS } from "../base/limits.ts";
import { DEFAULT_SEED, DEFAULT_SIZE, type Options, tidy } from "../base/options.ts";
import type { Reading } from "../import/inspect/reading.ts";
import { isProblem } from "../report/verdict.ts";
import { Contests } from "./contests.tsx";
import { Card, NumberField, Select } from "./controls.tsx";
import type { Send } from "./work.ts";

export const ABSENCES = [
  ["skip", "Skip its pairs there"],
  ["last", "It ties for last"],
  ["drop", "Drop it from every contest"],
] as const;

export const ORDERS = [
  ["share", "Share of boring pairs"],
  ["count", "Count of boring pairs"],
  ["fidelity", "Fidelity to all the contests"],
] as const;

const AIMS = [
  ["share", "The most varied cup"],
  ["fidelity", "The most representative cup"],
] as const;

export const METHODS = [
  ["auto", "Ask before long work"],
  ["exhaustive", "Score every cup"],
  ["prove", "Go on until it is proved"],
  ["search", "Seeded search"],
] as const;

/** While long work has yet to give a reading, the size can still be changed. */
export function Settings({
  reading,
  serial,
  fidelityShown,
  options,
  send,
}: {
  serial?: number;
  reading?: Reading;
  fidelityShown: boolean;
  options: Options;
  send: Send;
}) {
  const set = (change: Options) => send({ options: tidy({ ...options, ...change }) });
  // Another size or aim is another amount of work, so the choice of method is made again.
  const setAnew = (change: Options) => set({ ...change, method: undefined });
  const [contests, missing] = [reading?.contests ?? [], reading?.missing.count ?? 0];
  const used = contests.filter((contest) => contest.used);
  const uneven = missing > 0 || used.some(({ profile }) => profile?.tied);
  const { size = DEFAULT_SIZE, rankBy } = options;
  // The problem has one aim, so its input gets the choice only once fidelity has been looked at.
  const hasAims = used.length > size && (fidelityShown || !isProblem(used.map(({ name }) => name)));
  return (
    <Card title="The cup" name="settings">
      <NumberField
        label="Contests in a cup"
        value={size}
        least={2}
        most={reading ? Math.max(2, used.length) : MAX_CONTESTS}
        onChange={(size) => setAnew({ size })}
      />
      {(hasAims || rankBy === "fidelity") && (
        <Select
          label="Look for"
          value={rankBy === "fidelity" ? rankBy : "share"}
          choices={AIMS}
          onChange={(aim) => setAnew({ rankBy: aim === "fidelity" ? aim : undefined })}
        />
      )}
      {(missing > 0 || options.absent) && (
        <Select
          label="When a team is absent"
          value={options.absent ?? "skip"}
          choices={ABSENCES}
          onChange={(absent) => set({ absent })}
        />
      )}
      {rankBy !== "fidelity" && (uneven || rankBy) && (
        <Select
          label="Rank cups by"
          value={rankBy ?? "share"}
          choices={ORDERS.slice(0, 2)}
          onChange={(order) => set({ rankBy: order })}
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
      {reading && <Contests serial={serial} reading={reading} options={options} send={send} />}
    </Card>
  );
}
