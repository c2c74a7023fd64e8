id: hw07
title: {en: "Two reductions, one path", zh: 两种归约，同一条路径}
points: {automatic: 8, written: 2}
topics: [l2-penalty, validation]
aliases: [homework7, assignment7, 作业7, 作业七]
arrays: [X, y, X_train, y_train, X_val, y_val, lambdas]

inputs:
  lesson: lesson.json
  plane:
    X: [[1, 4], [2, 1], [3, 5], [5, 2], [6, 4], [7, 2]]
    y: [7, 10, 9, 15, 15, 19]

functions:
  fit_mean_loss: {args: [X, y, alpha], returns: [w, b], explain: explain_fit, examine: mean_loss_fit}
  reduction_paths:
    args: [X_train, y_train, X_val, y_val, lambdas]
    explain: explain_paths
    examine: first_wrong_step
    plot: three_paths

checks:
  - id: fit
    title: {en: The mean-loss fit, zh: 平均损失下的拟合}
    function: fit_mean_loss
    points: 2
    cases:
      - {inputs: plane, with: {alpha: 0.5}, expect: [[1.618421, -0.609649], 7.855263]}
      - {with: {X: [[0], [1], [2]], y: [1, 2, 2], alpha: 10}, expect: [[0.03125], 1.635417]}
    draw: regressions
  - id: sum-path
    title: {en: The sum-loss path, zh: 求和损失的路径}
    function: reduction_paths
    points: 1
    fields: [sum.coefficients, sum.w, sum.b, sum.validation_mse]
    cases:
      - inputs: lesson
        expect:  # scikit-learn
          sum: {validation_mse: [3.738629, 3.525890, 2.690381, 3.022106, 4.352707]}
          mean: {coefficients: [0.00625, 0.01875, 0.1875, 0.625, 1.875], ranking: [2, 3, 1, 0, 4]}
          broken: {ranking: [1, 0, 2, 3, 4]}
      - with:
          X_train: [[1, 4, 0, 2], [2, 1, 3, 1], [3, 5, 1, 4], [5, 2, 4, 0], [6, 4, 2, 5], [7, 2, 0, 3]]
          y_train: [0.007, 0.01, 0.009, 0.015, 0.015, 0.019]
          X_val: [[4, 4, 1, 2], [8, 1, 3, 1]]
          y_val: [0.012, 0.019]
          lambdas: [30, 0.3, 10]
    draw: paths
  - id: mean-path
    title: {en: The mean-loss path, zh: 平均损失的路径}
    function: reduction_paths
    points: 2
    fields: [mean.coefficients, mean.w, mean.b, mean.validation_mse]
  - id: control
    title: {en: The control, zh: 对照组}
    function: reduction_paths
    points: 1
    fields: [broken.coefficients, broken.w, broken.b, broken.validation_mse]
  - id: ranking
    title: {en: The rankings, zh: 候选值的排序}
    function: reduction_paths
    points: 2
    fields: [sum.ranking, mean.ranking, broken.ranking]

written:
  - points: 1
    en: Gives the whole path table from their own conversion, with their own candidates fixed before any result
    zh: 用自己的换算给出完整的路径表，候选值由自己在看到结果之前确定
  - points: 1
    en: Compares parameters and ranking separately, and explains the control
    zh: 分别比较参数与排序，并解释对照组

mistakes:
  wrong-row-count:
    topic: l2-penalty
    says:
      en: The conversion uses a row count other than that of the training rows it was given.
      zh: 换算用的样本数不是传入的训练集的样本数。
    hint:
      en: Over which rows does the objective average its errors?
      zh: 目标函数是对哪些样本的误差取平均？
  control-not-broken:
    topic: l2-penalty
    says:
      en: The control solves the same problems as the other two paths, so it shows nothing.
      zh: 对照组与另外两条路径解的是同一个问题，起不到对照作用。
    hint:
      en: The control is meant to be wrong. Which loss does it use, and with which numbers?
      zh: 对照组本来就该是错的。它用哪种损失，配哪组系数？
  ranks-for-order:
    topic: validation
    says:
      en: The ranking gives each candidate's place, where it should list the candidates from best to worst.
      zh: ranking 给出的是每个候选值的名次，而应当是从好到差排列的候选值下标。
    hint:
      en: Does your first entry answer "who won?" or "how did the first candidate do?"
      zh: 你的第一个元素回答的是“谁是第一名”，还是“第一个候选值排第几”？
  measured-on-train:
    topic: validation
    says:
      en: The errors are measured on the training rows.
      zh: 误差是在训练集上计算的。
    hint:
      en: On which rows can a stronger penalty ever do better?
      zh: 更强的惩罚在哪部分数据上才有可能表现更好？
