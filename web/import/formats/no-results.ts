// Files that come along with results and add none: a logo, a readme, the rest of a contest package.
import { folderOf, PACKAGE_STORE, packageStores } from "../folders.ts";
import type { Format, Source } from "../format.ts";
import { baseName, withoutExtension } from "../text.ts";
import { COPY, whyUnopened } from "../unpack/unpack.ts";
import { isScoreboard, isXcpcioRuns, opensAsJson, scoreboardOrder } from "./openings.ts";

/** Pictures, sound, fonts, programs and settings. A PDF or an .xls may well hold a round's results. */
const OTHER_KINDS =
  /\.(png|jpe?g|gif|webp|svg|ico|bmp|avif|heic|tiff?|mp[34]|mov|webm|wav|ogg|woff2?|[ot]tf|eot|css|m?js|map|py|pyc|ipynb|sh|bat|c|cc|cpp|h|java|kt|rs|go|r|exe|dll|so|toml|ini|cfg|lock|bib|cff|url|lnk|md5|sha256)$/i;
/** An empty day2.csv is a round that went missing. */
const DATA = /\.(csv|tsv|txt|md|json|ndjson|jsonl|xml|html?|xlsx|zip|[st]o[ci])$/i;
const PAPERWORK =
  /^((read ?me|licen[cs]e|copying|changelog|citation|contributing|authors|makefile|dockerfile)([._-].*)?|(requirements\.txt|package(-lock)?\.json|(.*\W)?(statements?|problems(et)?|rules|editorial|tutorial|analysis|solutions?)(\W.*)?\.(pdf|docx?)|(config|settings)\.ya?ml))$/i;
/** What CLICS, DOMjudge and XCPCIO keep beside a contest's results, but for the lists of teams. */
const ENDPOINT =
  /(^|[^a-z])(api|access|accounts|awards|clarifications|commentary|config|contests?|groups|judgement-types|judgements|languages|map-info|organizations|persons|problems|problemset|runs|seat_map|state|system|team-members|userdata)\.(json|yaml|tsv)( \(\d+\))?$|^scoreboard\.tsv$/i;

/** Such files are known by their content, whatever they are called. */
const DESCRIPTIONS = [
  // PrefLib's info.txt and metadata.csv.
  /^Name:.*\n\s*Abbreviation:/,
  /^file(_name)?[;,].*modification_type/,
  // XCPCIO's config.json, and the harness's answer to each question.
  /^\s*\{(?=.*"contest_name"\s*:)(?=.*"start_time"\s*:).*"penalty"\s*:\s*\d+\s*[,}]/s,
  /^\{"doc_id":/,
];

function isBesideResults(source: Source): boolean {
  const beside = (test: (other: Source) => boolean) =>
    source
      .siblings()
      .some((other) => folderOf(other.name) === folderOf(source.name) && test(other));
  const own = baseName(source.name);
  // day1/team.json, which run.json reads.
  if (/team\.json/i.test(own) && opensAsJson(source)) return beside(isXcpcioRuns);
  const isData = /\.yaml/i.test(own) || opensAsJson(source) || /^\w+\t\d\s/.test(source.head());
  return isData && !isScoreboard(source) && beside(isScoreboard);
}

/** By the first of a reading's sources, so that its paths are gone through once. */
const stores = new WeakMap<Source, ReturnType<typeof packageStores>>();

function isInStore(source: Source): boolean {
  if (source.name.search(PACKAGE_STORE) < 0) return false;
  const others = source.siblings();
  const storeOf =
    stores.get(others[0]) ?? packageStores([source, ...others].map(({ name }) => name));
  if (others.length > 0) stores.set(others[0], storeOf);
  return storeOf(source.name) !== undefined;
}

/** A file that the user picked out is refused with its cause; one that came in a folder is not. */
const isStray = ({ name, bytes }: Source) =>
  name.includes("/") &&
  ((bytes.length === 0 && !DATA.test(name)) ||
    OTHER_KINDS.test(name) ||
    PAPERWORK.test(baseName(name)));

function holdsNone(source: Source): boolean {
  if (isStray(source)) return source.siblings().some((other) => !isStray(other));
  if (isInStore(source)) return true;
  if (DESCRIPTIONS.some((opening) => opening.test(source.head().slice(0, 2000))))
    return !isScoreboard(source) && source.siblings().length > 0;
  const own = baseName(source.name);
  return (ENDPOINT.test(own) || /team\.json/i.test(own)) && isBesideResults(source);
}

const isIn = (names: readonly string[] | undefined, { name }: Source) =>
  names?.includes(name) || names?.includes(baseName(name));
export const isSkipped = (source: Source) => isIn(source.options.skip, source);

/** day1/results.tsv and day1/scoreboard.json are one contest, and so are day1.xml and day1.srk.json. */
function hasBetterTwin(source: Source): boolean {
  if (scoreboardOrder(source) <= 0 || isIn(source.options.use, source)) return false;
  const stemOf = ({ name }: Source) =>
    withoutExtension(baseName(name))
      .toLowerCase()
      .replace(/scoreboard|standings|results|event-feed|submissions|runs?\b|index|srk|[ ._-]/g, "");
  const [folder, stem] = [folderOf(source.name), stemOf(source)];
  return source
    .siblings()
    .filter((other) => isScoreboard(other) && scoreboardOrder(other) < scoreboardOrder(source))
    .some(
      (other) => folderOf(other.name) === folder && stemOf(other) === stem && !isSkipped(other),
    );
}

export const noResults: Format = {
  id: "none",
  name: "No results",
  read(source) {
    const leftOut =
      (whyUnopened.get(source.bytes) === COPY && COPY) ||
      (holdsNone(source) && "it holds no results") ||
      (hasBetterTwin(source) && "the same contest is there in another format");
    return leftOut ? [{ contests: [], leftOut }] : undefined;
  },
};
