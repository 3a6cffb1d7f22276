// The contests' groups and costs, and the rules that use them.
import { range } from "../base/arrays.ts";
import { type About, DEFAULT_SIZE, type Options } from "../base/options.ts";
import { plural } from "../base/words.ts";
import { ContestList } from "./contests.tsx";
import { Fold, Link } from "./controls.tsx";
import { Checkbox, Select, TextField } from "./fields.tsx";

interface Props {
  contests: string[];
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
  const field = (contest: string, key: "group" | "cost") => {
    const own = about.find((row) => row.contest.toLowerCase() === contest.toLowerCase());
    const onChange = (text?: string) => {
      const row: About = { ...own, contest, [key]: text, row: undefined };
      const rows = [...about.filter((each) => each !== own), row];
      set({ about: rows.filter(({ group, cost }) => (group ?? cost) !== undefined) });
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
      <ContestList label="Groups and costs" names={contests}>
        {(at) => (
          <>
            {field(contests[at], "group")}
            {field(contests[at], "cost")}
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
      startOpen={options.about !== undefined}
    >
      {() => <Fields {...props} />}
    </Fold>
  );
}
