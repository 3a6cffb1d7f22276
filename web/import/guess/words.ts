// What a heading or a label says. English, with the commonest words of a few other languages.
import { memo } from "../../base/arrays.ts";
import type { Better } from "../recipe/recipe.ts";
import type { Evidence } from "./evidence.ts";

const set = (words: string) => new Set(words.split(/\s+/));

const RANK = set(`rank ranks ranking rk place places placing placement position pos pl plc standing
  finish classement rang platz platzierung puesto posición posicion lugar miejsce место ранг позиция
  排名 名次 順位`);
/** "Category place" and "Start position" are not the result. */
const LESSER =
  set(`start starting grid prev previous last old seed qual qualifying category cat class
  group gender sex age division div ak region school best`);
const SOLVED = set(`solved problems tasks solves ac resueltos resolvidos gelöst résolus zadania
  задачи решено 题数 过题数 解题数 通过`);
const SCORE =
  set(`score scores points pts point rating elo accuracy acc top marks punkte puntos pontos
  punkty очки баллы балл счёт счет 得分 分数 ${[...SOLVED].join(" ")}`);
const PENALTY = set(`penalty penalties pen penalización penalidade pénalité strafzeit kara штраф
  罚时`);
const COST = set(`time times seconds secs milliseconds minutes duration runtime strokes zeit temps
  tiempo tempo czas время ${[...PENALTY].join(" ")}`);
/** Less is better wherever one of these stands in a heading. */
const LOSS = set("perplexity ppl wer cer rmse mae mse mape latency logloss nll fid");
/** These also stand in the names of tasks, as in "Error Detection". */
const ERROR = set("error errors err loss");
const MEAN = set("average avg mean median moyenne promedio média mittelwert durchschnitt среднее");
const TOTAL =
  set(`total totals tot sum overall aggregate combined cumulative nett gesamt summe somme suma
  итог итого сумма всего 总分 合计 σ ${[...MEAN].join(" ")}`);
const TEAM = set(`team teams name names player driver rider athlete skater runner swimmer
  cyclist sailor pilot crew competitor
  participant contestant entrant candidate student user username handle who person model system method
  algorithm item alternative entry club équipe equipe nom mannschaft equipo nombre команда участник имя
  фамилия название 队伍 队名 姓名`);
const CONTEST =
  set(`contest contests round rounds race races event events stage day track circuit gp
  prix competition tournament match game heat judge voter benchmark dataset task test subject
  discipline week session runde manche épreuve ronda etapa контест тур раунд этап день`);
const SEASON = set("season year saison jahr год сезон");
const AFFILIATION = set(`school university college institution affiliation organization organisation
  org country nation nationality nat noc club city verein pays школа вуз страна 学校`);
const STATUS = set("status statut state remark remarks comment comments note notes статус");
const IDENTIFIER = set("id sid no nr num number bib index idx row unnamed n° № номер");
const METADATA = set(`year season age born date size params parameters flops gflops macs dimensions
  dim tokens length price cost seed votes laps grid count zip phone version played likes downloads
  layers epochs vram context absences stderr std stdev ci resolution generation shots handicap py sailno jahrgang alter âge dossard startnr год возраст класс`);
const COUNTS = set(
  "count teams participants minimum maximum std stdev stddev dev deviation shots date weight datum дата",
);
const EXTREME = set("n min max best worst highest lowest sd");
const SUMMARY = new Set([
  ...TOTAL,
  ...RANK,
  ...set("score points pts punkte очки баллы grand wins podiums poles"),
]);
const ROW_WORDS = new Set([
  ...COUNTS,
  ...SUMMARY,
  ...SCORE,
  ...EXTREME,
  "all",
  "standard",
  "column",
  "possible",
]);
const MEASURES = [RANK, SCORE, COST, ERROR];

/** Headings are asked about many times each. */
let [known, asked] = [memo(), 0];

/** Lower-case words and numbers, without what stands in brackets. */
function wordsOf(heading: string): string[] {
  const split = (text: string) =>
    text
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .match(/[\p{L}№°]+|\d+/gu) ?? [];
  // Codeforces heads the number of problems solved with an equals sign.
  const short = heading === "=" ? "solved" : heading.slice(0, 200);
  if (++asked % 65_536 === 0) known = memo();
  return known(short, () => {
    const outside = split(short.replace(/\([^)]*\)|\[[^\]]*\]/g, " "));
    return outside.length > 0 ? outside : split(short);
  });
}

const lettersOf = (heading: string) => wordsOf(heading).filter((word) => !/^\d/.test(word));
const has = (heading: string, words: Set<string>) =>
  wordsOf(heading).some((word) => words.has(word));
const is = (heading: string, words: Set<string>) => {
  const own = wordsOf(heading);
  return own.length > 0 && own.every((word) => words.has(word));
};

/** The word that says what is measured: the last, as in "Lap time", or that of "Time in s". */
function measureOf(heading: string): string {
  const words = lettersOf(heading);
  const trailing =
    /^(in|of|s|ms|sec|min|text|order|day|round|rate|overall|top|test|val|dev|train|on|per|r|q|d|с|сек|мин)$/;
  const before = words.find(
    (word, at) => MEASURES.some((own) => own.has(word)) && trailing.test(words[at + 1]),
  );
  return before ?? words.at(-1) ?? "";
}

export const isRankHeading = (heading: string) => RANK.has(measureOf(heading));
/** A rank, if its values are places. */
export const mayBeRankHeading = (heading: string) => /^(#|№|overall|gesamt)$/i.test(heading);
export const isLesserHeading = (heading: string) => has(heading, LESSER);
export const isScoreHeading = (heading: string) =>
  SCORE.has(measureOf(heading)) || /^(result|value)s?$/i.test(heading);
export const isCostHeading = (heading: string) => COST.has(measureOf(heading));
export const isSolvedHeading = (heading: string) => SOLVED.has(measureOf(heading));
export const isPenaltyHeading = (heading: string) => PENALTY.has(measureOf(heading));
/** A tie-break in which more is better, as a rule. */
export const isMarginHeading = (heading: string) =>
  /^(gd|nrr|(goal|points?) diff(erence)?|tordifferenz|buchholz|bh|sonneborn berger|sb|tie ?break(er)?|tb)( 1)?$/.test(
    wordsOf(heading).join(" "),
  );
/** "Penalty" or "Total time", but not "Fastest lap time". */
export const isTieBreakHeading = (heading: string) =>
  isPenaltyHeading(heading) ||
  isMarginHeading(heading) ||
  (isCostHeading(heading) &&
    lettersOf(heading).every((word) => COST.has(word) || TOTAL.has(word) || word === "score"));
export const isTotalHeading = (heading: string) => has(heading, TOTAL);
export const isTimestampHeading = (heading: string) => /^time ?stamp$/i.test(heading);
export const isSeasonHeading = (heading: string) => is(heading, SEASON);
export const isAffiliationHeading = (heading: string) => has(heading, AFFILIATION);
export const isStatusHeading = (heading: string) =>
  STATUS.has(lettersOf(heading).at(-1) ?? "") || (isRankHeading(heading) && /text$/i.test(heading));
export const isIdHeading = (heading: string) =>
  heading === "#" || IDENTIFIER.has(lettersOf(heading).at(-1) ?? "");
/** Likes, stars, a size in bytes, or what a gradebook keeps beside its marks. */
const FACT_SIGN =
  /[❤⭐]|[([]([kmgt]i?b|bytes)(,.*)?[)\]]$|\bmax(imum)? (points|marks)$|\blateness\b|^last downloaded|[ _]bytes$|_[kmg]b$/iu;
export const isMetadataHeading = (heading: string) =>
  isIdHeading(heading) || FACT_SIGN.test(heading) || METADATA.has(lettersOf(heading).at(-1) ?? "");
export const isBareMetadata = (heading: string) =>
  isIdHeading(heading) ||
  is(heading, METADATA) ||
  /std(err|ev)?$/i.test(heading) ||
  FACT_SIGN.test(heading);

/** "Time" or "Points", with nothing to say of what. */
export const isBareMeasure = (heading: string) => MEASURES.some((words) => is(heading, words));

/** "Team", "Driver name" and "user_id", but not "Team 7" or "Model size". */
function names(heading: string, words: Set<string>): boolean {
  const own = wordsOf(heading);
  const last = own.at(-1) ?? "";
  const labelled = own.length > 1 && (last === "name" || IDENTIFIER.has(last));
  return own.length <= 3 && (labelled ? words.has(own[own.length - 2]) : words.has(last));
}

export const isContestHeading = (heading: string) => names(heading, CONTEST);
export const isTeamHeading = (heading: string) =>
  !isContestHeading(heading) &&
  heading.split("/").some((half) => names(half, TEAM) || /name$/i.test(half));

/** Exactly a word for teams, so that it cannot be a team's own name, as "Dream Team" can. */
export const isBareTeamHeading = (heading: string) => is(heading, TEAM);

/** A person's name in two columns. */
export const NAME_PARTS = [/^(first|given|fore)[ _]?name$/i, /^(last|family|sur)[ _]?name$/i];

/** "Round 3", "R3", "2024" or "Day 1: Graphs": one contest's name. */
export function isContestTitle(text: string): boolean {
  const [first, second] = wordsOf(text);
  return (
    /^(19|20)\d\d$/.test(text) ||
    ((CONTEST.has(first) || first === "r") && /^\d/.test(second ?? ""))
  );
}

/** "Race 2", and no more. */
export const isBareContestTitle = (text: string) =>
  /^\p{L}+ \d+:?$/u.test(text) && isContestTitle(text);

/** "Team 7". */
export const isTeamTitle = (text: string) => TEAM.has(wordsOf(text)[0]) && wordsOf(text).length > 1;

/** Total is not among these, since a team may be called that. */
export const isKnownHeading = (heading: string) =>
  [TEAM, RANK, SCORE, COST, CONTEST, IDENTIFIER].some((words) => is(heading, words));

/** The words, if any, by which a heading suggests a summary of other columns. */
export const summaryWords = (heading: string) =>
  wordsOf(heading).filter((word) => SUMMARY.has(word) && word !== "grand");

/** "Total" or "Average rank", with nothing to say of what. */
export const isBareSummary = (heading: string) => is(heading, SUMMARY) || /^net$/i.test(heading);

/** A gradebook's totals so far, of which it has several. */
export const isRunningTotal = (heading: string) =>
  /^(unposted \w+|current) (score|points|grade)$/i.test(heading);

/** What a row's label says that it holds, if it is not simply a name. */
export function kindOfLabel(label: string): "fact" | "mean" | "total" | "extreme" | undefined {
  if (is(label, EXTREME)) return "extreme";
  if (/^(out of|full marks|(possible )?(points|marks)( possible| available)?):?$/i.test(label))
    return "fact";
  if (is(label, ROW_WORDS) && (has(label, COUNTS) || has(label, EXTREME))) return "fact";
  return has(label, MEAN) ? "mean" : has(label, TOTAL) ? "total" : undefined;
}

/** A file or sheet that is about the data. */
export const isAboutName = (name: string) =>
  /^(read ?me|licen[cs]e|sources?|notes?|about|info|instructions|legend|changelog)$/i.test(name);

/** The heading without its measure: "day 1" for both "Day 1 rank" and "Day 1 points". */
export const subjectOf = (heading: string) =>
  wordsOf(heading)
    .filter((word) => ![RANK, SCORE, COST].some((words) => words.has(word)))
    .join(" ");

/** 100m, 110m H, 5 km, Marathon; but not 160M parameters. */
const DISTANCE = /^X?\d[\d.,]* ?(m|km|mi|miles?|yds?|metres|meters|м|км)(?![\p{L}\d])|^\d\d?K$/u;
const RACES =
  /^((half|semi)[ -]?)?marathon$|^(half|mile)$|^\d+0 ?(free|back|breast|fly|butterfly|im\b|medley)/i;

/** Which way a heading says is better, and how firmly. */
export function betterBy(heading: string): [Better, keyof Evidence] | undefined {
  if (/↓|⬇|lower is better/i.test(heading)) return ["lower", "stated"];
  if (/↑|⬆|higher is better/i.test(heading)) return ["higher", "stated"];
  const bracketed = /\((\p{L}+)\)$/u.exec(heading)?.[1].toLowerCase() ?? "";
  for (const word of [bracketed, measureOf(heading)]) {
    if (RANK.has(word)) return ["lower", "placeOrScoreWord"];
    if (SCORE.has(word)) return ["higher", "placeOrScoreWord"];
    if (COST.has(word) || ERROR.has(word)) return ["lower", "costWord"];
  }
  if (has(heading, LOSS)) return ["lower", "costWord"];
  if (DISTANCE.test(heading) || RACES.test(heading)) return ["lower", "distance"];
  return has(heading, ERROR) ? ["lower", "costHint"] : undefined;
}
