// Rules for all tables: which rows are read, what a word among the results means, and repeats.
import { useState } from "preact/hooks";
import { tidy } from "../../base/options.ts";
import { Button } from "../controls.tsx";
import { Select, Typed } from "../fields.tsx";
import { useReply } from "../hooks.ts";
import type { ReadingProps } from "../reading.tsx";
import { FETCHED, PickList } from "./pick-list.tsx";

/** `suggested` is a column that a remedy would filter by. */
export function RowFilter({
  options,
  send,
  serial,
  suggested = "",
}: ReadingProps & { suggested?: string }) {
  const [chosen, choose] = useState(Object.keys(options.where ?? {})[0] ?? suggested);
  const [query, setQuery] = useState("");
  const { columns = [], values } =
    useReply(serial, "filters", [chosen, query, FETCHED]).value ?? {};
  const pick = (picked: string[]) => {
    const others = Object.entries(options.where ?? {}).filter(([column]) => column !== chosen);
    const where = Object.fromEntries(picked.length > 0 ? [...others, [chosen, picked]] : others);
    send({ options: tidy({ ...options, where }) });
  };
  return (
    <>
      <Select
        label="Read only the rows with certain values of"
        value={chosen}
        choices={[["", "Choose a column…"], ...columns.map((column) => [column, column] as const)]}
        onChange={(column) => {
          choose(column);
          setQuery("");
        }}
      />
      {chosen && (
        <PickList
          label="Find a value"
          query={query}
          onQuery={setQuery}
          found={values}
          picked={new Map(Object.entries(options.where ?? {})).get(chosen) ?? []}
          onPick={pick}
        />
      )}
    </>
  );
}

export function Marks({ options, send }: ReadingProps) {
  const [word, setWord] = useState("");
  const mark = (meaning: "absent" | "last") => () => {
    send({ remedy: { marks: { [word.trim()]: meaning } } });
    setWord("");
  };
  return (
    <>
      <div class="fields bottom">
        <Typed label="A word or number among the results" value={word} onChange={setWord} />
        <div class="buttons">
          <Button off={!word.trim()} onClick={mark("absent")}>
            Means absent
          </Button>
          <Button off={!word.trim()} onClick={mark("last")}>
            Ties for last
          </Button>
        </div>
      </div>
      <Select
        label="A team listed twice in one contest"
        value={options.repeats ?? "error"}
        choices={[
          ["error", "Is a mistake"],
          ["best", "Counts with its best result"],
          ["first", "Counts with its first result"],
        ]}
        onChange={(chosen) =>
          send({ options: tidy({ ...options, repeats: chosen === "error" ? undefined : chosen }) })
        }
      />
    </>
  );
}
