// Checks of data that comes from outside: options, and what a project holds.

import { InputError } from "./errors.ts";
import { list, quote } from "./words.ts";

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

export function checkFields(fields: object, table: Record<string, Check | { check: Check }>): void {
  for (const [key, value] of Object.entries(fields)) {
    if (!Object.hasOwn(table, key)) {
      const known = list(Object.keys(table), Infinity);
      throw new InputError(`There is no setting ${quote(key)}. The settings are ${known}.`);
    }
    const check = "check" in table[key] ? table[key].check : table[key];
    const wanted = value === undefined ? undefined : check(value);
    if (wanted) {
      const given = isText(value) ? value : (JSON.stringify(value) ?? typeof value);
      throw new InputError(`The setting ${key} must be ${wanted}, not ${quote(given)}.`);
    }
  }
}
