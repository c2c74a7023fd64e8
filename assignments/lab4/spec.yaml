id: lab4
title: {en: Double descent, zh: 双下降}
group: practice
points: {automatic: 10}
topics: [new-data, fit]
aliases: [实验4, 实验四]
arrays: [A, x, y, x_test, y_test]
indices: [degrees]

inputs:
  lesson: lesson.json

functions:
  legendre_features: {args: [x, degree]}
  min_norm_fit: {args: [A, y]}
  descent_curve: {args: [x, y, x_test, y_test, degrees], plot: two_descents}

checks:
  - id: features
    title: {en: Legendre features, zh: Legendre 特征}
    function: legendre_features
    points: 2
    cases:
      - {with: {x: [0.5, -1], degree: 3}, expect: [[1, 0.5, -0.125, -0.4375], [1, -1, 1, -1]]}
      - {with: {x: [0.2, 0.7, 0], degree: 1}, expect: [[1, 0.2], [1, 0.7], [1, 0]]}
    draw: points
  - id: fit
    title: {en: The minimum-norm fit, zh: 最小范数解}
    function: min_norm_fit
    points: 3
    cases:
      # [1, 2, 3] solves it and is a combination of the rows, so no solution is shorter.
      - {with: {A: [[1, 0, 1], [0, 1, 1]], y: [4, 5]}, expect: [1, 2, 3]}
      - {with: {A: [[1, 0], [1, 1], [1, 2]], y: [1, 2, 2]}, expect: [1.166667, 0.5]}
    draw: systems
  - id: errors
    title: {en: Errors by degree, zh: 各次数的误差}
    function: descent_curve
    points: 3
    fields: [train_mse, test_mse]
    cases:
      - {inputs: lesson, expect: {peak: 12}}  # 13 points
      - inputs: lesson
        with: {degrees: [3, 12, 30]}
        expect:  # scikit-learn
          {test_mse: [0.08836172, 62.13665, 0.09588557], norm: [1.989164, 15.09781, 2.069263]}
    draw: curves
  - id: norm
    title: {en: Norms by degree, zh: 各次数的系数范数}
    function: descent_curve
    points: 1
    fields: [norm]
  - id: peak
    title: {en: The peak, zh: 误差峰值所在的次数}
    function: descent_curve
    points: 1
    fields: [peak]

mistakes:
  powers-for-legendre:
    says:
      en: The features are plain powers of x, not Legendre polynomials.
      zh: 特征用的是 x 的各次幂，而不是 Legendre 多项式。
    hint:
      en: Both describe the same curves. Do they agree on which curve has the smallest coefficients?
      zh: 两组基能表示的曲线相同。但“哪条曲线的系数最小”，它们的答案也相同吗？
  extra-columns-dropped:
    says:
      en: The spare columns get no weight. The fit is exact, but it is not the shortest exact one.
      zh: 多出来的列系数全为零。这个解能精确拟合，却不是范数最小的那个。
    hint:
      en: Two numbers must add up to 2. Which pair has the smallest sum of squares?
      zh: 两个数之和必须是 2，哪一对数的平方和最小？
  position-for-degree:
    says: {en: "peak is a position in the list, not a degree.", zh: peak 是列表中的下标，而不是次数。}
    hint:
      en: What would you return if the degrees were 10, 20 and 30?
      zh: 如果 degrees 是 10、20、30，你会返回什么？
