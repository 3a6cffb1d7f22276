// How the readers' time and memory grow at ten times the usual size.
import { csv, strictPlaces, wideRows, workbook } from "../support/generate.js";
import { inFreshProcess, ms, row, saved, times } from "./measure.js";

export async function readers() {
  const tables = [65_536, 655_360].map((teams) =>
    wideRows(strictPlaces(teams, 9), (team) => `t${team}`),
  );
  for (const [format, write] of [
    ["CSV", csv],
    ["xlsx", (rows) => workbook({ Results: rows })],
  ]) {
    const [usual, large] = tables.map((rows) =>
      inFreshProcess(saved(`wide.${format}`, write(rows))),
    );
    const [time, memory] = [large.time / usual.time, large.megabytes / usual.megabytes];
    row(
      `${format}, 9 × 65,536 then 9 × 655,360, cold`,
      `${ms(usual.time)} then ${ms(large.time)} (${times(time)}); ${usual.megabytes.toFixed(0)} then ${large.megabytes.toFixed(0)} MB (${times(memory)})`,
      "n log n (12×)",
      time <= 12.1 && memory <= 10,
    );
  }
}
