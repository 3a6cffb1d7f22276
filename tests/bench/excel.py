"""Prints the milliseconds that pandas.read_excel takes over a workbook."""

import sys
import time

import pandas

start = time.perf_counter()
pandas.read_excel(sys.argv[1], engine="openpyxl")
print(1000 * (time.perf_counter() - start))
