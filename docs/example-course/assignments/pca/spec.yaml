title: {en: Principal components}
arrays: [X]

functions:
  pca:
    returns: [components, scores, variances]
    up_to_sign: {components: rows, scores: columns}

checks:
  - id: directions
    function: pca
    points: 3
    fields: [components, scores]
    cases:
      # About the centre (1, 2), two points lie at ±5 along (0.6, 0.8), and two at ±1 across it.
      - with: {X: [[4, 6], [-2, -2], [0.2, 2.6], [1.8, 1.4]], k: 1}
        expect: [[[0.6, 0.8]], [[5], [-5], [0], [0]], [16.666667]]
    draw: clouds
  - id: variances
    function: pca
    points: 1
    fields: [variances]

mistakes:
  not-centred:
    says: {en: The data are not centred first.}
    hint: {en: Should moving every point by the same amount change the directions?}
  divided-by-n:
    says: {en: The variances divide by n.}
    hint: {en: Which variance does the statement ask for?}
