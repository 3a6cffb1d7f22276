// A seeded made-up season: its teams, its contests and how their results are spelt.
import { range } from "../../web/base/arrays.ts";

/** On both sides of each sample that guessing takes. */
const LARGE = [49, 51, 63, 65, 99, 101, 199, 201, 499, 513, 1025, 4200];
const AWKWARD = ["Total", "NA", "Max", "Min", "Average", "1729", "D", "Null", "Best", "Unit 4"];
const SYLLABLES =
  "ba cor del fen gar hul ist jo kam lor mun ner os pra qui rus sel tor ul vik".split(" ");
const TITLES = [
  (at) => `Round ${at + 1}`,
  (at) => `R${at + 1}`,
  (at) => `day${at + 1}`,
  (at) => String(2011 + at),
  (at) => "Oslo,Lima,Cape Town,Kyoto,Perth,Quito,San Juan,Graz,Pune".split(",")[at],
  (at) => "BoolQ,MMLU,Clevr-Count,Error Detection,GSM8K,ARC-c,Pets,Word Sorting,DTD".split(",")[at],
];

const clock = (seconds) =>
  `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(1).padStart(4, "0")}`;

/** How a strength from 0 to 1 becomes a result, higher better, and how that is written. */
const MEASURES = {
  places: { headings: ["Rank", "Place", "Pos", "Position", "Platz", "Место"] },
  decimals: {
    of: (x) => Math.round(2000 + 7000 * x),
    write: (v) => (v / 100).toFixed(2),
    headings: ["Score", "accuracy", "value", "F1"],
  },
  fractions: {
    of: (x) => Math.round(1000 * x),
    write: (v) => (v / 1000).toFixed(3),
    headings: ["Score", "acc", "Result"],
  },
  percents: {
    of: (x) => Math.round(300 + 600 * x),
    write: (v) => `${v / 10}%`,
    headings: ["Score", "Accuracy"],
  },
  small: {
    of: (x) => Math.round(10 * x),
    write: String,
    headings: ["Solved", "Points", "Total", "Wins"],
  },
  points: {
    of: (x) => Math.round(100 + 800 * x),
    write: String,
    headings: ["Points", "Pts", "Total", "Очки"],
  },
  times: {
    of: (x) => Math.round(3000 * x),
    write: (v) => clock(600 - v / 10),
    headings: ["Time", "Zeit", "Result"],
  },
};

export function chooser(random) {
  return {
    pick: (items) => items[random.below(items.length)],
    chance: (percent) => random.below(100) < percent,
    below: (count) => random.below(count),
    shuffle: (items) => random.shuffle([...items]),
  };
}

function namesOf(count, { pick, chance, below }) {
  const word = () =>
    range(2 + below(2))
      .map(() => pick(SYLLABLES))
      .join("")
      .replace(/^./, (first) => first.toUpperCase());
  const style = pick([
    word,
    word,
    () => `${word()} ${word()}`,
    (at) => `Team ${at + 1}`,
    () => `${word().toLowerCase()}-${1 + below(70)}b`,
  ]);
  const names = new Set();
  while (names.size < count) names.add(style(names.size));
  const all = [...names];
  for (const name of chance(40) ? new Set([pick(AWKWARD), pick(AWKWARD)]) : [])
    all[pick([0, count - 1, below(count)])] = name;
  return all;
}

/** `plain` seasons have places alone, without ties or marks, as lists of names need. */
export function season(choose, plain) {
  const { pick, chance, below } = choose;
  const count = chance(6) ? pick(LARGE) : 6 + below(30);
  const measure = plain ? "places" : pick(["places", "places", ...Object.keys(MEASURES)]);
  const { of = (x) => x, write, headings } = MEASURES[measure];
  const [luck, absent, failed] = [
    pick([0.3, 0.5, 0.7, 1]),
    pick([0, 0, 5, 15]),
    plain ? 0 : pick([0, 0, 6]),
  ];
  const tied = measure === "places" && !plain && chance(40);
  const [absence, failure] = [
    pick(["", "", "-", "DNS", "NA", "DNP", measure === "places" ? "0" : ""]),
    pick(["DNF", "Ret", "DSQ", "R"]),
  ];
  const unit = () => below(1e6) / 1e6;
  const skills = range(count).map(unit);
  const contests = range(3 + below(count > 300 ? 2 : 7))
    .map(pick(TITLES))
    .map((name) => {
      const drawn = skills.map((skill, team) => {
        if (team > 3 && chance(absent)) return undefined;
        const strength = (1 - luck) * skill + luck * unit();
        return team > 3 && chance(failed)
          ? -1
          : tied
            ? Math.round(3 * count * strength)
            : of(strength + (write ? 0 : team / 1e12));
      });
      const sorted = drawn.filter((value) => value !== undefined).sort((a, b) => b - a);
      const placeOf = new Map(sorted.map((value, at) => [value, at + 1]).reverse());
      const places = drawn.map((value) => placeOf.get(value) ?? 0);
      const cells = drawn.map((value, team) =>
        value === undefined
          ? absence
          : value < 0
            ? failure
            : (write?.(value) ?? String(places[team])),
      );
      return { name, places, cells, failed: drawn.map((value) => value < 0) };
    });
  return { teams: namesOf(count, choose), contests, measure, heading: pick(headings) };
}
