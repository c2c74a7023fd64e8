title: {en: A nearest-neighbour classifier}
arrays: [X, queries]
indices: [y]

inputs:
  street:
    X: [[0, 0], [1, 0], [5, 5], [6, 5], [5, 7]]
    y: [0, 0, 1, 1, 1]
    queries: [[0.2, 1], [4, 5]]

functions:
  predict: {driver: fit_then_predict}
  refit: {driver: fit_twice}

checks:
  - function: predict
    points: 4
    cases:
      - {inputs: street, with: {k: 3}, expect: [0, 1]}
      - {inputs: street, with: {k: 5}, expect: [1, 1]}
      # The first row is nearer in a straight line, and the second along the axes.
      - {with: {X: [[3, 3], [5, 0]], y: [7, 4], queries: [[0, 0]], k: 1}, expect: [7]}
    draw: two_classes
  - function: refit
    title: {en: A second fit replaces the first}
    points: 1
    cases:
      - {inputs: street, with: {k: 1}, expect: [0, 1]}
    draw: two_classes

mistakes:
  city-block:
    says: {en: "Distance is measured along the axes, not in a straight line."}
    hint: {en: "How far is (3, 4) from the origin?"}
  nearest-only:
    says: {en: "Only the nearest row votes, whatever k is."}
    hint: {en: What should happen when k is the number of training rows?}
