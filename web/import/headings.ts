// What a heading says about its column. English, with the commonest words of a few other languages.
import type { Better } from "./model.ts";

const set = (words: string) => new Set(words.split(/\s+/));

const RANK = set(`rank ranks ranking rk place places placing placement position pos pl plc standing
  finish classement rang platz platzierung puesto posición posicion lugar miejsce место ранг позиция
  排名 名次 順位`);
const SCORE = set(`score scores points pts point solved rating elo accuracy acc marks punkte puntos
  pontos punkty очки баллы балл счёт счет задачи 得分 分数`);
const COST = set(`time times seconds secs minutes duration runtime penalty penalties
  strokes zeit temps tiempo время штраф 罚时`);
const TOTAL =
  set(`total totals tot sum overall average avg mean median aggregate combined cumulative
  gesamt summe moyenne somme promedio suma итог итого сумма всего среднее 总分 合计 σ`);
const TEAM =
  set(`team teams name names player driver rider athlete skater runner competitor participant
  contestant entrant candidate student user username handle who model system method algorithm item
  alternative entry club équipe equipe nom mannschaft equipo nombre команда участник имя фамилия
  название 队伍 队名 姓名`);
const CONTEST =
  set(`contest contests round rounds race races event events stage day track circuit gp
  prix competition tournament match game heat judge voter benchmark dataset task test subject
  discipline week session runde manche épreuve ronda etapa контест тур раунд этап день`);
const SEASON = set("season year saison jahr год сезон");
const IDENTIFIER = set("id no nr num number bib index idx row unnamed n° № номер");
const METADATA =
  set(`year season age born date size params parameters flops gflops macs dimensions dim
  tokens length price cost seed votes laps grid count zip phone version played likes downloads stderr std stdev
  ci jahrgang alter âge dossard startnr год возраст класс`);
const COUNTS = set("count teams participants minimum maximum std stdev date weight datum дата");
const ALSO_NAMES = set("n min max best worst sd");
/** Wherever one of these stands in a heading, less is better. */
const LOSS = set("error errors loss perplexity ppl wer cer rmse mae mse latency");

/** Lower-case words and numbers, without what stands in brackets. */
function wordsOf(heading: string): string[] {
  const split = (text: string) =>
    text
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .match(/[\p{L}№°]+|\d+/gu) ?? [];
  const short = heading.slice(0, 200);
  const outside = split(short.replace(/\([^)]*\)|\[[^\]]*\]/g, " "));
  return outside.length > 0 ? outside : split(short);
}

const lettersOf = (heading: string) => wordsOf(heading).filter((word) => !/^\d/.test(word));
const has = (heading: string, words: Set<string>) =>
  wordsOf(heading).some((word) => words.has(word));
const is = (heading: string, words: Set<string>) => {
  const own = wordsOf(heading);
  return own.length > 0 && own.every((word) => words.has(word));
};

/** The word that says what is measured: the last, as in "Lap time", or the first of "Time in s". */
function measureOf(heading: string): string {
  const words = lettersOf(heading);
  const trailing = /^(in|of|s|ms|sec|min|text|order|day|round|r|q|d|с|сек|мин)$/;
  return (words.length > 1 && trailing.test(words[1]) ? words[0] : words.at(-1)) ?? "";
}

export const isRankHeading = (heading: string) => RANK.has(measureOf(heading));
export const isScoreHeading = (heading: string) => SCORE.has(measureOf(heading));
export const isTotalHeading = (heading: string) => has(heading, TOTAL);
export const isSeasonHeading = (heading: string) => is(heading, SEASON);
export const isIdHeading = (heading: string) =>
  heading === "#" || IDENTIFIER.has(lettersOf(heading).at(-1) ?? "");
export const isMetadataHeading = (heading: string) =>
  isIdHeading(heading) || METADATA.has(lettersOf(heading).at(-1) ?? "");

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

/** "Round 3" or "Day 1: Graphs": one contest's name. */
export function isContestTitle(text: string): boolean {
  const [first, second] = wordsOf(text);
  return CONTEST.has(first) && /^\d/.test(second ?? "");
}

export function isKnownHeading(heading: string): boolean {
  return (
    isBareTeamHeading(heading) ||
    [RANK, SCORE, COST, TOTAL, CONTEST, IDENTIFIER].some((words) => is(heading, words))
  );
}

const SUMMARY = new Set([
  ...TOTAL,
  ...RANK,
  "score",
  "points",
  "pts",
  "punkte",
  "очки",
  "баллы",
  "grand",
]);

/** The words, if any, by which a heading suggests a summary of other columns. */
export function summaryWords(heading: string): string[] {
  return wordsOf(heading).filter((word) => SUMMARY.has(word) && word !== "grand");
}

/** "Total" or "Average rank", with nothing to say of what. */
export const isBareSummary = (heading: string) => is(heading, SUMMARY);

const ROW_FACTS = new Set([...TOTAL, ...COUNTS]);
const ROW_WORDS = new Set([
  ...ROW_FACTS,
  ...SUMMARY,
  ...SCORE,
  ...ALSO_NAMES,
  "all",
  "column",
  "possible",
]);

/** The label of a row that is about the contests, such as "Total", "Date" or "Max points". */
export function isFactLabel(text: string): boolean {
  return (
    is(text, ROW_WORDS) &&
    (has(text, ROW_FACTS) || (has(text, ALSO_NAMES) && !is(text, ALSO_NAMES)))
  );
}

/** "Max" is such a label beside another, and otherwise a name. */
export const mayBeFactLabel = (text: string) => isFactLabel(text) || is(text, ALSO_NAMES);

/** The heading without its measure: "day 1" for both "Day 1 rank" and "Day 1 points". */
export function subjectOf(heading: string): string {
  return wordsOf(heading)
    .filter((word) => !RANK.has(word) && !SCORE.has(word) && !COST.has(word))
    .join(" ");
}

export function betterBy(heading: string): Better | undefined {
  if (/↓|⬇|lower is better/i.test(heading)) return "lower";
  if (/↑|⬆|higher is better/i.test(heading)) return "higher";
  const bracketed = /\((\p{L}+)\)$/u.exec(heading)?.[1].toLowerCase() ?? "";
  for (const word of [bracketed, measureOf(heading)]) {
    if (RANK.has(word) || COST.has(word)) return "lower";
    if (SCORE.has(word)) return "higher";
  }
  return has(heading, LOSS) ? "lower" : undefined;
}
