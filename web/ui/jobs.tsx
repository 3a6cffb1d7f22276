import { camp, LEADERBOARD_OPTIONS, leaderboard, sample } from "../report/examples.ts";
import { ask } from "./client.ts";
import { Link } from "./controls.tsx";
import { attempt } from "./notice.tsx";
import type { Send } from "./work.ts";

export function Jobs({ send }: { send: Send }) {
  const random = () => attempt(send, async () => send({ example: await ask("randomExample", []) }));
  return (
    <ul class="jobs">
      <li>
        <h2>Check an answer</h2>
        <p>The contest problem’s exact answer, every triple’s score, and tests for a solution.</p>
        <Link onClick={() => send({ example: sample() })}>The problem’s sample</Link>
        <Link onClick={random}>Random 9 × 65,536</Link>
      </li>
      <li>
        <h2>Choose rounds</h2>
        <p>The rounds that make the liveliest cup, and its final table.</p>
        <Link onClick={() => send({ example: camp() })}>Made-up camp</Link>
      </li>
      <li>
        <h2>Choose benchmarks</h2>
        <p>A few that stand for them all, within a budget, tested on other models.</p>
        <Link onClick={() => send({ example: leaderboard(), options: LEADERBOARD_OPTIONS })}>
          Made-up leaderboard
        </Link>
      </li>
    </ul>
  );
}
