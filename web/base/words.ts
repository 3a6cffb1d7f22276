// Numbers and lists as they read in a sentence.

/** Written out here because Intl takes tens of milliseconds to start. */
export function figure(value: number): string {
  if (value >= 1e15) return `about ${value.toExponential(1).replace("e+", " × 10^")}`;
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

export function percent(share: number, digits = 1): string {
  return Number.isNaN(share) ? "–" : `${(100 * share).toFixed(digits)}%`;
}

export function shorten(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

/** Cuts the middle out, since long names often differ only at one end. */
export function abridge(text: string, most: number): string {
  if (text.length <= most) return text;
  const tail = text.slice(text.length - Math.floor(most / 2)).replace(/^[\udc00-\udfff]/, "");
  return shorten(text, Math.ceil(most / 2)) + tail;
}

/** With room for the whole of a long name, so that two warnings do not read alike. */
export function quote(text: string): string {
  return `“${abridge(text.replace(/\s+/g, " "), 120)}”`;
}

/** "a, b and c", or "a, b and 5 more". */
export function list(items: readonly string[], most = 6): string {
  const shown =
    items.length > most
      ? [...items.slice(0, most - 1), `${figure(items.length - most + 1)} more`]
      : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const uncapitalised = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);

/** Those that apply, as one text. */
export const sentences = (...texts: (string | false | undefined)[]) =>
  texts.filter(Boolean).join(" ");

export function duration(seconds: number): string {
  const units = [
    ["year", 365 * 86400],
    ["day", 86400],
    ["hour", 3600],
    ["minute", 60],
  ] as const;
  const [unit, length] = units.find(([, size]) => seconds >= 1.5 * size) ?? ["second", 1];
  const count = Math.max(1, Math.round(seconds / length));
  return count > 1000 ? "a thousand years or more" : plural(count, unit);
}

export function byteSize(bytes: number): string {
  if (bytes < 1024) return plural(bytes, "byte");
  return bytes < 2 ** 20
    ? `${Math.round(bytes / 1024)} KiB`
    : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}

/** Names told apart by "(2)", "(3)" where they repeat. */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set(names);
  const copies = new Map<string, number>();
  return names.map((name) => {
    let copy = (copies.get(name) ?? 0) + 1;
    while (copy > 1 && taken.has(`${name} (${copy})`)) copy++;
    copies.set(name, copy);
    return copy === 1 ? name : `${name} (${copy})`;
  });
}

export function countIn(text: string, part: string): number {
  let count = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) count++;
  return count;
}

/** From 1. */
export const lineAt = (text: string, offset: number) => countIn(text.slice(0, offset), "\n") + 1;
