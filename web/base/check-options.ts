// Refuses settings that the table of options does not allow.
import { checkFields, isRecord } from "./checks.ts";
import { InputError } from "./errors.ts";
import { OPTIONS, type Options, TABLE_OPTIONS } from "./option-table.ts";

export function checkOptions(options: unknown): Options {
  if (!isRecord(options)) throw new InputError("The settings must be an object.");
  checkFields(options, OPTIONS);
  const checked: Options = options;
  for (const table of Object.values(checked.tables ?? {})) checkFields(table, TABLE_OPTIONS);
  return checked;
}
