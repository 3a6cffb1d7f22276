// Seeded made-up leaderboards, on which the doubts about contests are measured.
import { range } from "../../web/base/arrays.ts";
import { seeded } from "../../web/base/random.ts";

/**
 * Each team has a skill, and a second one that about a third of the contests also test. A contest's
 * scores correlate with the first by a figure drawn from `links`. Half the tables have scores
 * rounded enough to tie, and half have absences. `extra` adds a last contest: "noise" has no link,
 * and "ceiling" gives the upper 85% of the teams one of three scores.
 */
export function leaderboard({ teams, links: [least, most], extra, seed }) {
  const random = seeded(seed, teams);
  const uniform = () => (random.below(2 ** 30) + 0.5) / 2 ** 30;
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const skills = range(teams).map(() => [normal(), normal()]);
  const [rounded, absent] = [random.below(2), random.below(2) * 0.1];
  const contest = (link) => {
    const second = link && random.below(3) === 0 ? 0.6 : 0;
    const steps = rounded ? 2 + random.below(20) : 1e9;
    return skills.map(([main, other]) => {
      const rest = second * other + Math.sqrt(1 - second ** 2) * normal();
      return Math.round(steps * (link * main + Math.sqrt(1 - link ** 2) * rest)) / steps;
    });
  };
  const link = () => least + (most - least) * uniform();
  const scores = range(5 + random.below(16)).map(() => contest(link()));
  if (extra === "noise") scores.push(contest(0));
  if (extra === "ceiling")
    scores.push(
      contest(link()).map((score) => (score < -1.04 ? score : Math.min(2, Math.round(score + 1)))),
    );
  return scores.map((all) => {
    const own = all.map((score) => (uniform() < absent ? undefined : score));
    const sorted = own.filter((score) => score !== undefined).sort((a, b) => b - a);
    return own.map((score) => sorted.indexOf(score) + 1);
  });
}
