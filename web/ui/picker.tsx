// Picks any number of contests: a toggle for each where they are few and short, else a menu.
import { useRef, useState } from "preact/hooks";

interface Props {
  label: string;
  names: readonly string[];
  picked: readonly string[];
  onChange(name: string, on: boolean): void;
}

/** On a closed menu each arrow key is a change, so a choice made by keys waits for Enter. */
function Menu({ label, names, onChange }: Omit<Props, "picked">) {
  const [browsed, browse] = useState("");
  const byKey = useRef(false);
  const add = (name: string) => {
    browse("");
    if (name) onChange(name, true);
  };
  return (
    <>
      <label class="field">
        <span class="unseen">{label}: add a contest</span>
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
          <option value="">Add a contest…</option>
          {names.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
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

export function ContestPicker({ label, names, picked, onChange }: Props) {
  const few = names.length <= 12 && names.join("").length <= 70;
  const others = names.filter((name) => !picked.includes(name));
  return (
    <fieldset class="picker">
      <legend>{label}</legend>
      {(few ? names : picked).map((name) => (
        <button
          key={name}
          type="button"
          class="chip"
          aria-pressed={picked.includes(name)}
          onClick={() => onChange(name, !picked.includes(name))}
        >
          {name}
          {!few && <span aria-hidden="true"> ×</span>}
        </button>
      ))}
      {!few && others.length > 0 && <Menu label={label} names={others} onChange={onChange} />}
    </fieldset>
  );
}
