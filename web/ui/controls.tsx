// Small parts that several views use.
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { Remedy } from "../base/errors.ts";
import type { Progress } from "../base/progress.ts";
import { duration, figure, percent } from "../base/words.ts";
import type { Task } from "./hooks.ts";
import type { Send } from "./work.ts";

export function Card({
  title,
  name,
  children,
  aside,
}: {
  title: string;
  name: string;
  children: ComponentChildren;
  aside?: ComponentChildren;
}) {
  const id = useId();
  return (
    <section class={`card ${name}`} aria-labelledby={id}>
      <div class="card-head">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

interface SelectProps<Value extends string> {
  label: string;
  /** For a select whose purpose the table around it shows. */
  hideLabel?: boolean;
  value: Value;
  choices: readonly (readonly [Value, string])[];
  onChange(value: Value): void;
}

export function Select<Value extends string>({
  label,
  hideLabel,
  value,
  choices,
  onChange,
}: SelectProps<Value>) {
  return (
    <label class="field">
      <span class={hideLabel ? "unseen" : undefined}>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Passes on each whole number in range as it is typed. Any other ends as the nearest such. */
export function NumberField({
  label,
  value,
  least,
  most,
  onChange,
}: {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange(value: number): void;
}) {
  const [draft, setDraft] = useState<string>();
  return (
    <label class="field">
      <span>{label}</span>
      <input
        aria-invalid={Boolean(draft)}
        type="number"
        min={least}
        max={most}
        value={draft ?? value}
        onBlur={() => {
          if (draft) onChange(Math.min(most, Math.max(least, Math.round(Number(draft)))));
          setDraft(undefined);
        }}
        onInput={({ currentTarget: field }) => {
          const valid = field.value !== "" && field.validity.valid;
          setDraft(valid ? undefined : field.value);
          if (valid) onChange(field.valueAsNumber);
        }}
      />
      {draft && (
        <small role="status">
          From {figure(least)} to {figure(most)}
        </small>
      )}
    </label>
  );
}

export function RemedyButton({ remedy: { label, change }, send }: { remedy: Remedy; send: Send }) {
  return (
    <button
      type="button"
      onClick={() =>
        send({ remedy: change, said: `Done: ${label[0].toLowerCase()}${label.slice(1)}.` })
      }
    >
      {label}
    </button>
  );
}

export function Working({ progress, onCancel }: { progress?: Progress; onCancel?: () => void }) {
  const left =
    progress?.secondsLeft === undefined ? "" : `, about ${duration(progress.secondsLeft)} left`;
  return (
    <div class="working">
      <label>
        <span>
          {progress ? `${progress.stage}: ${percent(progress.done, 0)}${left}` : "Working…"}
        </span>
        <progress {...(progress && { value: progress.done })} />
      </label>
      {onCancel && (
        <button type="button" onClick={onCancel}>
          Cancel
        </button>
      )}
    </div>
  );
}

/** A task's value once there is one. An earlier value is dimmed until the new one comes. */
export function Awaiting<T>({
  task,
  children,
}: {
  task: Task<T>;
  children(value: T): ComponentChildren;
}) {
  if (task.error)
    return (
      <p class="refusal" role="alert">
        This could not be worked out: {task.error}
      </p>
    );
  return (
    <>
      {task.busy && (task.progress || task.value === undefined) && (
        <Working progress={task.progress} />
      )}
      {task.value !== undefined && (
        <div class={task.busy ? "stale" : undefined}>{children(task.value)}</div>
      )}
    </>
  );
}

/** A box that scrolls, which the keyboard can reach. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it
    <section class="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

/** The first column names the row, and the others hold figures unless `words` lists them. */
export function DataTable({
  label,
  head,
  rows,
  words = [],
}: {
  label: string;
  head: string[];
  rows: ComponentChildren[][];
  words?: number[];
}) {
  const align = (column: number) => (column === 0 || words.includes(column) ? undefined : "figure");
  return (
    <Scroller label={label}>
      <table>
        <thead>
          <tr>
            {head.map((text, column) => (
              <th key={column} scope="col" class={align(column)}>
                {text}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...rest], row) => (
            <tr key={row}>
              <th scope="row">{first}</th>
              {rest.map((cell, column) => (
                <td key={column} class={align(column + 1)}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

/** A fold whose content is made only while it is open. */
export function Fold({
  summary,
  children,
  name,
  startOpen = false,
}: {
  summary: ComponentChildren;
  children(): ComponentChildren;
  name?: string;
  startOpen?: boolean;
}) {
  const [open, setOpen] = useState(startOpen);
  return (
    <details class={name} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && children()}
    </details>
  );
}

export function Bar({ part }: { part: number }) {
  return (
    <span class="bar" aria-hidden="true">
      <span style={{ width: `${100 * Math.min(1, part || 0)}%` }} />
    </span>
  );
}
