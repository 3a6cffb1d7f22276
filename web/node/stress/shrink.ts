// Makes a failing test smaller, for as long as it still fails.
import type { Orders } from "../../report/problem/generate.ts";

/** Of the runs of teams of one length, so many are tried. Past that, a try seldom pays. */
const MOST_RUNS = 3;
/** Up to this many teams a person might read the test, so every run is tried. */
const READABLE = 64;

function withoutTeams(orders: Orders, first: number, count: number): Orders {
  return orders.map((order) =>
    order
      .filter((team) => team < first || team >= first + count)
      .map((team) => (team < first ? team : team - count)),
  );
}

/** `remake` gives a test of the same kind. `fails` may give up, by answering no from then on. */
export async function shrink(
  failing: Orders,
  remake: (teams: number) => Orders,
  fails: (orders: Orders) => Promise<boolean>,
): Promise<Orders> {
  let orders = failing;
  const teams = () => orders[0].length;
  const take = async (simpler: Orders) => {
    const taken = await fails(simpler);
    if (taken) orders = simpler;
    return taken;
  };

  // Dropping teams can spoil what a kind was made for, so its own smaller tests come first.
  const bisectSize = async () => {
    for (let passing = READABLE; teams() > 1.1 * passing; ) {
      const middle = Math.round(Math.sqrt(passing * teams()));
      if (!(await take(remake(middle)))) passing = middle;
    }
  };
  const shortestRun = () => (teams() > READABLE ? teams() >> 4 : 1);
  const dropTeams = async () => {
    for (let count = teams() >> 1; count >= shortestRun(); count >>= 1) {
      for (let runs = 0; runs < MOST_RUNS || teams() <= READABLE; ) {
        const first = teams() - (runs + 1) * count;
        if (first < 0 || teams() - count < 2) break;
        if (!(await take(withoutTeams(orders, first, count)))) runs++;
      }
    }
  };

  await bisectSize();
  for (let before: Orders | undefined; before !== orders; ) {
    before = orders;
    await dropTeams();
    if (teams() > READABLE) break;
  }
  return orders;
}
