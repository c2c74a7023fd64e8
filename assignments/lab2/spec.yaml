id: lab2
title: {en: Bias and variance by degree, zh: 多项式次数与偏差、方差}
group: practice
points: {automatic: 10}
topics: [fit, bias-variance]
aliases: [实验2, 实验二]
arrays: [x, y, grid, predictions, truth]

inputs:
  lesson: {degrees: [1, 3, 5, 9], repeats: 30, n: 50, sigma: 0.5, seed: 42}
  five-seeds: {degree: 5, repeats: 30, n: 50, sigma: 0.5, seeds: [42, 43, 44, 45, 46]}

functions:
  polynomial_predictions: {args: [x, y, degree, grid]}
  error_parts: {args: [predictions, truth]}
  degree_study: {args: [degrees, repeats, n, sigma, seed], plot: trade_off}
  variance_by_seed: {args: [degree, repeats, n, sigma, seeds]}

checks:
  - id: fit
    title: {en: The polynomial fit, zh: 多项式拟合}
    function: polynomial_predictions
    points: 2
    cases:
      - {with: {x: [-1, 0, 1, 2], y: [4, 1, 0, 1], degree: 2, grid: [3, 0.5]}, expect: [4, 0.25]}
      - {with: {x: [0, 1, 2], y: [1, 2, 2], degree: 1, grid: [0, 4]}, expect: [1.166667, 3.166667]}
    draw: polynomials
  - id: parts
    title: {en: Squared bias and variance, zh: 偏差平方与方差}
    function: error_parts
    points: 3
    cases:
      - with: {predictions: [[1, 2, 6], [3, 2, 2]], truth: [1, 4, 3.5]}
        expect: {bias2: 1.75, variance: 1.666667, total: 3.416667}
    draw: predictions
  - id: degrees
    title: {en: The study by degree, zh: 按次数的实验}
    function: degree_study
    points: 3
    cases:
      - inputs: lesson
        expect:  # the lesson's table, with more digits from scikit-learn
          bias2: [0.1660348, 0.003508894, 0.001188701, 0.03663759]
          variance: [0.01327603, 0.02510298, 0.03733708, 0.7046952]
          total: [0.1793109, 0.02861188, 0.03852578, 0.7413328]
    draw: studies
  - id: seeds
    title: {en: Variance by seed, zh: 各种子下的方差}
    function: variance_by_seed
    points: 2
    cases:
      - inputs: five-seeds
        expect: [0.03864819, 0.07701793, 0.03804724, 0.04136678, 0.03448255]  # scikit-learn
    draw: reruns

mistakes:
  variance-across-points:
    topic: bias-variance
    says:
      en: The variance includes how the curve rises and falls along the grid, not just how fits differ.
      zh: 方差里混入了曲线沿网格的起伏，而不只是各次拟合之间的差别。
    hint:
      en: If every fit were the same curve, the variance should vanish. Would yours?
      zh: 如果每次拟合出的曲线都完全相同，方差应当为零。你的结果会是零吗？
  draws-interleaved:
    says:
      en: Inputs and noise are drawn in turns, which gives other data from the same seed.
      zh: 输入和噪声是交替抽取的，同一个种子因此得到了另一份数据。
    hint:
      en: The method is sound, but the order matters. What does the statement draw first?
      zh: 方法本身没错，但顺序会影响结果。题目要求先抽什么？
  reseeded-per-degree:
    says:
      en: Every degree gets the same data sets, where each should go on drawing new ones.
      zh: 各个次数用的是同一批数据集，而题目要求接着抽取新的。
    hint:
      en: That is a fair design too, but how often does this statement use the seed?
      zh: 这样设计实验也合理，但本题的 seed 应当用几次？
