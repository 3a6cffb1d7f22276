// What is done with a set of options: changing it, tidying it, and listing its corrections.
import { type Option, type Options, VIEW_OPTIONS } from "./option-table.ts";
import { withReadingChange } from "./reading-options.ts";

export { type About, CHOICES, type Choice, type Options } from "./option-table.ts";

export const DEFAULT_SIZE = 3;
export const DEFAULT_SEED = 1;

/** The options with a change on top. Lists grow, and a name leaves the lists it contradicts. */
export function withChange(options: Options, change: Options): Options {
  // A stop holds for the work that was stopped, and not for other work.
  const isSameWork = Object.keys(change).every(
    (key) => key in VIEW_OPTIONS || /^(top|found)$/.test(key),
  );
  const stopped = isSameWork ? options.stopped : undefined;
  return tidy({ ...options, stopped, ...change, ...withReadingChange(options, change) });
}

/** The options without what is unset or empty. */
export function tidy(options: Options): Options {
  const isSet = ([, value]: [string, unknown]) =>
    value !== undefined && (typeof value !== "object" || Object.keys(value ?? {}).length > 0);
  return Object.fromEntries(Object.entries(options).filter(isSet));
}

/** The lines of "Your corrections", for values of OPTIONS or of TABLE_OPTIONS. */
export function linesOf(table: Record<string, Option>, values: object) {
  return Object.entries(values).flatMap(([key, value]) => {
    const { items, from, line, label } = table[key];
    if (!line || value === undefined || value === false) return [];
    return items(value).map((item, at, all) => {
      const others = all.filter((_, other) => other !== at);
      // The option's value without this item, if any is left.
      const rest = others.length > 0 ? from(others) : undefined;
      return { key, label, text: line(item), rest };
    });
  });
}
