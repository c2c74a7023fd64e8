id: hw09
title: {en: Nearly collinear features, zh: 近似共线的特征}
group: optional
points: {automatic: 7, written: 3}
topics: [bias-variance, closed-form, scale]
aliases: [homework9, assignment9, 作业9, 作业九]
arrays: [X, Y, inside, outside, alphas]

inputs:
  lesson: lesson.json

functions:
  make_collinear: {args: [n, spread, seed], returns: [X, y], open: true}
  collinearity_study: {args: [X, Y, inside, outside, alphas], examine: by_what_is_right, plot: trade_off}

checks:
  - id: generator
    title: {en: The data generator, zh: 数据生成器}
    function: make_collinear
    points: 2
    property: nearly_collinear
    cases:
      - {with: {n: 45, spread: 0.1, seed: 0}}
      - {with: {n: 200, spread: 0.05, seed: 5}}
      - {with: {n: 200, spread: 0.01, seed: 11}}
    draw: generators
  - id: condition
    title: {en: Condition numbers, zh: 条件数}
    function: collinearity_study
    points: 1
    fields: [condition]
    cases:
      - inputs: lesson
        expect:  # from the eigenvalues of the covariance, and scikit-learn
          condition: [5048.128, 1424.228, 186.1970, 20.09493]
          weight_variance: [6.990245, 0.558684, 0.0124648, 0.00289042]
    draw: studies
  - id: weights
    title: {en: Variance of the weights, zh: 权重的方差}
    function: collinearity_study
    points: 1
    fields: [weight_variance]
  - id: bias
    title: {en: Squared bias, zh: 偏差的平方}
    function: collinearity_study
    points: 1.5
    fields: [inside_bias2, outside_bias2]
  - id: variance
    title: {en: Variance of the predictions, zh: 预测的方差}
    function: collinearity_study
    points: 1.5
    fields: [inside_variance, outside_variance]

written:
  - {points: 1, en: "Runs the study on their own generator, reproducibly", zh: 用自己的生成器完成实验，结果可复现}
  - points: 2
    en: Judges identifiability, inside and outside apart, and limits the conclusion
    zh: 分别判断可辨识性、直线上与直线外的表现，并限定结论的范围

mistakes:
  condition-of-x:
    topic: closed-form
    says:
      en: This is the condition number of the data matrix, not of the system that ridge solves.
      zh: 算的是数据矩阵的条件数，而不是 Ridge 所解方程组的条件数。
    hint:
      en: Which matrix does the statement name? How are its singular values related to the data's?
      zh: 题目指定的是哪个矩阵？它的奇异值与数据矩阵的奇异值是什么关系？
  condition-not-centered:
    topic: closed-form
    says:
      en: The condition number is taken without centring the features.
      zh: 计算条件数之前没有对特征做中心化。
    hint:
      en: Shift a feature by 1000. Is the fit any harder, and does your number change?
      zh: 把一个特征平移 1000。拟合变难了吗？你算出的数变了吗？
  variance-across-points:
    topic: bias-variance
    says:
      en: The variance measures how predictions differ between points, not between fits.
      zh: 方差衡量的是预测在各点之间的差别，而不是在各次拟合之间的差别。
    hint:
      en: If every fit were the same, the variance should vanish. Would yours?
      zh: 如果每次拟合都完全相同，方差应当为零。你的结果会是零吗？
  error-for-bias:
    topic: bias-variance
    says:
      en: The whole squared error is given in place of the squared bias.
      zh: 给出的是全部平方误差，而不是偏差的平方。
    hint:
      en: Fits scatter evenly around the truth. What is their bias, and what do you get?
      zh: 各次拟合均匀地散布在真值两侧时，偏差是多少？你算出多少？
  variance-of-sum:
    topic: bias-variance
    says:
      en: This is the variance of the weights' sum, not the sum of their variances.
      zh: 算的是权重之和的方差，而不是各权重的方差之和。
    hint:
      en: One weight rises whenever the other falls. Are the weights steady? Is their sum?
      zh: 一个权重升高时另一个总是降低。这两个权重稳定吗？它们的和呢？
