title: {en: Rainfall in a table}
tables: [readings]

inputs:
  winter: {readings: readings.csv}

functions:
  mean_by_station: {unordered: true}
  wettest_months: {unordered: true}

checks:
  - function: mean_by_station
    points: 2
    cases:
      - {inputs: winter, expect: {Hill: 40, Mill: 35, Quay: 50}}
    draw: years
  - function: wettest_months
    points: 2
    cases:
      - {inputs: winter}
    draw: years

written:
  - {points: 1, en: Explains why a missing reading is not a dry month}

mistakes:
  missing-as-zero:
    says: {en: A missing reading is counted as no rain.}
    hint: {en: How many months of readings does Quay have?}
  total-for-mean:
    says: {en: "This is each station's total, not its mean."}
    hint: {en: Should one more ordinary month make a station look wetter?}
  driest-month:
    says: {en: These are the driest months.}
    hint: {en: Which end of the order do you keep?}
