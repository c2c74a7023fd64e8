id: hw02
title: {en: Penalising the intercept or not, zh: 截距是否受罚}
points: {automatic: 6, written: 4}
topics: [l2-penalty, closed-form, intercept]
aliases: [homework2, assignment2, 作业2, 作业二]
arrays: [X, y, theta]

inputs:
  lesson: {X: [[1, 0], [1, 1], [1, 2]], y: [1, 2, 2]}
  wider:
    X: [[1, 2, 0], [1, 3, 1], [1, 1, 4], [1, 5, 2], [1, 4, 4]]
    y: [9, 10, 4, 14, 9]

functions:
  ridge_objective: {args: [theta, X, y, lam, penalize_intercept], examine: both_terms}
  stationary_system:
    args: [X, y, lam, penalize_intercept]
    returns: [A, r]
    up_to_factor: true
    explain: explain_system
    examine: own_solution
  ridge_theta:
    args: [X, y, lam, penalize_intercept]
    explain: explain_theta
    examine: above_the_minimum

checks:
  - id: objective
    title: {en: The objective's value, zh: 目标函数的值}
    function: ridge_objective
    points: 1.5
    cases:
      # The residuals are -2, -3 and -5.
      - {inputs: lesson, with: {theta: [3, 2], lam: 10, penalize_intercept: false}, expect: 78}
      - {inputs: lesson, with: {theta: [3, 2], lam: 10, penalize_intercept: true}, expect: 168}
      - {inputs: wider, with: {theta: [5, 2, -1], lam: 3, penalize_intercept: false}, expect: 17}
      - with: {X: [[1, 0.1]], y: [0.2], theta: [0.15, 0.02], lam: 3, penalize_intercept: false}
        expect: 0.003504
    draw: either_convention
  - id: system
    title: {en: The stationary equations, zh: 驻点方程组}
    function: stationary_system
    points: 1.5
    cases:
      - inputs: lesson
        with: {lam: 10, penalize_intercept: false}
        expect: [[[3, 3], [3, 15]], [5, 6]]
      - inputs: lesson
        with: {lam: 10, penalize_intercept: true}
        expect: [[[13, 3], [3, 15]], [5, 6]]
      - {inputs: wider, with: {lam: 3, penalize_intercept: false}}
    draw: either_convention
  - id: free-intercept
    title: {en: The fit with a free intercept, zh: 截距不受罚的解}
    function: ridge_theta
    points: 1.5
    cases:
      - {inputs: lesson, with: {lam: 10, penalize_intercept: false}, expect: [1.583333, 0.083333]}
      - {inputs: lesson, with: {lam: 1, penalize_intercept: false}, expect: [1.333333, 0.333333]}
      - {inputs: lesson, with: {lam: 0, penalize_intercept: false}, expect: [1.166667, 0.5]}
      - {inputs: wider, with: {lam: 3, penalize_intercept: false}}
    draw: free_intercept
  - id: penalized-intercept
    title: {en: The fit with a penalised intercept, zh: 截距受罚的解}
    function: ridge_theta
    points: 1.5
    cases:
      - {inputs: lesson, with: {lam: 10, penalize_intercept: true}, expect: [0.306452, 0.338710]}
      - {inputs: lesson, with: {lam: 1, penalize_intercept: true}, expect: [0.8, 0.6]}
      - {inputs: wider, with: {lam: 3, penalize_intercept: true}}
    draw: penalized_intercept

written:
  - points: 2
    en: Writes out both objectives, and explains what each intercept convention does when y is shifted
    zh: 写出两个目标函数，并解释 y 整体平移时两种截距约定各有什么后果
  - points: 2
    en: Derives both systems, with the penalty scaled to match the loss
    zh: 推导出两组方程，惩罚项与损失的尺度一致

mistakes:
  mean-for-sum:
    topic: l2-penalty
    says:
      en: The squared errors are averaged, where this objective adds them up.
      zh: 平方误差取了平均，而这个目标函数要求的是求和。
    hint:
      en: Repeat every row twice. What should happen to the error term?
      zh: 把每一行都重复两遍，误差项应当怎么变？
  wrong-penalty:
    topic: l2-penalty
    says:
      en: The penalty is not the sum of the squares of the penalised entries.
      zh: 惩罚项不是受罚分量的平方和。
    hint:
      en: Work out the penalty for the entries 3 and -4 by hand. What does your code give?
      zh: 手算分量为 3 和 -4 时的惩罚项。你的代码算出多少？
  loss-halved:
    topic: l2-penalty
    says:
      en: The error term is halved, and this objective has no half.
      zh: 误差项乘了二分之一，而这个目标函数里没有这个系数。
    hint:
      en: With no penalty and one row that is off by 1, what should the objective be?
      zh: 不加惩罚，只有一行数据且误差为 1 时，目标函数应当是多少？
  intercept-last:
    topic: intercept
    says:
      en: The intercept comes last in theta, and should come first.
      zh: theta 把截距放在了最后，应当放在最前面。
    hint:
      en: Multiply the given X by your theta. Do you get the predictions?
      zh: 用传入的 X 乘以你的 theta，得到的是预测值吗？
