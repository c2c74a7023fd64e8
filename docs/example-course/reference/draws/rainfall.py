import pandas as pd


def year(rng, stations, months):
    """One reading of each station is missing, and the rows come in no order."""
    rows = []
    for station in stations:
        broken = rng.integers(1, months + 1)
        for month, rain in enumerate(rng.choice(2000, months, replace=False) / 10, start=1):
            rows.append((station, month, None if month == broken else rain))
    table = pd.DataFrame(rows, columns=["station", "month", "rain_mm"])
    return {"readings": table.sample(frac=1, random_state=rng, ignore_index=True)}


def years(rng):
    return [year(rng, ["Weir", "Barn"], 12), year(rng, ["Ford", "Tarn", "Cove", "Moor"], 5)]
