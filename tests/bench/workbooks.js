// A workbook's whole analysis against pandas's reading alone, and at ten times the usual size.
import { strictPlaces, wideRows, workbook } from "../support/generate.js";
import { inFreshProcess, median, ms, numbersFrom, row, saved, times } from "./measure.js";

function bookOf(teams, inline) {
  const rows = wideRows(strictPlaces(teams, 9), (team) => `t${team}`);
  return saved(`${teams}.xlsx`, workbook({ Results: rows }, { inline, level: 6 }));
}

export async function workbooks() {
  for (const inline of [false, true]) {
    const work = `xlsx with ${inline ? "inline" : "shared"} strings`;
    const path = bookOf(65_536, inline);
    const time = median([1, 2, 3].map(() => inFreshProcess(path).time));
    const python = (program) => numbersFrom(program, ["tests/bench/excel.py", path]);
    const [pandas] = python("python3") ?? python("/usr/bin/python3") ?? [];
    row(
      `${work}, 9 × 65,536, cold, against \`pandas.read_excel\``,
      pandas
        ? `${ms(time)} against ${ms(pandas)} (${times(pandas / time)})`
        : `${ms(time)}; pandas is not installed`,
      "5×",
      pandas && pandas / time >= 5,
    );
    const large = inFreshProcess(bookOf(655_360, inline));
    row(
      `${work}, 9 × 655,360, cold`,
      `${ms(large.time)} (${times(large.time / time)}); ${large.megabytes.toFixed(0)} MB`,
      "10×, and under 600 MB",
      large.time / time <= 10 && large.megabytes < 600,
    );
  }
}
