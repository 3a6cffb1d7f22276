// The contests' groups and costs, and the rules that use them.
import { range } from "../base/arrays.ts";
import { DEFAULT_SIZE, type Options } from "../base/options.ts";
import { plural, quote } from "../base/words.ts";
import type { ContestReading } from "../import/inspect/reading.ts";
import { ContestList } from "./contests.tsx";
import { Fold, Link } from "./controls.tsx";
import { Checkbox, Select, TextField } from "./fields.tsx";

interface Props {
  /** Those in use. */
  contests: ContestReading[];
  options: Options;
  set(change: Options): void;
}

const NONE = { about: undefined, budget: undefined, eachGroup: undefined, mostPerGroup: undefined };

const groupsOf = ({ about = [] }: Options) => new Set(about.flatMap(({ group }) => group || []));

function Fields({ contests, options, set }: Props) {
  const { about = [], budget, eachGroup, mostPerGroup } = options;
  const groups = groupsOf(options);
  const { size = DEFAULT_SIZE } = options;
  const limits = range(Math.max(mostPerGroup ?? 0, size - 1)).map((at) => `${at + 1}`);
  const names = contests.map(({ name }) => name);
  const rows = contests.map(({ name, called }) =>
    about.find(({ contest }) => contest === name || contest === called),
  );
  const field = (at: number, key: "group" | "cost") => {
    const [contest, own] = [names[at], rows[at]];
    const onChange = (text?: string) => {
      const typed = { ...own, contest, [key]: text, row: `Beside ${quote(contest)}` };
      const listed = rows.with(at, typed).map((row, each) => ({ ...row, contest: names[each] }));
      const all = [...about.filter((row) => !rows.includes(row)), ...listed];
      set({ about: all.filter(({ group, cost }) => (group ?? cost) !== undefined) });
    };
    return (
      <TextField
        label={`The ${key} of ${contest}`}
        hint={key}
        list={key === "group" ? "groups" : undefined}
        value={own?.[key]?.toString()}
        onChange={onChange}
      />
    );
  };
  return (
    <>
      <div class="fields">
        <TextField
          label="Budget"
          value={budget?.toString()}
          onChange={(text) => set({ budget: text })}
        />
        <Select
          label="Most from a group"
          value={`${mostPerGroup ?? "any"}`}
          choices={[["any", "Any number"], ...limits.map((most) => [most, most] as const)]}
          onChange={(most) => set({ mostPerGroup: Number(most) || undefined })}
        />
      </div>
      <Checkbox
        label="One from each group"
        value={eachGroup}
        onChange={(on) => set({ eachGroup: on })}
      />
      <ContestList label="Groups and costs" names={names}>
        {(at) => (
          <>
            {field(at, "group")}
            {field(at, "cost")}
          </>
        )}
      </ContestList>
      <datalist id="groups">
        {[...groups].map((group) => (
          <option key={group} value={group} />
        ))}
      </datalist>
      <p class="facts">
        Or drop a table with the columns contest, group and cost.{" "}
        {about.length > 0 && <Link onClick={() => set(NONE)}>Remove them all</Link>}
      </p>
    </>
  );
}

export function Groups(props: Props) {
  const { options } = props;
  const { size } = groupsOf(options);
  const gist = [
    size > 0 && plural(size, "group"),
    options.budget !== undefined && `budget ${options.budget}`,
  ].filter(Boolean);
  return (
    <Fold
      name="group-list"
      summary={`Groups and costs${gist.length > 0 ? `: ${gist.join(", ")}` : ""}`}
      needed={options.about !== undefined}
    >
      {() => <Fields {...props} />}
    </Fold>
  );
}
