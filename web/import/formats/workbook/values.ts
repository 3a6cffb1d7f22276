// A workbook's stored numbers as text, by their number formats.

export type NumberStyle = "plain" | "percent" | "duration" | "date" | "date-time";

const DAY = 86_400_000;
/** Day 0 of the usual date system, and how much later the 1904 system's is. */
const EPOCH = Date.UTC(1899, 11, 30);
export const DAYS_TO_1904 = 1462;

/** The formats that have a number and no code, those of East Asian and Thai versions among them. */
const BUILT_IN: [NumberStyle, ...ranges: [number, number][]][] = [
  ["percent", [9, 10], [67, 68]],
  ["duration", [18, 21], [32, 35], [45, 47], [55, 56], [75, 76], [78, 80]],
  ["date-time", [22, 22], [77, 77]],
  ["date", [14, 17], [27, 36], [50, 58], [71, 81]],
];

export function styleOf(id: number, code?: string): NumberStyle {
  if (code === undefined) {
    const found = BUILT_IN.find(([, ...all]) => all.some(([from, to]) => id >= from && id <= to));
    return found?.[0] ?? "plain";
  }
  // Without literal text, padding, colours and locales: `0.0 "days"` is no date, but `[h]` counts.
  const bare = code.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|General/gi, "").split(";")[0];
  const hasTime = /[hs]|\[m/i.test(bare);
  if (/[dy]/i.test(bare)) return hasTime ? "date-time" : "date";
  if (hasTime) return "duration";
  if (/m/i.test(bare)) return "date";
  return bare.includes("%") ? "percent" : "plain";
}

function clockTime(days: number): string {
  const ms = Math.round(Math.abs(days) * DAY);
  const rest = new Date(ms % DAY).toISOString().slice(14, 23);
  return `${days < 0 ? "-" : ""}${Math.floor(ms / 3_600_000)}:${rest}`;
}

/** Excel's own 15 digits, so that 0.1 + 0.2 ties with 0.3 as it does on screen. */
const digitsOf = (value: number) =>
  String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));

/** `shift` is the workbook's day 0, in days after the usual one. */
export function numberText(stored: string, style: NumberStyle, shift: number): string {
  if (style === "plain" && stored.length < 16 && !/[.eE]/.test(stored)) return stored;
  const value = Number(stored);
  if (stored.trim() === "" || !Number.isFinite(value)) return stored;
  if (style === "plain") return digitsOf(value);
  if (style === "percent") return `${digitsOf(100 * value)}%`;
  if (Math.abs(value) > 2_900_000) return "#DATE";
  // A day of the first year is a duration under a format such as "d hh:mm".
  if (style === "duration" || value < (style === "date" ? 1 : 366)) return clockTime(value);
  const iso = new Date(EPOCH + Math.round((value + shift) * DAY)).toISOString();
  if (style === "date") return iso.slice(0, 10);
  return iso.replace("T", " ").replace(/(\.000)?Z/, "");
}

/** A cell of type "d": 00:25:20, PT25M20S, 2024-05-01 or 2024-05-01T10:00:05Z. */
export function isoText(stored: string, style: NumberStyle): string {
  const period = /^P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$/.exec(stored);
  if (period) {
    const [days, hours, minutes, seconds] = period.slice(1).map((part) => Number(part ?? 0) || 0);
    return numberText(String(days + (hours + (minutes + seconds / 60) / 60) / 24), "duration", 0);
  }
  const [, date = "1899-12-30", time = "00:00"] =
    /^(\d{4}-\d\d-\d\d)?T?(\d\d:[\d:.]+)?Z?$/.exec(stored) ?? [];
  const days = (Date.parse(`${date}T${time}Z`) - EPOCH) / DAY;
  if (!/^T?\d+[-:][\d:.TZ-]+$/.test(stored) || Number.isNaN(days)) return stored;
  // Writers differ on whether day 0 is the 30th or the 31st.
  if (date === "1899-12-31") return clockTime(days - 1);
  const shown = Number.isInteger(days) && days > 0 ? "date" : "date-time";
  return numberText(String(days), style === "plain" ? shown : style, 0);
}
