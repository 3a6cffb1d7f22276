"""Writes the made-up workbooks here: one by openpyxl, and the same saved by LibreOffice in each kind."""

import datetime
import pathlib
import shutil
import subprocess
import tempfile

import openpyxl
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment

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


def convert(book, kind, name):
    with tempfile.TemporaryDirectory() as folder:
        book.save(f"{folder}/in.xlsx")
        command = ["soffice", "--headless", "--convert-to", kind, "--outdir", f"{folder}/out"]
        subprocess.run([*command, f"{folder}/in.xlsx"], check=True)
        shutil.copy(f"{folder}/out/in.{kind}", HERE / f"{name}.{kind}")


convert(book, "xlsx", "libreoffice")

# A word in place of 0, text from a formula, an error, and more strings than one record of an .xls holds.
odd = book.create_sheet("Odd")
odd.append(["Zero", 0, 0.025, '="D"&"SQ"', "=1/0", -7, 1234.56, 1 / 3])
odd["B1"].number_format = odd["C1"].number_format = '[h]:mm:ss;;"DNF"'
odd["A1"].comment = Comment("Not a cell", "Referee")
for at in range(400):
    odd.append([f"Ёж number {at}" if at % 2 else f"The long name of team {at}"])
book.create_sheet("Private").append(["Phone", 12345])
book["Private"].sheet_state = "hidden"
for kind in ["xls", "ods"]:
    convert(book, kind, "libreoffice")
