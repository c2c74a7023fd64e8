id: hw04
title: {en: Choosing alpha, zh: 选择正则系数}
points: {automatic: 8, written: 2}
topics: [l2-penalty, closed-form, validation]
aliases: [homework4, assignment4, 作业4, 作业四]
arrays: [X, x, y, alphas]
indices: [split]

inputs:
  lesson: lesson.json
  plane:
    X: [[1, 4], [2, 1], [3, 5], [5, 2], [6, 4], [7, 2]]
    y: [7, 10, 9, 15, 15, 19]
  unsorted:
    x: [-1, 0.5, 2, -0.5, 1, 3, 0, 1.5, 2.5, -1.5, 0.25]
    y: [6, 5, 9, 4, 7, 10, 6, 6, 12, 3, 5]
    split: {train: [8, 0, 3, 4, 7, 5], validation: [1, 9, 2], test: [10, 6]}
    degree: 3
    alphas: [10, 0.3, 3]

functions:
  fit_ridge: {args: [X, y, alpha], returns: [w, b], explain: explain_fit, examine: sum_loss_fit}
  select_alpha: {args: [x, y, split, degree, alphas], examine: first_wrong_step, plot: two_errors}

checks:
  - id: fit
    title: {en: The ridge fit, zh: Ridge 拟合}
    function: fit_ridge
    points: 3
    cases:
      - {inputs: plane, with: {alpha: 3}, expect: [[1.618421, -0.609649], 7.855263]}
      - {inputs: plane, with: {alpha: 0}, expect: [[1.779817, -0.721713], 7.545872]}
      - {with: {X: [[0], [1], [2]], y: [1, 2, 2], alpha: 10}, expect: [[0.083333], 1.583333]}
      - with: {X: [[1, 4, 0, 2], [3, 1, 1, 5], [2, 2, 6, 3]], y: [8, 5, 12], alpha: 10}
    draw: regressions
  - id: errors
    title: {en: Training and validation errors, zh: 训练误差与验证误差}
    function: select_alpha
    points: 3
    fields: [alphas, train_mse, validation_mse]
    cases:
      - {inputs: lesson, expect: {alpha: 0.3, test_mse: 0.0859747}}  # scikit-learn
      - {inputs: unsorted, with: {degree: 2, alphas: [0.3, 30]}, expect: {alpha: 0.3}}
      - {inputs: unsorted, with: {alphas: [0.003, 0.03]}, expect: {alpha: 0.03}}
      - {inputs: unsorted}
    draw: polynomials
  - id: choice
    title: {en: The choice and its test error, zh: 所选系数及其测试误差}
    function: select_alpha
    points: 2
    fields: [alpha, test_mse]
    property: blind_to_test_rows

figures: [hw04.png]
written:
  - points: 1
    en: Plots both errors and records the selection, with their own candidates fixed before any result
    zh: 画出两条误差曲线并记录选择过程，候选值由自己在看到结果之前确定
  - {points: 1, en: Keeps the test data out of the choice, zh: 测试数据不参与选择}

mistakes:
  test-leak:
    topic: validation
    says:
      en: The test rows influence the choice or the fit, so the test error is no longer honest.
      zh: 测试集影响了选择或拟合，测试误差因此不再可信。
    hint:
      en: Imagine that the test rows arrive only after you have chosen. Which line would break?
      zh: 假设测试集在你选定之后才送到，哪一行代码会跑不通？
  scaler-leak:
    topic: validation
    says:
      en: Rows outside the training set affect the features of other rows. Most often the scaling is learned from them.
      zh: 训练集之外的数据影响了其他样本的特征，最常见的原因是标准化用到了它们。
    hint:
      en: A mean and a deviation are fitted too. Which rows may a fit look at?
      zh: 均值和标准差也是拟合出来的。拟合时可以看哪些数据？
  chosen-on-train:
    topic: validation
    says:
      en: The weakest penalty always wins, as it does when alpha is chosen by the training error.
      zh: 胜出的总是最弱的惩罚；按训练误差来选 alpha，就会这样。
    hint:
      en: Which numbers should decide the choice, and which decide yours?
      zh: 应该由哪些数来决定选择？你的选择又是由哪些数决定的？
  not-standardized:
    topic: scale
    says:
      en: The powers of x are not standardised, so the penalty treats them unequally.
      zh: x 的各次幂没有标准化，惩罚对它们并不公平。
    hint:
      en: Compare the spread of the first feature with that of the last.
      zh: 比较一下第一个特征和最后一个特征的波动范围。
  alpha-accumulated:
    topic: l2-penalty
    says:
      en: Each candidate's penalty is added on top of the earlier ones.
      zh: 每个候选值的惩罚都叠加在了前面的候选值之上。
    hint:
      en: Reverse the order of the candidates. Should any candidate's error change?
      zh: 把候选值的顺序倒过来，某个候选值的误差应该变吗？
  refitted-with-validation:
    topic: validation
    says:
      en: The chosen model is fitted again with the validation rows before it is tested.
      zh: 选定的模型在测试前又加入验证集重新拟合了。
    hint:
      en: That is common practice, but which rows does this statement allow the fit?
      zh: 这是常见的做法，但本题允许用哪些数据来拟合？
  divided-by-variance:
    topic: scale
    says:
      en: The features are divided by their variance, not by their standard deviation.
      zh: 特征除以的是方差，而不是标准差。
    hint:
      en: Print the spread of each feature after your scaling. What should it be?
      zh: 把标准化之后各特征的标准差打印出来。它们应当是多少？
  position-for-alpha:
    topic: validation
    says:
      en: alpha holds a position in the list, not a candidate.
      zh: alpha 是列表中的下标，而不是候选值。
    hint:
      en: Could your answer be passed to the fit as its strength?
      zh: 你的答案能直接作为正则系数传给拟合函数吗？
  worst-chosen:
    topic: validation
    says:
      en: The candidate with the highest validation error is chosen.
      zh: 选中的是验证误差最高的候选值。
    hint:
      en: Is a larger error better or worse?
      zh: 误差越大是越好还是越差？
  last-model-tested:
    topic: validation
    says:
      en: The test error is that of the last candidate, not of the chosen one.
      zh: 测试误差来自最后一个候选值，而不是选中的那个。
    hint:
      en: Which candidate's weights reach the line that measures the test error?
      zh: 计算测试误差的那一行，用到的是哪个候选值的权重？
