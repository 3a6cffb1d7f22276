// Results to take away: the scores, a printed page, a project file and a link.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { InputError, messageOf } from "../base/errors.ts";
import { percent } from "../base/words.ts";
import { PROJECT_SUFFIX, writeProject } from "../report/project.ts";
import { isProblem } from "../report/verdict.ts";
import type { useAnalysis } from "./analysis.ts";
import { ask, save } from "./client.ts";
import { Button, Card, Fold } from "./controls.tsx";
import { copy } from "./download.ts";
import { attempt, saved } from "./notice.tsx";
import { type Notice, type Send, titleOf, type Work } from "./work.ts";

interface Props {
  work: Work;
  analysis: ReturnType<typeof useAnalysis>;
  /** Whether the screen lists only some of the cups. */
  filtered: boolean;
  send: Send;
}

async function scores(format: "csv" | "json", { work, analysis, filtered }: Props) {
  if (!analysis.value?.answer) return { text: "There are no scores to save yet." };
  const file = await ask("scoresFile", [format, work.options.resample]);
  const all = filtered ? "It holds all the cups, whatever the filter on the screen." : "";
  return saved(`${titleOf(work)} scores.${format}`, file, all);
}

const WAYS = {
  csv: (props) => scores("csv", props),
  json: (props) => scores("json", props),
  async project({ work, analysis, send }) {
    // Without a worker nothing can be read, and what cannot be read is kept whole.
    const text = analysis.error ? writeProject(work) : await save(work, "projectText");
    send({ saved: work });
    const whole = analysis.value?.answer ? "" : "With no answer yet, it may hold every file whole.";
    return saved(titleOf(work) + PROJECT_SUFFIX, text, whole);
  },
  async link({ work }) {
    const fragment = await save(work, "linkTo").catch((error) => {
      throw new InputError(`${messageOf(error)} Save a project file instead.`);
    });
    const link = `${location.href.split("#")[0]}#${fragment}`;
    const local =
      location.protocol === "file:"
        ? " It points to this computer, so others must paste it into their own copy of the page."
        : "";
    const text = `Link copied. It holds the standings and the cup’s settings, where no server sees them.${local}`;
    return (await copy(link)) ? { text } : { text: "Copy this link:", link };
  },
  async tests({ send }) {
    const { name, bytes } = await ask("tests", [], {
      onProgress: ({ stage, done }) => send({ notice: { text: `${stage}: ${percent(done, 0)}` } }),
    });
    return saved(name, bytes, "Its tests break wrong solutions, and each has every right answer.");
  },
} satisfies Record<string, (props: Props) => Promise<Notice>>;

/** Work can be saved whether or not it has an answer yet. */
export function TakeAway(props: Props) {
  const { analysis, send } = props;
  const answer = analysis.value?.answer;
  // A press that comes while the work is being read or scored waits for that.
  const [way, choose] = useState<keyof typeof WAYS>();
  const isDue = way === "csv" || way === "json" ? !analysis.busy : analysis.read;
  useLayoutEffect(() => {
    if (!way || !isDue) return;
    attempt(send, async () => send({ notice: await WAYS[way](props) })).then(() =>
      choose((now) => (now === way ? undefined : now)),
    );
  }, [way, isDue]);
  const button = (own: typeof way, label: string, off?: boolean) => (
    <Button off={off} onClick={() => choose(own)}>
      {own === way ? "Working…" : label}
    </Button>
  );
  // Solvers of the problem have a use for tests, and little for the rest. A slip changes nothing.
  const wasForJudge = useRef(false);
  const forJudge = answer ? isProblem(answer.summary.contests) : wasForJudge.current;
  wasForJudge.current = forJudge;
  const content = () => (
    <div class="buttons">
      {button("csv", "Scores as CSV", !answer)}
      {button("json", "Scores as JSON", !answer)}
      {button("project", "Save project")}
      {button("link", "Copy link")}
      <Button onClick={() => print()}>Print</Button>
      {forJudge && button("tests", "Tests as a zip")}
    </div>
  );
  return (
    <Card title="Take away" name="take-away">
      {forJudge ? <Fold summary="Tests, scores, a project or a link">{content}</Fold> : content()}
    </Card>
  );
}
