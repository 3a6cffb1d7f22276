// Picks any of very many texts: those picked stay in sight, and a search brings others.
import { Working } from "../controls.tsx";
import { Checkbox, Search } from "../fields.tsx";

/** How many to ask the worker for. The last only shows that there are more. */
export const FETCHED = 25;

interface Props {
  label: string;
  query: string;
  onQuery(query: string): void;
  found?: readonly string[];
  picked: readonly string[];
  onPick(picked: string[]): void;
}

export function PickList({ label, query, onQuery, found, picked, onPick }: Props) {
  const shown = found?.slice(0, FETCHED - 1) ?? [];
  const toggle = (text: string) =>
    onPick(picked.includes(text) ? picked.filter((each) => each !== text) : [...picked, text]);
  return (
    <>
      <Search label={label} value={query} onChange={onQuery} />
      {!found && <Working />}
      <ul class="picks">
        {[...picked.filter((text) => !shown.includes(text)), ...shown].map((text) => (
          <li key={text}>
            <Checkbox
              label={text || "(empty)"}
              value={picked.includes(text)}
              onChange={() => toggle(text)}
            />
          </li>
        ))}
      </ul>
      <small role="status">
        {found?.length === 0
          ? "Nothing matches."
          : found?.length === FETCHED
            ? "There are more: search for them."
            : ""}
      </small>
    </>
  );
}
