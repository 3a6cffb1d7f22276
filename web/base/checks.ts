// Checks of data that comes from outside: options, and what a project holds.

/** What a value must be, if it is not that. */
export type Check = (value: unknown) => string | undefined;

export const isText = (value: unknown) => typeof value === "string";
export const isNames = (value: unknown) => Array.isArray(value) && value.every(isText);
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const must =
  (test: (value: unknown) => boolean, wanted: string): Check =>
  (value) =>
    test(value) ? undefined : wanted;
export const oneOf = (choices: readonly unknown[]) =>
  must((value) => choices.includes(value), `one of ${choices.join(", ")}`);
export const whole = (least: number, most = Infinity) =>
  must(
    (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
    `a whole number from ${least} ${most === Infinity ? "up" : `to ${most}`}`,
  );
