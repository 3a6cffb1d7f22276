// What is to be said of the scoring: how far it is proved, and what was filled, barred or suspect.
import type { Note } from "../base/errors.ts";
import { DEFAULT_SEED } from "../base/options.ts";
import { plainNames } from "../base/short-names.ts";
import { figure, list, percent, plural, quote } from "../base/words.ts";
import type { Analysis } from "./analysis.ts";
import { filledText } from "./verdict.ts";

function methodNotes({ table, offer, method, stopped, toProve, options }: Analysis): Note[] {
  const all = `${offer.exact ? "" : "about "}${plural(offer.count, "cup")}`;
  const listed = figure(table.length);
  if (!table.proved) {
    const how =
      method === "search" && !stopped
        ? `a search (seed ${options.seed ?? DEFAULT_SEED}) among ${all} gave the ${listed} listed`
        : `the work on ${all} was stopped, with the ${listed} listed found`;
    const text = `Best found, not proved: ${how}. Their scores are exact, but a better cup may exist.`;
    return [{ text, remedies: toProve }];
  }
  if (table.length === offer.count) return [];
  if (table.boredom(0) === 0 && !table.allEquals)
    return [{ text: "No cup can beat one without a boring pair, so the work stopped there." }];
  const done = method === "prove" ? "scored or ruled out" : "scored";
  return [{ text: `All ${all} were ${done}; only the best ${listed} are kept.` }];
}

function scoreNotes({ table, rankBy, filled, seen }: Analysis): Note[] {
  const notes: Note[] = [];
  if (filled > 0) {
    notes.push({
      text: `${filledText(filled)}.`,
      remedies: [{ label: "Count only the pairs seen", change: { absent: "skip" } }],
    });
  }
  if (rankBy === "fidelity" && 2 * seen.pairs < table.pairs(0)) {
    notes.push({
      text: `The best cup’s fidelity rests on few teams: only ${figure(seen.pairs)} of its ${plural(table.pairs(0), "pair")} were seen.`,
      doubt: true,
      remedies: [{ label: "Prefer cups seen on more teams", change: { absent: "skip" } }],
    });
  }
  if (table.pairs(0) === 0 && rankBy === "count") {
    notes.push({
      text: "The winner has no pair of teams to compare: ranking by count rewards ties and absences.",
      doubt: true,
      remedies: [{ label: "Rank by share", change: { rankBy: "share" } }],
    });
  }
  return notes;
}

const quoted = (contests: readonly string[], some: readonly number[]) =>
  list(some.map((contest) => quote(plainNames(contests)[contest])));

function groupNotes({
  offer: { groups = [], eachGroup, mostPerGroup },
  contests,
}: Analysis): Note[] {
  const loose = groups.flatMap((group, contest) => (group ? [] : contest));
  if (loose.length === 0 || !(eachGroup || mostPerGroup)) return [];
  const [have, them] = loose.length > 1 ? ["have", "them"] : ["has", "it"];
  return [
    { text: `${quoted(contests, loose)} ${have} no group, so no rule for groups binds ${them}.` },
  ];
}

function tieNotes({ saturated, unwanted, offer, contests, table, insisted }: Analysis): Note[] {
  return saturated.map(({ contest, tied, typical }) => {
    const [name, shown] = [contests[contest], quoted(contests, [contest])];
    const flaw = `${shown} ties ${percent(tied, 0)} of its pairs of teams, against ${percent(typical, 0)} in a typical other contest`;
    if (unwanted.includes(contest) && offer.barred?.includes(contest)) {
      const remedies = [{ label: `Allow ${shown} in a cup`, change: { use: [name] } }];
      return { text: `${flaw}, so it is barred from the cups.`, remedies };
    }
    if (unwanted.includes(contest))
      return { text: `${flaw}. It is not barred, since there would be no cup.` };
    if (insisted.includes(contest) || !table.members(0).includes(contest))
      return { text: `${flaw}.` };
    return {
      text: `${flaw}. It tells few teams apart, and the best cup leans on it.`,
      doubt: true,
      remedies: [{ label: `Keep ${shown} out of the cup`, change: { bar: [name] } }],
    };
  });
}

function noiseNotes({ noisy, contests, offer, table, rankBy, withoutNoise }: Analysis): Note[] {
  if (noisy.length === 0) return [];
  const [it, they, follows] =
    noisy.length > 1 ? ["them", "They", "they follow"] : ["it", "It", "it follows"];
  const flaw = `${quoted(contests, noisy)} cannot be told from noise: ${follows} the other contests no more than chance would, while those agree among themselves.`;
  const free = noisy.filter((contest) => !offer.required.includes(contest));
  const names = free.map((contest) => contests[contest]);
  const leansOn = withoutNoise && free.filter((contest) => table.members(0).includes(contest));
  if (rankBy === "fidelity") {
    const canSpare = names.length > 0 && contests.length - names.length >= offer.size;
    const remedies = canSpare ? [{ label: `Leave ${it} out`, change: { skip: names } }] : [];
    const text = `${flaw} Noise is part of what the cup is matched against, even if no cup holds it.`;
    return [{ text, doubt: canSpare, remedies }];
  }
  if (!leansOn) return [{ text: flaw }];
  const text = `${flaw} ${they} may measure something else, or nothing, and the best cup leans on ${noisy.length > 1 ? quoted(contests, leansOn) : "it"}.`;
  return [
    {
      text,
      doubt: true,
      remedies: [{ label: `Keep ${it} out of the cup`, change: { bar: names } }],
    },
  ];
}

export const answerNotes = (analysis: Analysis): Note[] =>
  [methodNotes, scoreNotes, groupNotes, tieNotes, noiseNotes].flatMap((notes) => notes(analysis));
