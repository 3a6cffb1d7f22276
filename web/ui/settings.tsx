// What kind of cup is wanted.
import { MAX_CONTESTS } from "../base/limits.ts";
import { DEFAULT_SEED, DEFAULT_SIZE, type Options, tidy } from "../base/options.ts";
import type { Reading } from "../import/reading.ts";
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
] as const;

export const METHODS = [
  ["auto", "Ask before long work"],
  ["exhaustive", "Score every cup"],
  ["search", "Seeded search"],
] as const;

/** While long work has yet to give a reading, the size can still be changed. */
export function Settings({
  reading,
  serial,
  options,
  send,
}: {
  serial?: number;
  reading?: Reading;
  options: Options;
  send: Send;
}) {
  // Another size is another amount of work, so the choice of method is made again.
  const set = (change: Options) =>
    send({
      options: tidy({ ...options, ...("size" in change && { method: undefined }), ...change }),
    });
  const [contests, missing] = [reading?.contests ?? [], reading?.missing.count ?? 0];
  const used = contests.filter((contest) => contest.used);
  const uneven = missing > 0 || used.some(({ profile }) => profile?.tied);
  return (
    <Card title="The cup" name="settings">
      <NumberField
        label="Contests in a cup"
        value={options.size ?? DEFAULT_SIZE}
        least={2}
        most={reading ? Math.max(2, used.length) : MAX_CONTESTS}
        onChange={(size) => set({ size })}
      />
      {(missing > 0 || options.absent) && (
        <Select
          label="When a team is absent"
          value={options.absent ?? "skip"}
          choices={ABSENCES}
          onChange={(absent) => set({ absent })}
        />
      )}
      {(uneven || options.rankBy) && (
        <Select
          label="Rank cups by"
          value={options.rankBy ?? "share"}
          choices={ORDERS}
          onChange={(rankBy) => set({ rankBy })}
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
