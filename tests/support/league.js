// One small made-up set of standings, which many tests write out in their own way.
export const TEAMS = ["Herons", "Blue Jays", "Crème Brûlée", "Unit 4", "1729", "NA", "Wrens"];
export const ROUNDS = ["Spring", "Summer", "Autumn", "Winter"];

export const PLACES = [
  [1, 2, 3, 4, 5, 6, 7],
  [2, 1, 5, 3, 4, 7, 6],
  [3, 1, 2, 6, 7, 4, 5],
  [1, 4, 2, 5, 3, 7, 6],
];

/** The same teams, with ties and absences. */
export const UNEVEN = [
  [1, 2, 2, 4, 5, 6, 0],
  [2, 1, 5, 3, 3, 7, 6],
  [3, 1, 2, 0, 6, 4, 5],
  [1, 4, 2, 5, 3, 6, 6],
];

/** A wide table. `write` spells a place; it also gets the contest's index. */
export function table(places = PLACES, write = (place) => place) {
  const cells = (team) =>
    places.map((own, contest) => (own[team] ? write(own[team], contest) : ""));
  return [["Team", ...ROUNDS], ...TEAMS.map((name, team) => [name, ...cells(team)])];
}

/** Each contest's [place, name, team], best first. */
export function finishers(places = PLACES) {
  return places.map((own) =>
    own
      .map((place, team) => [place, TEAMS[team], team])
      .filter(([place]) => place > 0)
      .sort(([a], [b]) => a - b),
  );
}

/** A file for each contest, from what `write` makes of its finishers. */
export function files(write, places = PLACES, extension = "csv") {
  return Object.fromEntries(
    finishers(places).map((rows, at) => [`${ROUNDS[at]}.${extension}`, write(rows, at)]),
  );
}
