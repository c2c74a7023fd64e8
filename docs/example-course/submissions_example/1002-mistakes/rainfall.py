def mean_by_station(readings):
    groups = readings.groupby("station")
    return groups.rain_mm.sum() / groups.size()


def wettest_months(readings):
    return readings.dropna().sort_values("rain_mm").groupby("station").last()
