// What a printed report needs in place of the controls: what went in, and how it was read.
import type { Note } from "../base/errors.ts";
import { DEFAULT_SEED, DEFAULT_SIZE } from "../base/options.ts";
import { plainNames } from "../base/short-names.ts";
import { byteSize, list } from "../base/words.ts";
import type { Reading } from "../import/inspect/reading.ts";
import { Card } from "./controls.tsx";
import { correctionsOf } from "./corrections.ts";
import { ABSENCES, AIMS, METHODS } from "./settings.tsx";
import type { Work } from "./work.ts";

const wordsFor = (choices: readonly (readonly [string, string])[], chosen?: string) =>
  (choices.find(([value]) => value === chosen) ?? choices[0])[1];

export function Paper({
  work: { inputs, options },
  reading,
  notes,
  barred,
}: {
  work: Work;
  reading: Reading;
  notes: Note[];
  barred: string[];
}) {
  const names = plainNames(reading.contests.map(({ name }) => name));
  const contests = (test: (contest: Reading["contests"][number]) => boolean) =>
    list(
      names.filter((_, at) => test(reading.contests[at])),
      Infinity,
    );
  const rules = [
    options.budget !== undefined && `A budget of ${options.budget}`,
    options.eachGroup && "One from each group",
    options.mostPerGroup && `At most ${options.mostPerGroup} from a group`,
  ];
  const facts: [string, string[]][] = [
    ["Input", [inputs.map(({ name, bytes }) => `${name} (${byteSize(bytes.length)})`).join(", ")]],
    ["Contests in use", [contests(({ used }) => used)]],
    ["Higher is better in", [contests(({ better }) => better === "higher")]],
    ["Required", [contests(({ required }) => required)]],
    ["Barred", [contests(({ name }) => barred.includes(name))]],
    ["Left out", [contests(({ used }) => !used)]],
    ["Contests in a cup", [String(options.size ?? DEFAULT_SIZE)]],
    ["Looked for", [wordsFor(AIMS, options.rankBy)]],
    ["Rules", rules.filter((rule) => typeof rule === "string")],
    ["When a team is absent", [wordsFor(ABSENCES, options.absent)]],
    [
      "Method",
      options.method === "search"
        ? [`${wordsFor(METHODS, "search")}, seed ${options.seed ?? DEFAULT_SEED}`]
        : [],
    ],
    ["Corrections", correctionsOf(options).map(({ text }) => `${text}.`)],
    ["Notes", notes.filter(({ doubt }) => !doubt).map(({ text }) => text)],
  ];
  return (
    <Card title="Input and settings" name="paper on-paper">
      <dl>
        {facts
          .filter(([, lines]) => lines[0])
          .map(([term, lines]) => (
            <div key={term}>
              <dt>{term}</dt>
              {lines.map((line, at) => (
                <dd key={at}>{line}</dd>
              ))}
            </div>
          ))}
      </dl>
    </Card>
  );
}
