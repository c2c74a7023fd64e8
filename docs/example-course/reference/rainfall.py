import pandas as pd


def mean_by_station(readings: pd.DataFrame) -> pd.Series:
    return readings.groupby("station")["rain_mm"].mean()


def wettest_months(readings: pd.DataFrame) -> pd.DataFrame:
    rows = readings.groupby("station")["rain_mm"].idxmax()
    return readings.loc[rows].set_index("station")
