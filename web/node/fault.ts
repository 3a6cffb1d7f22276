// A fault or a question as the command prints it, with the flags that would get past it.
import type { InputError, Question, Remedy } from "../base/errors.ts";
import { withChange } from "../base/options.ts";
import { cellAddress } from "../import/grid/grid.ts";
import { flagsFor } from "./flags.ts";
import { linesText } from "./terminal.ts";

/** A line for each remedy that flags can express. */
export function hints(remedies: readonly Remedy[] = []): string[] {
  return remedies.flatMap(({ label, change }) => {
    const flags = flagsFor(change);
    return flags ? [`  ${label}: ${flags}`] : [];
  });
}

function questionLines(questions: readonly Question[]): string[] {
  const likeliest = questions.map(({ choices, likeliest }) => choices[likeliest].change);
  return [
    ...questions.flatMap(({ text, values, choices }) => [
      "",
      values.length > 0 ? `${text} It starts: ${values.join(", ")}` : text,
      ...hints(choices),
    ]),
    "",
    `For the likeliest reading, add: ${flagsFor(likeliest.reduce(withChange, {}))}`,
    "Or add --guess, which takes that reading and lists what is open as doubts.",
  ];
}

function retyping({ message, details: { place, excerpt } }: InputError): Remedy[] {
  const { table = "", line, column } = place ?? {};
  if (line && column && !excerpt) {
    const cells = { [cellAddress(column, line)]: "TEXT" };
    return [{ label: "Correct the cell", change: { tables: { [table]: { cells } } } }];
  }
  if (!line || !message.startsWith(`${table}, line `)) return [];
  const lines = { [line]: "TEXT" };
  return [{ label: "Correct the line", change: { tables: { [table]: { lines } } } }];
}

export function faultText(fault: InputError): string {
  const { message, details } = fault;
  const { questions, remedies = [] } = details;
  if (!questions)
    return linesText([`supercup: ${message}`, ...hints([...retyping(fault), ...remedies])]);
  // The message ends with the questions, which follow here with their choices.
  const [opening] = message.split(` ${questions[0].text}`);
  return linesText([`supercup: ${opening}`, ...questionLines(questions)]);
}
