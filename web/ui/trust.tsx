// Would another field of teams change the answer?
import { useState } from "preact/hooks";
import { DEFAULT_SEED } from "../base/options.ts";
import { duration, figure, percent, plural } from "../base/words.ts";
import { confidenceSentence, cupName } from "../report/verdict.ts";
import { Awaiting, Bar, Button, Card, DataTable, Working } from "./controls.tsx";
import { NumberField } from "./fields.tsx";
import { useReply } from "./hooks.ts";
import type { View } from "./view-state.ts";

const ROUNDS = 500;

export function Trust({ summary, short, serial, options, set }: View) {
  const { resample: rounds } = options;
  const seed = options.resampleSeed ?? options.seed ?? DEFAULT_SEED;
  /** The number of rounds that the user has agreed to wait for. */
  const [agreed, agree] = useState<number>();
  const cost = useReply(serial, "resampleCost", rounds ? [rounds] : undefined);
  const long = !cost.busy && cost.value?.long && agreed !== rounds ? cost.value : undefined;
  const task = useReply(
    serial,
    "resample",
    rounds && !cost.busy && !long ? [rounds, seed] : undefined,
  );
  const cancel = () => {
    agree(undefined);
    set({ resample: undefined, resampleSeed: undefined });
  };
  if (!rounds) {
    return (
      <Card title="How sure is it?" name="trust unasked">
        <p class="meaning">A narrow win may not survive another field of teams.</p>
        <Button onClick={() => set({ resample: ROUNDS, resampleSeed: seed })}>
          Resample the teams
        </Button>
      </Card>
    );
  }
  return (
    <Card title="How sure is it?" name="trust">
      <div class="fields">
        <NumberField
          label="Rounds"
          value={rounds}
          least={1}
          most={100_000}
          onChange={(resample) => set({ resample })}
        />
        <NumberField
          label="Seed"
          value={seed}
          least={0}
          most={2 ** 32 - 1}
          onChange={(chosen) => set({ resampleSeed: chosen })}
        />
      </div>
      {long ? (
        <div class="buttons">
          <p id="confidence" role="status">
            {plural(rounds, "round")} would take about {duration(long.seconds)}.
          </p>
          <Button onClick={() => agree(rounds)}>Resample anyway</Button>
          <Button onClick={cancel}>Do not resample</Button>
        </div>
      ) : serial !== undefined && (task.busy || cost.busy) ? (
        <Working progress={task.progress}>
          <Button onClick={cancel}>Cancel</Button>
        </Working>
      ) : (
        <Awaiting task={task}>
          {(resampling) => (
            <>
              <p id="confidence" role="status">
                <b>{confidenceSentence(resampling, summary)}</b>
              </p>
              {resampling.contested && (
                <DataTable
                  label="Wins in resampling"
                  head={["Cup", "Rank", "Rounds won"]}
                  rows={resampling.cups.map(({ contests, rank, wins }) => [
                    cupName(short, contests),
                    figure(rank),
                    <Bar key={rank} part={wins} text={percent(wins)} />,
                  ])}
                />
              )}
              <p class="caption">{resampling.method}</p>
            </>
          )}
        </Awaiting>
      )}
    </Card>
  );
}
