// Every guess is made here: the candidate with the most evidence wins. What was decided becomes a
// note, and a close rival that would change the scores makes it a doubt, with the rival as remedy.
import { groupBy } from "../../base/arrays.ts";
import type { Note } from "../../base/errors.ts";
import { type Options, withChange } from "../../base/options.ts";
import { list } from "../../base/words.ts";
import type { Table } from "../recipe/table.ts";
import { CLOSE, type Evidence, reasonFor, scoreOf } from "./evidence.ts";

export interface Candidate<T> {
  value: T;
  evidence: Evidence;
}

export interface Question<T> {
  /** What is decided about, as a note names it. */
  subjects: string[];
  /** It is noted only if one of these is in use. */
  tables?: readonly Table[];
  /** The answer in a project's recipe, which stands whatever the evidence. */
  saved?: T;
  /** The note, without its reason and full stop. */
  did(value: T, subjects: string): string;
  /** Whether it goes without saying, unless it is in doubt. */
  isPlain?(value: T): boolean;
  /** Set if the note needs no reason. */
  bare?: boolean;
  /** A rival's remedy. */
  label(rival: T, subjects: string, chosen: T): string;
  change(rival: T, chosen: T): Options;
  /** Candidates with one outcome give the same scores. One without cannot be read. */
  outcome?(value: T): unknown;
  /** Doubts that share this are one, with one remedy. */
  together?: unknown;
}

interface Decision {
  subjects: string[];
  tables?: readonly Table[];
  together?: unknown;
  text(subjects: string): string;
  remedies: { label(subjects: string): string; change: Options }[];
}

const MOST_REMEDIES = 2;
/** Outcomes take work, so only this many close rivals are looked at. */
const MOST_RIVALS = 8;

const because = (reason: string) => (/^(as|going) /.test(reason) ? `, ${reason}` : `: ${reason}`);

export class Decisions {
  readonly #made: Decision[] = [];
  readonly #remarks: { note: Note; table?: Table }[] = [];

  decide<T>(question: Question<T>, candidates: readonly Candidate<T>[]): T {
    const { saved, outcome = (value) => JSON.stringify(value) } = question;
    const ranked = candidates
      .map((candidate) => ({ ...candidate, score: scoreOf(candidate.evidence) }))
      .sort((a, b) => b.score - a.score);
    const kept =
      saved !== undefined &&
      ranked.find(({ value }) => JSON.stringify(value) === JSON.stringify(saved));
    if (kept === undefined) return saved as T;
    const chosen = kept || ranked[0];

    const close = ranked.filter((each) => each !== chosen && each.score > chosen.score - CLOSE);
    const seen = new Set(close.length > 0 ? [undefined, outcome(chosen.value)] : []);
    const rivals = close
      .slice(0, MOST_RIVALS)
      .filter(({ value }) => seen.size < seen.add(outcome(value)).size)
      .slice(0, MOST_REMEDIES);
    if (rivals.length === 0 && question.isPlain?.(chosen.value)) return chosen.value;

    const reason = question.bare ? undefined : reasonFor(chosen.evidence);
    const against =
      rivals[0] &&
      (reasonFor(rivals[0].evidence, chosen.evidence) ?? "another reading fits about as well");
    this.#made.push({
      ...question,
      text: (subjects) =>
        `${question.did(chosen.value, subjects)}${reason ? because(reason) : ""}.${against ? ` But ${against.replace(/^going by/, "the reverse has support in")}.` : ""}`,
      remedies: rivals.map(({ value }) => ({
        label: (subjects) => question.label(value, subjects, chosen.value),
        change: question.change(value, chosen.value),
      })),
    });
    return chosen.value;
  }

  /** Whether the evidence for something outweighs the usual case. */
  whether(question: Question<boolean>, evidence: Evidence): boolean {
    return this.decide({ isPlain: (yes) => !yes, ...question }, [
      { value: false, evidence: { usual: 1 } },
      { value: true, evidence },
    ]);
  }

  /** For what is no choice between readings. */
  remark(note: Note, table?: Table): void {
    this.#remarks.push({ note, table });
  }

  /** One decision about many things is one note. Doubts come first. */
  notes(inUse: (table: Table) => boolean): Note[] {
    const made = this.#made.filter(({ tables }) => tables?.some(inUse) ?? true);
    const alike = groupBy(made.entries(), ([at, { text, remedies, together }]) =>
      JSON.stringify([text("\0"), remedies.length > 0 && (together ?? [at])]),
    );
    const decided = [...alike.values()].map((group): Note => {
      const decisions = group.map(([, decision]) => decision);
      const all = [...new Set(decisions.flatMap((each) => each.subjects))];
      const subjects = list(all);
      const remedies = decisions[0].remedies.map(({ label }, at) => ({
        label: label(subjects),
        change: decisions.map((each) => each.remedies[at]?.change ?? {}).reduce(withChange),
      }));
      const one = decisions[0].text("\0");
      const text = (all.length > 1 ? one.replace(/(?<=\0: |\. But )it /g, "each ") : one).replace(
        "\0",
        () => subjects,
      );
      return remedies.length > 0 ? { text, doubt: true, remedies } : { text };
    });
    const remarks = this.#remarks
      .filter(({ table }) => !table || inUse(table))
      .map(({ note }) => note);
    const distinct = [
      ...new Map([...decided, ...remarks].map((note) => [note.text, note])).values(),
    ];
    return distinct.sort((a, b) => Number(b.doubt ?? 0) - Number(a.doubt ?? 0));
  }
}

/** A change that patches each of these tables. */
export const patching = (
  names: readonly string[],
  patch: NonNullable<Options["tables"]>[string],
): Options => ({
  tables: Object.fromEntries(names.map((name) => [name, patch])),
});
