// Refuses settings that the table of options does not allow.
import { type Check, isRecord, isText } from "./checks.ts";
import { InputError } from "./errors.ts";
import { OPTIONS, type Options, TABLE_OPTIONS } from "./option-table.ts";
import { list, quote } from "./words.ts";

export function checkFields(fields: object, table: Record<string, { check: Check }>): void {
  for (const [key, value] of Object.entries(fields)) {
    if (!Object.hasOwn(table, key)) {
      const known = list(Object.keys(table), Infinity);
      throw new InputError(`There is no setting ${quote(key)}. The settings are ${known}.`);
    }
    const wanted = value === undefined ? undefined : table[key].check(value);
    if (wanted) {
      const given = isText(value) ? value : (JSON.stringify(value) ?? typeof value);
      throw new InputError(`The setting ${key} must be ${wanted}, not ${quote(given)}.`);
    }
  }
}

export function checkOptions(options: unknown): Options {
  if (!isRecord(options)) throw new InputError("The settings must be an object.");
  checkFields(options, OPTIONS);
  const checked: Options = options;
  for (const table of Object.values(checked.tables ?? {})) checkFields(table, TABLE_OPTIONS);
  return checked;
}
