// What a printed report needs in place of the controls: what went in, and how it was read.
import { DEFAULT_SEED, DEFAULT_SIZE } from "../base/options.ts";
import { plainNames } from "../base/short-names.ts";
import { byteSize, list } from "../base/words.ts";
import type { Reading } from "../import/inspect/reading.ts";
import { namesOf } from "../report/verdict.ts";
import type { Answer } from "../worker/answer.ts";
import { Card } from "./controls.tsx";
import { correctionsOf } from "./corrections.ts";
import { ABSENCES, AIMS, METHODS } from "./settings.tsx";
import type { Work } from "./work.ts";

const wordsFor = (choices: readonly (readonly [string, string])[], chosen?: string) =>
  (choices.find(([value]) => value === chosen) ?? choices[0])[1];

interface Props {
  work: Work;
  reading: Reading;
  answer?: Answer;
}

export function Paper({ work: { inputs, options }, reading, answer }: Props) {
  const { notes } = answer ?? reading;
  const barred = answer ? namesOf(answer.summary.contests, answer.summary.barred) : [];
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
    ["Read as higher is better", [contests(({ better }) => better === "higher")]],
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
    ["Definitions", [answer?.verdict.definitions ?? ""]],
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
