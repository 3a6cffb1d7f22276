// Cells that only the rest of their column can explain.
import { DOTTED_TIME, dottedTime, FORM } from "./cells.ts";

/** The part of a column's scale that guess/notation.ts decides. */
export interface Notations {
  /** 16/20 is 0.8. */
  fractions?: boolean;
  /** -8 is an eighth place. */
  discards?: boolean;
  /** In a project of format 1 or 2, whose statuses were marks only in a few spellings. */
  fewMarks?: boolean;
}

interface Run {
  values: Float64Array;
  forms: Uint16Array;
  text(index: number): string;
}

/** In 1 2 = 4, the = ties with the row above. In a chess player's 1 = 0 it does not. */
function readTies({ values, forms }: Run, signs: number[]): void {
  const places = values.filter(Number.isFinite);
  const rises = (place: number, at: number) =>
    at === 0 ? place >= 1 : place > places[at - 1] || (place === 1 && places[at - 1] > 1);
  if (!places.every(rises)) return;
  for (const at of signs)
    if (Number.isFinite(values[at - 1])) [values[at], forms[at]] = [values[at - 1], FORM.place];
}

/** 1.02.15 is a time beside other times, or among results of a minute or two. Else it is a date. */
function readDotted({ values, forms, text }: Run, dotted: number[]): void {
  const parts = (part: number) => new Set(dotted.map((at) => text(at).split(".")[part])).size;
  const isTime = (form: number) => (form & (FORM.time | FORM.point)) > 0;
  if (!forms.some(isTime) && (parts(0) > 2 || 2 * parts(2) <= dotted.length + 1)) return;
  const own = new Set(dotted);
  const longest = values.reduce(
    (most, value, at) => (!own.has(at) && value > most ? value : most),
    0,
  );
  for (const at of dotted) {
    const seconds = dottedTime(text(at))?.value ?? Number.NaN;
    // Beside 58:30 it counts hours, and beside 58.30 minutes.
    [values[at], forms[at]] = [longest > 8 * seconds ? hoursIn(text(at)) : seconds, FORM.time];
  }
}

const hoursIn = (time: string) => time.split(".").reduce((sum, part) => 60 * sum + Number(part), 0);

export const needsContext = (text: string) => text === "=" || DOTTED_TIME.test(text);

/** Mends, in place, the values and forms of the cells that need it. */
export function readInContext(run: Run, cells: number[]): void {
  const [signs, dotted] = [true, false].map((is) =>
    cells.filter((at) => (run.text(at) === "=") === is),
  );
  if (signs.length > 0) readTies(run, signs);
  if (dotted.length > 0) readDotted(run, dotted);
}
