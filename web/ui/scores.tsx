// All scores. Only the rows in sight exist, so that millions scroll as easily as ten.
import { Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { figure, list, plural } from "../base/words.ts";
import { type Listing, RANK_ORDER, type Row } from "../report/rows.ts";
import { cupName, fidelityText, requirement, shareText } from "../report/verdict.ts";
import { boringShare } from "../solve/cups.ts";
import type { Answer } from "../worker/session.ts";
import { ContestFilter } from "./contest-filter.tsx";
import { Bar, Card, Pager, rowsText } from "./controls.tsx";
import { useReply, useResize, useShortNames } from "./hooks.ts";
import { sameCup, type ViewState } from "./view-state.ts";

const IN_SIGHT = 10;
const FETCH_STEP = 50;
/** A cup's names get about two lines of the table's width, at so many pixels for each letter. */
const LETTER_PIXELS = 8;
const FEWEST_LETTERS = 18;
/** How far the table scrolls for each row. */
const ROW_PIXELS = 40;
/** Browsers cap an element's height, so a longer table scrolls to scale. */
const MOST_PIXELS = 4_000_000;

const COLUMNS: [Listing["sort"], string][] = [
  ["rank", "Rank"],
  ["contests", "Contests"],
  ["boredom", "Boredom"],
  ["pairs", "Pairs"],
  ["share", "Share"],
  ["fidelity", "Fidelity"],
];

interface Props {
  answer: Answer;
  serial?: number;
  viewState: ViewState;
}

function lookUpText({ summary }: Answer, { holding }: Listing, count: number, found?: Row): string {
  const { best, contests, cupCount, complete, proved } = summary;
  if (holding.length === 0)
    return complete
      ? ""
      : `The best ${figure(count)} ${proved ? "of" : "found among"} ${plural(cupCount, "cup")}.`;
  if (count === 0)
    return `No cup ${complete ? "on offer" : "among those kept"} holds all of these.`;
  if (holding.length < best.length || !found)
    return `${plural(count, "cup holds", "cups hold")} ${holding.length > 1 ? "these" : "this"}${complete ? "" : ", of those kept"}.`;
  const verdict =
    found.rank > 1
      ? `is not optimal: it ranks ${figure(found.rank)}${proved ? "" : " among those found"}`
      : proved
        ? "is optimal"
        : "is the best found";
  const among = summary.required.length > 0 ? ` among the cups${requirement(summary)}` : "";
  return `${cupName(contests, found.contests)} ${verdict}${among}.`;
}

export function Scores({ answer, serial, viewState }: Props) {
  const { summary, top, scale, rankBy } = answer;
  const byFidelity = rankBy === "fidelity";
  const [order, setOrder] = useState(RANK_ORDER);
  const picked = viewState.holding.filter((name) => summary.contests.includes(name));
  const listing = { ...order, holding: picked.map((name) => summary.contests.indexOf(name) + 1) };
  const table = useRef<HTMLTableElement>(null);
  const [width, setWidth] = useState(0);
  // Rows grow to hold their names, and the box that scrolls is as high as they are.
  const fitBox = ({ parentElement: box, offsetHeight }: HTMLElement) => {
    if (box) box.style.height = `${offsetHeight + 1}px`;
  };
  useResize(table, (element) => {
    setWidth(element.offsetWidth);
    fitBox(element);
  });
  const letters = Math.floor(width / LETTER_PIXELS / summary.best.length);
  const shortNames = useShortNames(summary.contests, Math.max(FEWEST_LETTERS, letters));
  const [wanted, setFirst] = useState(0);
  const scroller = useRef<HTMLDivElement>(null);
  const placed = useRef(0);

  const start = wanted - (wanted % FETCH_STEP);
  const isTop =
    listing.sort === "rank" && !listing.descending && listing.holding.length === 0 && start === 0;
  const fetched = useReply(serial, "rows", isTop ? undefined : [listing, start, 2 * FETCH_STEP]);
  const page = (!isTop && fetched.value) || top;
  const last = Math.max(0, page.count - IN_SIGHT);
  const first = Math.min(wanted, last);
  // While a far page is on its way, the nearest rows at hand stay in sight.
  const from = Math.max(0, Math.min(first - page.start, page.rows.length - IN_SIGHT));
  const rows = page.rows.slice(from, from + IN_SIGHT);
  const shown = page.count > 0 ? rowsText(page.start + from, IN_SIGHT, page.count) : "";
  const pixels = Math.min(MOST_PIXELS, last * ROW_PIXELS);

  const scrollTo = (row: number) => {
    const to = Math.max(0, Math.min(last, row));
    setFirst(to);
    if (!scroller.current) return;
    scroller.current.scrollTop = last > 0 ? (to / last) * pixels : 0;
    placed.current = scroller.current.scrollTop;
  };
  const change = (next: Partial<Listing>) => {
    setOrder({ ...order, ...next });
    scrollTo(0);
  };
  const onScroll = ({ currentTarget: box }: { currentTarget: HTMLElement }) => {
    if (box.scrollTop === placed.current) return;
    placed.current = -1;
    setFirst(Math.round((box.scrollTop / Math.max(1, box.scrollHeight - box.clientHeight)) * last));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: IN_SIGHT,
      PageUp: -IN_SIGHT,
      End: last,
      Home: -last,
    }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    scrollTo(first + step);
  };
  // To scale, one notch of the wheel would skip rows.
  useLayoutEffect(() => {
    if (table.current) fitBox(table.current);
    const box = scroller.current;
    const onWheel = (event: WheelEvent) => {
      event.preventDefault();
      scrollTo(first + Math.sign(event.deltaY) * Math.ceil(Math.abs(event.deltaY) / ROW_PIXELS));
    };
    if (pixels === MOST_PIXELS && box && box.scrollHeight > pixels)
      box.addEventListener("wheel", onWheel, { passive: false });
    return () => box?.removeEventListener("wheel", onWheel);
  });

  return (
    <Card
      title="All scores"
      name="scores"
      besideTitle={
        <span class="facts">
          {shown}
          {shown && <span class="on-screen"> · Select a row to see why</span>}
          {picked.length > 0 && <span class="on-paper"> cups with {list(picked, Infinity)}</span>}
        </span>
      }
    >
      <ContestFilter
        names={summary.contests}
        picked={picked}
        onChange={(holding) => {
          viewState.set({ holding });
          scrollTo(0);
        }}
      />
      <p id="look-up" role="status">
        {fetched.error ??
          (fetched.busy && listing.holding.length > 0
            ? "Looking…"
            : lookUpText(answer, listing, page.count, rows[0]))}
      </p>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only scrolls the buttons inside it */}
      <div
        ref={scroller}
        class={`rows${fetched.busy && start === 0 ? " stale" : ""}`}
        onScroll={onScroll}
        onKeyDown={onKeyDown}
      >
        <table ref={table} aria-label="Scores" aria-rowcount={page.count + 1}>
          <thead>
            <tr aria-rowindex={1}>
              {COLUMNS.slice(0, byFidelity ? undefined : -1).map(([sort, text]) => (
                <th
                  key={sort}
                  scope="col"
                  class={sort}
                  aria-sort={
                    sort === listing.sort
                      ? listing.descending
                        ? "descending"
                        : "ascending"
                      : undefined
                  }
                >
                  <button
                    type="button"
                    onClick={() =>
                      change({ sort, descending: sort === listing.sort && !listing.descending })
                    }
                  >
                    {text}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, slot) => {
              const name = cupName(summary.contests, row.contests);
              const selected = sameCup(row.contests, viewState.cup ?? summary.best);
              return (
                <tr
                  key={slot}
                  aria-rowindex={page.start + from + slot + 2}
                  class={selected ? "selected" : undefined}
                  onClick={() => viewState.set({ cup: row.contests })}
                >
                  <td class="rank">{figure(row.rank)}</td>
                  <th scope="row" class="contests">
                    <button type="button" title={name} aria-pressed={selected}>
                      <span>
                        {cupName(shortNames, row.contests)
                          .split(/(?<= \+) /)
                          .map((part, at) => (
                            <Fragment key={at}>
                              {at > 0 && " "}
                              <span class="whole">{part}</span>
                            </Fragment>
                          ))}
                      </span>
                      {row.rank === 1 && (
                        <em class="tag">{summary.proved ? "best" : "best found"}</em>
                      )}
                      {row.thin && (
                        <em
                          class="tag thin"
                          title="Compares fewer than half the pairs of the best-covered cup"
                        >
                          thin
                        </em>
                      )}
                    </button>
                  </th>
                  <td class="boredom">{figure(row.boredom)}</td>
                  <td class="pairs">{figure(row.pairs)}</td>
                  <td class="share">
                    <div>
                      {byFidelity || (
                        <Bar part={(rankBy === "count" ? row.boredom : boringShare(row)) / scale} />
                      )}
                      <span>{shareText(row)}</span>
                    </div>
                  </td>
                  {byFidelity && <td class="fidelity">{fidelityText(row.fidelity)}</td>}
                </tr>
              );
            })}
          </tbody>
        </table>
        <div style={{ height: `${pixels}px` }} />
      </div>
      <Pager start={first} step={IN_SIGHT} count={page.count} onTurn={scrollTo} />
    </Card>
  );
}
