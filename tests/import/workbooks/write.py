"""Writes the made-up workbooks here: one by openpyxl, and the same saved again by LibreOffice."""

import datetime
import pathlib
import shutil
import subprocess
import tempfile

import openpyxl
from openpyxl.chart import BarChart, Reference

HERE = pathlib.Path(__file__).parent
book = openpyxl.Workbook()
sheet = book.active
sheet.title = "Results"
sheet.append(["Team", "Place", "Lap", "Total", "Share", "Finish", "Day", "Seed", "Double"])
for at, name in enumerate(["Crème & <Co>", "Blue Jays", "Withdrawn", "Wrens 🐦"]):
    sheet.append(
        [
            name,
            at + 1,
            datetime.timedelta(seconds=96.25 + at),
            datetime.timedelta(hours=25, minutes=at),
            0.07 * (at + 1),
            datetime.datetime(2024, 5, 1, 10, 0, at + 5),
            datetime.date(2024, 5, at + 1),
            9 - at,
            f"=2*B{at + 2}",
        ]
    )
    for column, code in [("C", "m:ss.00"), ("D", "[h]:mm"), ("E", "0%")]:
        sheet[f"{column}{at + 2}"].number_format = code
sheet.merge_cells("B2:B3")
sheet.row_dimensions[4].hidden = True
sheet.column_dimensions["H"].hidden = True
chart = BarChart()
chart.add_data(Reference(sheet, min_col=2, min_row=1, max_row=5))
book.create_chartsheet("Chart").add_chart(chart)
book.save(HERE / "openpyxl.xlsx")

del book["Chart"]
with tempfile.TemporaryDirectory() as folder:
    book.save(f"{folder}/in.xlsx")
    convert = ["soffice", "--headless", "--convert-to", "xlsx", "--outdir", f"{folder}/out"]
    subprocess.run([*convert, f"{folder}/in.xlsx"], check=True)
    shutil.copy(f"{folder}/out/in.xlsx", HERE / "libreoffice.xlsx")
