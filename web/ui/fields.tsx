// The fields of a form, each with its label.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { figure } from "../base/words.ts";
import { useShortNames } from "./hooks.ts";

interface Props<Value> {
  label: string;
  /** For a field whose purpose is shown by what is around it. */
  hideLabel?: boolean;
  value: Value;
  onChange(value: Value): void;
}

const labelled = (label: string, hidden: boolean | undefined, control: ComponentChildren) => (
  // biome-ignore lint/a11y/noLabelWithoutControl: the control is given
  <label class="field">
    <span class={hidden ? "unseen" : undefined}>{label}</span>
    {control}
  </label>
);

export function Select<Value extends string>(
  props: Props<Value> & { choices: readonly (readonly [Value, string])[] },
) {
  const { label, hideLabel, value, choices, onChange } = props;
  return labelled(
    label,
    hideLabel,
    <select value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
      {choices.map(([choice, text]) => (
        <option key={choice} value={choice}>
          {text}
        </option>
      ))}
    </select>,
  );
}

interface MenuProps {
  label: string;
  names: readonly string[];
  without?: readonly string[];
  onPick(name: string): void;
}

/** Adds something at each pick. On a closed menu each arrow key is a change, so keys wait for Enter. */
export function Menu({ label, names, without = [], onPick }: MenuProps) {
  const short = useShortNames(names, 30);
  const byKey = useRef(false);
  const pick = (menu: HTMLSelectElement) => {
    if (menu.value) onPick(menu.value);
    menu.value = "";
  };
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLSelectElement }) => {
    byKey.current = event.key !== "Enter" && event.key !== " " && !event.altKey;
    if (event.key !== "Enter" || !event.currentTarget.value) return;
    event.preventDefault();
    pick(event.currentTarget);
  };
  return labelled(
    label,
    true,
    <select
      onKeyDown={onKeyDown}
      onPointerDown={() => (byKey.current = false)}
      onChange={({ currentTarget }) => byKey.current || pick(currentTarget)}
      onBlur={({ currentTarget }) => (currentTarget.value = "")}
    >
      <option value="">{label}…</option>
      {names.map(
        (name, at) =>
          without.includes(name) || (
            <option key={name} value={name}>
              {short[at]}
            </option>
          ),
      )}
    </select>,
  );
}

/** Passes on each whole number in range as it is typed. Any other ends as the nearest such. */
export function NumberField(props: Props<number> & { least: number; most: number }) {
  const { label, value, least, most, onChange } = props;
  const field = useRef<HTMLInputElement>(null);
  const [invalid, setInvalid] = useState(false);
  // Writing to the field while "4." is in it would move the caret, so it is written only at need.
  const show = (number: number) => {
    if (field.current && field.current.valueAsNumber !== number) field.current.value = `${number}`;
    setInvalid(false);
  };
  useLayoutEffect(() => show(value), [value]);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        ref={field}
        aria-invalid={invalid}
        type="number"
        min={least}
        max={most}
        onBlur={({ currentTarget: { valueAsNumber: typed } }) => {
          const kept =
            invalid && !Number.isNaN(typed)
              ? Math.min(most, Math.max(least, Math.floor(typed)))
              : value;
          show(kept);
          if (kept !== value) onChange(kept);
        }}
        onInput={({ currentTarget: { validity, valueAsNumber: typed } }) => {
          const valid = validity.valid && !Number.isNaN(typed);
          setInvalid(!valid);
          if (valid && typed !== value) onChange(typed);
        }}
      />
      {invalid && (
        <small role="status">
          A whole number from {figure(least)} to {figure(most)}
        </small>
      )}
    </label>
  );
}

/** Passes on its text once that is entered or left. `list` is the id of a datalist. */
export function TextField(props: Props<string | undefined> & { hint?: string; list?: string }) {
  const { label, hint, list, value = "", onChange } = props;
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (field.current) field.current.value = value;
  }, [value]);
  return labelled(
    label,
    hint !== undefined,
    <input
      ref={field}
      type="text"
      placeholder={hint}
      list={list}
      data-kept={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value.trim() || undefined)}
    />,
  );
}

/** Passes on its text at every key. `kept` is the text that is no draft. */
export const Typed = ({
  label,
  hideLabel,
  value,
  kept,
  onChange,
}: Props<string> & { kept?: string }) =>
  labelled(
    label,
    hideLabel,
    <input
      {...(hideLabel ? { type: "search", placeholder: label } : { type: "text" })}
      spellcheck={false}
      data-kept={kept}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />,
  );

export const Search = (props: Props<string>) => <Typed hideLabel {...props} />;

/** Off is undefined, as in the options. */
export const Checkbox = ({ label, value, onChange }: Props<boolean | undefined>) => (
  <label class="check">
    <input
      type="checkbox"
      checked={value === true}
      onChange={() => onChange(!value || undefined)}
    />
    {label}
  </label>
);
