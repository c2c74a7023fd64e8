"""What every way of running a check assumes unless told otherwise."""

SEED = 0
PRACTICE_SEEDS = range(5)  # those whose inputs the student kit carries
TIMEOUT = 5.0  # seconds of CPU time for each call
