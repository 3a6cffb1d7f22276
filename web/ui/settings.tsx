// What kind of cup is wanted.
import { MAX_CONTESTS } from "../base/limits.ts";
import { DEFAULT_SEED, DEFAULT_SIZE, type Options, tidy, withChange } from "../base/options.ts";
import type { Reading } from "../import/reading.ts";
import { Card, NumberField, Select } from "./controls.tsx";
import { ContestPicker } from "./picker.tsx";
import type { Send } from "./work.ts";

/** The options with one contest in use or not. */
export function withUse(options: Options, name: string, used: boolean): Options {
  if (!used) return withChange(options, { skip: [name] });
  return withChange(options, options.only ? { only: [name] } : { use: [name] });
}

/** While long work has yet to give a reading, the size can still be changed. */
export function Settings({
  reading,
  options,
  send,
}: {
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
  const offered = contests.filter((contest) => contest.used || !contest.leftOut);
  const required = used.filter((contest) => contest.required).map(({ name }) => name);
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
      {reading && (
        <>
          <ContestPicker
            label="Must include"
            names={used.map(({ name }) => name)}
            picked={required}
            onChange={(name, on) =>
              set({
                require: on ? [...required, name] : required.filter((other) => other !== name),
              })
            }
          />
          <ContestPicker
            label="Leave out"
            names={offered.map(({ name }) => name)}
            picked={offered.filter((contest) => !contest.used).map(({ name }) => name)}
            onChange={(name, on) => send({ options: withUse(options, name, !on) })}
          />
        </>
      )}
      {(missing > 0 || options.absent) && (
        <Select
          label="When a team is absent"
          value={options.absent ?? "skip"}
          choices={[
            ["skip", "Skip its pairs there"],
            ["last", "It ties for last"],
            ["drop", "Drop it from every contest"],
          ]}
          onChange={(absent) => set({ absent })}
        />
      )}
      {(uneven || options.rankBy) && (
        <Select
          label="Rank cups by"
          value={options.rankBy ?? "share"}
          choices={[
            ["share", "Share of boring pairs"],
            ["count", "Count of boring pairs"],
          ]}
          onChange={(rankBy) => set({ rankBy })}
        />
      )}
      {options.method && (
        <Select
          label="Method"
          value={options.method}
          choices={[
            ["auto", "Ask before long work"],
            ["exhaustive", "Score every cup"],
            ["search", "Seeded search"],
          ]}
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
    </Card>
  );
}
