"""Prints the median milliseconds of SciPy's kendalltau over the 36 pairs of a contest file."""

import itertools
import statistics
import sys
import time

import numpy
from scipy.stats import kendalltau

places = numpy.argsort(numpy.loadtxt(sys.argv[1], dtype=int, skiprows=1), axis=1)
times = []
for _ in range(5):
    start = time.perf_counter()
    for first, second in itertools.combinations(places, 2):
        kendalltau(first, second)
    times.append(1000 * (time.perf_counter() - start))
print(statistics.median(times))
