// The score exactly as it is defined, pair by pair. It shares no code with the solver.
// `places[contest][team]` is a number, lower better, or 0 for an absence.

export function scoreCup(contests) {
  let [boredom, pairs] = [0, 0];
  const teams = contests[0].length;
  for (let a = 0; a < teams; a++) {
    for (let b = 0; b < a; b++) {
      let [ahead, behind] = [0, 0];
      for (const places of contests) {
        if (places[a] === 0 || places[b] === 0) break;
        if (places[a] < places[b]) ahead++;
        if (places[a] > places[b]) behind++;
      }
      if (ahead + behind === contests.length) pairs++;
      if (ahead === contests.length || behind === contests.length) boredom++;
    }
  }
  return { boredom, pairs };
}

/** Every set of `size` numbers from `first` to `last`, in lexicographic order. */
export function combinations(last, size, first = 1) {
  if (size === 0) return [[]];
  if (first > last) return [];
  const holding = combinations(last, size - 1, first + 1).map((rest) => [first, ...rest]);
  return [...holding, ...combinations(last, size, first + 1)];
}

function settle(places, absent) {
  const present = (team) => places.filter((contest) => contest[team] > 0).length;
  const needed = absent === "drop" ? places.length : 1;
  const kept = places.map((contest) => contest.filter((_, team) => present(team) >= needed));
  return absent === "last"
    ? kept.map((contest) => contest.map((place) => place || Infinity))
    : kept;
}

/** Each absent team takes its position in the order by rating, and the others those that are left. */
export function filled(places) {
  const rated = ratings(places, 1);
  const late = (place) => place || Infinity;
  const byPlaces = (a, b) => places.map((own) => late(own[a]) - late(own[b])).find(Boolean) ?? 0;
  const order = [...rated.keys()].sort((a, b) => rated[b] - rated[a] || byPlaces(a, b));
  return places.map((own) => {
    const left = order.flatMap((team, at) => (own[team] > 0 ? [at + 1] : []));
    const ahead = (place) => own.filter((other) => other > 0 && other < place).length;
    return own.map((place, team) => (place > 0 ? left[ahead(place)] : order.indexOf(team) + 1));
  });
}

/** Every cup that is `offered`, in rank order. That and `required` go by contest numbers. */
export function scoreAllCups(given, options = {}) {
  const { size = 3, required = [], offered = () => true, absent = "fill", rankBy } = options;
  const places = settle(given, absent);
  const { scored = absent === "fill" ? filled(places) : places } = options;
  const cups = combinations(places.length, size)
    .filter((cup) => required.every((number) => cup.includes(number)) && offered(cup))
    .map((contests) => ({
      contests,
      ...scoreCup(contests.map((number) => scored[number - 1])),
      thin: false,
    }));
  if (rankBy === "count") return cups.sort((a, b) => a.boredom - b.boredom);

  const most = Math.max(...cups.map(({ pairs }) => pairs));
  for (const cup of cups) cup.thin = cup.pairs === 0 || cup.pairs < most / 2;
  const byShare = (a, b) =>
    Number(BigInt(a.boredom) * BigInt(b.pairs) - BigInt(b.boredom) * BigInt(a.pairs));
  if (rankBy === "fidelity") for (const cup of cups) cup.fidelity = fidelity(places, cup.contests);
  const level = (cup) => Math.round(1e12 * (cup.fidelity ?? -2));
  const unpaired = (cup) => cup.pairs === 0;
  return cups.sort(
    (a, b) =>
      a.thin - b.thin ||
      level(b) - level(a) ||
      unpaired(a) - unpaired(b) ||
      byShare(a, b) ||
      b.pairs - a.pairs,
  );
}

function percentile(contest, team) {
  const others = contest.filter((place, other) => place > 0 && other !== team);
  const points = others.reduce(
    (sum, place) => sum + (place > contest[team]) + (place === contest[team]) / 2,
    0,
  );
  return others.length > 0 ? points / others.length : 0.5;
}

/** By team, in units of 10^-12 from 1; 0 if it is in fewer than `needed` of the contests. */
function ratings(contests, needed) {
  return contests[0].map((_, team) => {
    const own = contests.filter((contest) => contest[team] > 0);
    const sum = own.reduce((so, contest) => so + percentile(contest, team), 0);
    return own.length < needed ? 0 : 1 + Math.round((1e12 * sum) / own.length);
  });
}

/** `cup` holds contest numbers. */
export function fidelity(places, cup) {
  const chosen = cup.map((number) => places[number - 1]);
  return tauB(ratings(chosen, cup.length), ratings(places, 1));
}

export function tauB(first, second) {
  let [sum, untiedFirst, untiedSecond] = [0, 0, 0];
  const teams = [...first.keys()].filter((team) => first[team] > 0 && second[team] > 0);
  for (const a of teams) {
    for (const b of teams) {
      const [x, y] = [Math.sign(first[a] - first[b]), Math.sign(second[a] - second[b])];
      sum += x * y;
      untiedFirst += x * x;
      untiedSecond += y * y;
    }
  }
  return untiedFirst && untiedSecond ? sum / Math.sqrt(untiedFirst * untiedSecond) : null;
}
