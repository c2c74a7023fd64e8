from reference.rainfall import mean_by_station, wettest_months

from grader.authoring import mistake


@mistake("missing-as-zero", replaces=mean_by_station)
def filled(readings):
    return readings.fillna(0).groupby("station")["rain_mm"].mean()


@mistake("total-for-mean", replaces=mean_by_station)
def summed(readings):
    return readings.groupby("station")["rain_mm"].sum()


@mistake("driest-month", replaces=wettest_months)
def lowest(readings):
    return readings.loc[readings.groupby("station")["rain_mm"].idxmin()].set_index("station")
