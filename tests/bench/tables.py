"""For each line of input, pandas makes a teams x contests table of a CSV. Prints the milliseconds."""

import io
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
for _ in sys.stdin:
    start = time.perf_counter()
    READERS[sys.argv[1]](io.BytesIO(content))
    print(1000 * (time.perf_counter() - start), flush=True)
