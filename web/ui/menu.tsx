// A menu that adds something at each pick, and the filter of the scores that is made of one.
import { useRef, useState } from "preact/hooks";
import { useShortNames } from "./hooks.ts";

/** On a closed menu each arrow key is a change, so a choice made by keys waits for Enter. */
export function Menu({
  label,
  names,
  without = [],
  onPick,
}: {
  label: string;
  names: readonly string[];
  without?: readonly string[];
  onPick(name: string): void;
}) {
  const short = useShortNames(names, 30);
  const [browsed, browse] = useState("");
  const byKey = useRef(false);
  const add = (name: string) => {
    browse("");
    if (name) onPick(name);
  };
  return (
    <>
      <label class="field">
        <span class="unseen">{label}</span>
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
          <option value="">{label}…</option>
          {names.map(
            (name, at) =>
              !without.includes(name) && (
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
    </>
  );
}

export function ContestFilter({
  names,
  picked,
  onChange,
}: {
  names: readonly string[];
  picked: readonly string[];
  onChange(picked: string[]): void;
}) {
  const short = useShortNames(names, 30);
  return (
    <div class="filter">
      <Menu
        label="Only cups with"
        names={names}
        without={picked}
        onPick={(name) => onChange([...picked, name])}
      />
      {picked.map((name) => (
        <button
          key={name}
          type="button"
          class="chip"
          aria-label={`Also cups without ${name}`}
          onClick={() => onChange(picked.filter((other) => other !== name))}
        >
          {short[names.indexOf(name)]} ×
        </button>
      ))}
    </div>
  );
}
