// PrefLib's .soc, .soi, .toc and .toi, with # headers or in the format used before September 2022.
// Each voter is a contest.
import { fileError, type Note } from "../../base/errors.ts";
import {
  checkLimit,
  checkStandingsSize,
  MAX_CONTESTS,
  MAX_PLACES,
  MAX_TEAMS,
} from "../../base/limits.ts";
import { figure, quote } from "../../base/words.ts";
import { firstLines, lines, withoutExtension } from "../files/text.ts";
import { ABSENT, type FinishedContest, type Part, type Source } from "./format.ts";
import { hasPreflibHeaders } from "./openings.ts";

interface Order {
  voters: number;
  text: string;
  line: number;
}

/** Distinct orders are counted this far past the limit, so that the refusal can say how many. */
const MOST_COUNTED = 100 * MAX_CONTESTS;

class Election {
  /** By id. */
  readonly names = new Map<number, string>();
  /** As written, while each voter could still be a contest. */
  readonly orders: Order[] = [];
  readonly distinct = new Map<string, Order>();
  voters = 0;
  declaredVoters?: number;
  readonly #source: Source;

  constructor(source: Source) {
    this.#source = source;
  }

  name(id: string, name: string): void {
    this.names.set(Number(id), name.trim() || id);
    checkLimit(this.names.size, MAX_TEAMS, "teams", this.#source.name, "at least");
  }

  add(order: Order, offset: number): void {
    const { name, text, report } = this.#source;
    if (order.line % 256 === 0) report(offset / text().length);
    if (order.voters === 0) return;
    this.voters += order.voters;
    if (this.voters <= MAX_CONTESTS) this.orders.push(order);
    this.distinct.set(order.text.replace(/\s/g, ""), order);
    if (this.distinct.size === MOST_COUNTED)
      checkLimit(MOST_COUNTED, MAX_CONTESTS, "contests", name, "at least");
  }
}

/** Where the same votes come in several types, the one with least filled in comes first. */
const TYPES = ["soi", "toi", "soc", "toc"];

const headerOf = (text: string, key: string) =>
  new RegExp(`^#\\s*${key}:[ \\t]*(.*)`, "im").exec(text)?.[1].trim();

function readWithHeaders(source: Source): Election {
  const { name, text } = source;
  const type = headerOf(text(), "DATA TYPE")?.toLowerCase();
  if (type && !TYPES.includes(type))
    throw fileError(
      name,
      `PrefLib data of type ${quote(type)} is not a set of rankings. Use .soc, .soi, .toc or .toi.`,
    );
  const teams = Number(headerOf(text(), "NUMBER ALTERNATIVES") ?? 0);
  checkLimit(teams || 0, MAX_TEAMS, "teams", name);
  const election = new Election(source);
  election.declaredVoters = Number(headerOf(text(), "NUMBER VOTERS"));
  for (const [raw, line, offset] of lines(text())) {
    const entry = raw.trim().replaceAll("\u00a0", " ");
    const alternative = /^#\s*ALTERNATIVE NAME (\d+):(.*)/i.exec(entry);
    if (alternative) election.name(alternative[1], alternative[2]);
    if (entry === "" || entry.startsWith("#")) continue;
    const count = /^(\d+)\s*:/.exec(entry);
    if (!count)
      throw fileError(
        name,
        `${quote(entry)} is not a number of voters, a colon and an order.`,
        line,
      );
    election.add({ voters: Number(count[1]), text: entry.slice(count[0].length), line }, offset);
  }
  if (election.names.size === 0) {
    const first = [...election.distinct.values()].some((order) => /\b0\b/.test(order.text)) ? 0 : 1;
    for (let id = first; id < first + teams; id++) election.names.set(id, String(id));
  }
  return election;
}

/** Its first line looks like the contest format's, so it is known by the totals after the names. */
function readOlder(source: Source): Election | undefined {
  const { name, text } = source;
  const [first = "", second = ""] = firstLines(text(), 2);
  if (!/^\s*\d+\s*$/.test(first) || !/^\s*[01]\s*,/.test(second)) return undefined;
  const teams = Number(first);
  const election = new Election(source);
  let seen = 0;
  for (const [raw, line, offset] of lines(text())) {
    if (raw.trim() === "" || seen++ === 0) continue;
    const [, number, rest = ""] = /^\s*(\d+)\s*,(.*)/.exec(raw) ?? [];
    if (seen <= teams + 1) {
      if (
        number === undefined ||
        election.names.has(Number(number)) ||
        /^[\d\s]*,[\d\s,]*$/.test(rest)
      )
        return undefined;
      election.name(number, rest);
    } else if (seen === teams + 2) {
      if (!/^\s*\d+\s*,\s*\d+\s*$/.test(rest)) return undefined;
      election.declaredVoters = Number(number);
    } else {
      if (number === undefined)
        throw fileError(
          name,
          `${quote(raw)} is not a number of voters followed by an order.`,
          line,
        );
      election.add({ voters: Number(number), text: rest, line }, offset);
    }
  }
  return seen > teams + 1 ? election : undefined;
}

function placesOf(table: string, { text, line }: Order, rowOf: Map<number, number>): Float64Array {
  const places = new Float64Array(rowOf.size).fill(ABSENT);
  let [placed, tieAt] = [0, 0];
  for (const [token] of text.matchAll(/[{}]|[^\s,{}]+/g)) {
    if (token === "{" || token === "}") {
      if ((token === "{") === tieAt > 0)
        throw fileError(table, "the braces around a tie do not match.", line);
      tieAt = token === "{" ? placed + 1 : 0;
      continue;
    }
    const row = /^\d+$/.test(token) ? rowOf.get(Number(token)) : undefined;
    if (row === undefined)
      throw fileError(
        table,
        `${quote(token)} is not the id of an alternative in the header.`,
        line,
      );
    if (!Number.isNaN(places[row]))
      throw fileError(table, `alternative ${token} is listed twice.`, line);
    placed++;
    places[row] = tieAt || placed;
  }
  if (tieAt > 0) throw fileError(table, "a tie opens with { and is never closed.", line);
  return places;
}

/** PrefLib ships the same votes under one name in several types. */
function preferredTwin(source: Source): Source | undefined {
  const orderOf = ({ name }: Source) => TYPES.indexOf(name.slice(-3).toLowerCase());
  const twins = source
    .siblings()
    .filter((other) => withoutExtension(other.name) === withoutExtension(source.name));
  return twins.find((twin) => orderOf(twin) >= 0 && orderOf(twin) < orderOf(source));
}

export function read(source: Source): Part[] | undefined {
  const election = hasPreflibHeaders(source) ? readWithHeaders(source) : readOlder(source);
  if (!election) return undefined;
  const { names, orders, distinct, voters, declaredVoters } = election;
  const notes: Note[] = [];
  if (voters === 0) throw fileError(source.name, "this PrefLib file holds no votes.");
  if (declaredVoters && declaredVoters !== voters) {
    notes.push({
      text: `${source.name} says it has ${figure(declaredVoters)} voters, but holds ${figure(voters)}. It may be cut short.`,
      doubt: true,
    });
  }

  const crowded = voters > MAX_CONTESTS || voters * names.size > MAX_PLACES;
  const ballots = crowded
    ? [...distinct.values()]
    : orders.flatMap((order) => Array.from({ length: order.voters }, () => order));
  if (crowded) {
    notes.push({
      text: `${source.name}: ${figure(voters)} voters pass the limit, so each of the ${figure(ballots.length)} distinct orders is taken once.`,
    });
  }
  checkStandingsSize(names.size, ballots.length, source.name);

  const rowOf = new Map([...names.keys()].map((id, row) => [id, row]));
  const labels = [...names.values()];
  const roster = { count: labels.length, name: (row: number) => labels[row] };
  const contests = ballots.map(
    (order, index): FinishedContest => ({
      name: String(index + 1),
      roster,
      places: () => placesOf(source.name, order, rowOf),
    }),
  );
  const twin = preferredTwin(source);
  return [{ contests, notes, leftOut: twin && `it holds the same votes as ${twin.name}` }];
}
