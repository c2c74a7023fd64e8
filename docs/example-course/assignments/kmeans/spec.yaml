title: {en: k-means}
arrays: [X, start]

functions:
  kmeans:
    returns: [labels, centres]
    up_to_relabelling: [labels, centres]

checks:
  - function: kmeans
    points: 4
    cases:
      # The first round splits 0 from the rest. The second moves 1 and 5 over to it.
      - with: {X: [[0], [1], [5], [20], [22]], start: [[0], [1]]}
        expect: [[0, 0, 0, 1, 1], [[2], [21]]]
    draw: blobs

mistakes:
  one-round:
    says: {en: It stops after one round.}
    hint: {en: Is every row nearest to its own centre at the end?}
  median-centre:
    says: {en: Each centre is the median of its rows.}
    hint: {en: Which point has the least sum of squared distances to some rows?}
