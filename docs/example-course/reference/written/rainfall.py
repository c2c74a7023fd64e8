from pathlib import Path

import pandas as pd
from reference.rainfall import mean_by_station


def figures():
    readings = pd.read_csv(Path(__file__).parents[2] / "assignments/rainfall/readings.csv")
    right, filled = mean_by_station(readings), mean_by_station(readings.fillna(0))
    rows = [[station, right[station], filled[station]] for station in right.index]
    return {"means": [["station", "mean", "mean with zeros"], *rows]}
