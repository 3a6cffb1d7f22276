// Narrows the table of scores to the cups that hold some contests.
import { useRef, useState } from "preact/hooks";
import { useShortNames } from "./hooks.ts";

interface Props {
  names: readonly string[];
  picked: readonly string[];
  onChange(name: string, on: boolean): void;
}

/** On a closed menu each arrow key is a change, so a choice made by keys waits for Enter. */
export function ContestFilter({ names, picked, onChange }: Props) {
  const short = useShortNames(names, 30);
  const [browsed, browse] = useState("");
  const byKey = useRef(false);
  const add = (name: string) => {
    browse("");
    if (name) onChange(name, true);
  };
  return (
    <div class="filter">
      <label class="field">
        <span class="unseen">Only cups with</span>
        <select
          value={browsed}
          onKeyDown={(event) => {
            byKey.current = event.key !== "Enter" && event.key !== " " && !event.altKey;
            if (event.key !== "Enter" || !browsed) return;
            event.preventDefault();
            add(browsed);
          }}
          onPointerDown={() => {
            byKey.current = false;
          }}
          onChange={({ currentTarget: { value } }) => (byKey.current ? browse : add)(value)}
        >
          <option value="">Only cups with…</option>
          {names.map(
            (name, at) =>
              !picked.includes(name) && (
                <option key={name} value={name}>
                  {short[at]}
                </option>
              ),
          )}
        </select>
      </label>
      {browsed && (
        <button type="button" onClick={() => add(browsed)}>
          Add
        </button>
      )}
      {picked.map((name) => (
        <button
          key={name}
          type="button"
          class="chip"
          aria-label={`Also cups without ${name}`}
          onClick={() => onChange(name, false)}
        >
          {short[names.indexOf(name)]} ×
        </button>
      ))}
    </div>
  );
}
