id: lab5
title: {en: Many features, zh: 多特征下的正则化}
group: practice
points: {automatic: 10}
topics: [l2-penalty, closed-form, validation]
aliases: [实验5, 实验五]
arrays: [X, y, Y, alphas]
indices: [folds]

inputs:
  lesson: lesson.json
  # Centred, X'X = [[8, 0], [0, 2]] and X'y = [16, 2], so each weight can be found on its own.
  cross: {X: [[4, 2], [0, 2], [2, 3], [2, 1]], y: [9, 1, 6, 4]}

functions:
  shrinkage_factors: {args: [X, alpha]}
  effective_dof: {args: [X, alpha]}
  ridge_per_target: {args: [X, Y, alphas], returns: [W, b]}
  fit_lasso: {args: [X, y, alpha], returns: [w, b]}
  fit_by_steps: {args: [X, y, steps, rate], returns: [w, b]}
  nested_validation: {args: [X, y, folds, candidates, rate]}

checks:
  - id: shrinkage
    title: {en: Shrinkage factors, zh: 收缩因子}
    function: shrinkage_factors
    points: 1.5
    cases:
      - {inputs: cross, with: {alpha: 3}, expect: [0.727273, 0.4]}
    draw: tables
  - id: freedom
    title: {en: Effective degrees of freedom, zh: 有效自由度}
    function: effective_dof
    points: 1
    cases:
      - {inputs: cross, with: {alpha: 3}, expect: 1.127273}
      - {inputs: lesson, with: {alpha: 30}, expect: 6.821695}  # scikit-learn
    draw: tables
  - id: targets
    title: {en: One alpha for each target, zh: 每个目标各用一个正则系数}
    function: ridge_per_target
    points: 1.5
    cases:
      - inputs: cross
        with: {Y: [[9, 1, 0], [1, 3, 0], [6, 8, 2], [4, 0, 6]], alphas: [3, 8, 6]}
        expect: [[[1.454545, -0.25, 0], [0.4, 0.8, -0.5]], [1.290909, 1.9, 3]]
    draw: several_targets
  - id: lasso
    title: {en: The lasso, zh: Lasso}
    function: fit_lasso
    points: 2
    cases:
      - {inputs: cross, with: {alpha: 0.8}, expect: [[1.6, 0], 1.8]}
      - inputs: lesson
        with: {alpha: 0.4}
        expect: [[2.303675, 0, 0, 0, -1.812872, 0, 0, 1.236044, 0, 0, 0, 0], 5.189002]  # scikit-learn
      # Every weight falls in the first round, which is not yet convergence.
      - with: {X: [[1, 4], [2, 1], [4, 3], [7, 5], [3, 6], [5, 2]], y: [-9, -4, -10, -17, -13, -9], alpha: 0.3}
        expect: [[-1.048513, -1.600340], -0.887596]  # scikit-learn
    draw: lassos
  - id: steps
    title: {en: Gradient steps, zh: 梯度下降}
    function: fit_by_steps
    points: 1
    cases:
      - {inputs: cross, with: {steps: 3, rate: 0.2}, expect: [[1.568, 0.271], 1.322]}
    draw: descents
  - id: nested-ridge
    title: {en: Nested validation of ridge, zh: Ridge 的嵌套验证}
    function: nested_validation
    points: 1
    fields: [ridge]
    cases:
      - inputs: lesson
        expect:  # scikit-learn
          ridge: {chosen: [2, 2, 2, 0.1], mse: 5.129713}
          lasso: {chosen: [0.2, 0.2, 0.2, 0.2], mse: 3.299007}
    draw: comparisons
  - id: nested-lasso
    title: {en: Nested validation of the lasso, zh: Lasso 的嵌套验证}
    function: nested_validation
    points: 1
    fields: [lasso]
  - id: nested-steps
    title: {en: Nested validation of gradient steps, zh: 梯度下降的嵌套验证}
    function: nested_validation
    points: 1
    fields: [steps]

mistakes:
  singular-values-not-squared:
    topic: l2-penalty
    says:
      en: alpha is weighed against the singular values themselves.
      zh: 直接拿奇异值本身去和 alpha 比较了。
    hint:
      en: To which matrix does ridge add alpha? What are that matrix's eigenvalues?
      zh: Ridge 把 alpha 加在哪个矩阵上？那个矩阵的特征值是什么？
  directions-not-centered:
    topic: closed-form
    says:
      en: The singular values come from features that were not centred.
      zh: 求奇异值之前没有对特征做中心化。
    hint:
      en: Shift a feature by 1000. Do ridge's predictions change? Does your answer?
      zh: 把一个特征平移 1000。Ridge 的预测会变吗？你的结果变了吗？
  intercept-counted:
    topic: l2-penalty
    says: {en: The intercept is counted as a degree of freedom., zh: 截距也被算作了一个自由度。}
    hint:
      en: Some books do count it. Under a huge penalty, what does this statement say is left?
      zh: 有的教材确实这样算。按本题的定义，惩罚极大时还剩多少自由度？
  gradient-doubled:
    topic: l2-penalty
    says: {en: Each step is twice as long as it should be., zh: 每一步都走了应有长度的两倍。}
    hint:
      en: Differentiate the statement's loss again. What becomes of the 2 from the square?
      zh: 对题目给的损失再求一次导。平方带来的系数 2 去哪儿了？
  test-leak:
    topic: validation
    says:
      en: The held-out fold helps to choose the setting that it then judges, so the error is flattering.
      zh: 留出的那一折参与了选择，随后又用来评价这个选择，误差因此偏于乐观。
    hint:
      en: Imagine that the held-out fold arrives only after you have chosen. Which line would break?
      zh: 假设留出的那一折在你选定之后才送到，哪一行代码会跑不通？
