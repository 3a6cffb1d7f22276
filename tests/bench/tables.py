"""Prints the median milliseconds that pandas takes to make a teams x contests table of a CSV."""

import io
import statistics
import sys
import time

import pandas

READERS = {
    "places": lambda file: pandas.read_csv(file, index_col=0),
    "scores": lambda file: pandas.read_csv(file, index_col=0).rank(ascending=False, method="min"),
    "long": lambda file: pandas.read_csv(file).pivot(index="Team", columns="Contest", values="Place"),
}

with open(sys.argv[2], "rb") as source:
    content = source.read()
times = []
for _ in range(11):
    start = time.perf_counter()
    READERS[sys.argv[1]](io.BytesIO(content))
    times.append(1000 * (time.perf_counter() - start))
print(statistics.median(times[2:]))
