// Results to take away: the scores, a printed page, a project file and a link.
import { useState } from "preact/hooks";
import { messageOf } from "../base/errors.ts";
import { percent } from "../base/words.ts";
import { PROJECT_SUFFIX, writeLink, writeProject } from "../report/project.ts";
import { ask } from "./client.ts";
import { Button, Card } from "./controls.tsx";
import { copy, download } from "./download.ts";
import type { Work } from "./work.ts";

interface Said {
  text: string;
  /** The link, to copy by hand. */
  link?: string;
  offerFile?: boolean;
}

/** Work can be saved whether or not it has an answer yet. */
export function TakeAway({
  work,
  recipe,
  answered,
  forJudge,
}: {
  work: Work;
  recipe?: object;
  answered: boolean;
  /** The input is of the contest problem, whose solvers have a use for tests. */
  forJudge: boolean;
}) {
  const project = { inputs: work.inputs, options: { ...work.options, ...(recipe && { recipe }) } };
  const [last, setLast] = useState<{ work: Work; said?: Said }>();
  const said = last?.work === work ? last.said : undefined;
  const say = (next?: Said) => setLast({ work, said: next });
  const attempt = (step: () => Promise<Said | undefined>, offerFile?: boolean) => async () => {
    say({ text: "Working…" });
    say(await step().catch((error) => ({ text: messageOf(error), offerFile })));
  };
  const scores = (format: "csv" | "json") =>
    attempt(
      async () =>
        void download(
          `supercup-scores.${format}`,
          await ask("scoresFile", [format, work.options.resample]),
        ),
    );
  const save = attempt(
    async () => void download(`rankings${PROJECT_SUFFIX}`, writeProject(project)),
  );
  const [packing, setPacking] = useState(false);
  const tests = attempt(async () => {
    setPacking(true);
    const { name, bytes } = await ask("tests", [], {
      onProgress: ({ stage, done }) => say({ text: `${stage}: ${percent(done, 0)}` }),
    }).finally(() => setPacking(false));
    download(name, bytes);
    return {
      text: "The zip holds tests that break wrong solutions, each with every right answer.",
    };
  });
  const link = attempt(async () => {
    const address = `${location.href.split("#")[0]}#${await writeLink(project)}`;
    const local =
      location.protocol === "file:"
        ? " It points to this computer, so others must paste it into their own copy of the page."
        : "";
    return (await copy(address))
      ? { text: `Link copied. Your data is in its fragment, which no server sees.${local}` }
      : { text: "Copy this link:", link: address };
  }, true);
  return (
    <Card title="Take away" name="take-away">
      <div class="buttons">
        <Button off={!answered} onClick={scores("csv")}>
          Scores as CSV
        </Button>
        <Button off={!answered} onClick={scores("json")}>
          Scores as JSON
        </Button>
        <button type="button" onClick={save}>
          Save project
        </button>
        <button type="button" onClick={link}>
          Copy link
        </button>
        <button type="button" onClick={() => print()}>
          Print
        </button>
        {forJudge && (
          <Button off={packing} onClick={tests}>
            Tests as a zip
          </Button>
        )}
      </div>
      <p id="taken" role="status">
        {said && `${said.text} `}
        {said?.offerFile && (
          <button type="button" class="link" onClick={save}>
            Save a project file instead
          </button>
        )}
      </p>
      {said?.link && (
        <input
          type="text"
          readOnly
          aria-label="Link"
          value={said.link}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </Card>
  );
}
