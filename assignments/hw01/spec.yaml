id: hw01
title: {en: Three learning curves, zh: 三种学习曲线}
points: {automatic: 6, written: 4}
topics: [new-data, fit, bias-variance]
aliases: [homework1, assignment1, 作业1, 作业一]
arrays: [train, validation]

inputs:
  lesson:
    train: [0.1, 0.2, 0.3, 0.35, 0.4]
    validation: [4.0, 3.1, 2.5, 2.1, 1.9]
    noise: 1.0
    tol: 0.25
  closing:
    train: [0.5, 2.2, 1.7]
    validation: [3.5, 2.6, 1.9]
    noise: 1.0
    tol: 0.25
  level:
    train: [1.1, 1.15, 1.2]
    validation: [1.32, 1.31, 1.3]
    noise: 1.1
    tol: 0.25

functions:
  diagnose_curve: {args: [train, validation, noise, tol], explain: explain_labels, examine: first_wrong_step}
  sketch_curves: {open: true, plot: sketches}
  lookalike_curves: {open: true}

checks:
  - id: rule
    title: {en: The diagnosis rule, zh: 诊断规则}
    function: diagnose_curve
    points: 2
    cases:
      - {inputs: lesson, expect: overfit}
      - {inputs: closing, expect: underfit}
      - {inputs: closing, with: {noise: 1.5}, expect: noise_floor}
      - {inputs: closing, with: {tol: 0.125}, expect: overfit}
      - {inputs: closing, with: {noise: 0}, expect: underfit}
      - {inputs: closing, with: {noise: 1.85}, expect: noise_floor}
      - {inputs: closing, with: {train: [0.5, 1.2, 1.7], validation: [3.5, 1.8, 2.3]}, expect: overfit}
      # Every point tells the same story, so a wrong rule does not pass for a wrong point.
      - {inputs: level, expect: noise_floor}
      # Within 1% of each threshold, on either side.
      - {inputs: lesson, with: {tol: 1.49}, expect: overfit}
      - {inputs: lesson, with: {tol: 1.51}, expect: noise_floor}
      - {inputs: closing, with: {tol: 0.695}, expect: underfit}
      - {inputs: closing, with: {tol: 0.705}, expect: noise_floor}
      - {inputs: lesson, with: {noise: null}, expect: overfit}
      - {inputs: closing, with: {noise: null}, expect: undetermined}
      - {inputs: closing, with: {validation: null}, expect: undetermined}
      - {inputs: lesson, with: {validation: null, noise: null}, expect: undetermined}
    draw: curves
  - id: sketches
    title: {en: Three sketches of one problem, zh: 同一问题的三组曲线}
    function: sketch_curves
    points: 2
    property: one_problem
    needs: diagnose_curve
  - id: lookalikes
    title: {en: Three curves with one training curve, zh: 训练曲线相同的三组曲线}
    function: lookalike_curves
    points: 2
    property: one_training_curve
    needs: diagnose_curve

written:
  - points: 2
    en: Reads the sketches, argues whether a training curve alone can tell them apart, and says where judgement ends
    zh: 能解读草图，论证单凭训练曲线能否区分三种情况，并说明判断的边界
  - {points: 1, en: Keeps what a curve shows apart from what caused it, zh: 区分曲线呈现的现象与背后的原因}
  - {points: 1, en: Weighs other explanations, zh: 考虑了其他可能的解释}

mistakes:
  guessed-without-evidence:
    topic: new-data
    says:
      en: A diagnosis is given although a value that the rule needs is missing.
      zh: 规则需要的数值缺失时，仍然给出了诊断。
    hint:
      en: Could two different problems look the same from what you were given?
      zh: 仅凭手头的信息，两种不同的情形会不会看起来一模一样？
  gave-up-early:
    topic: new-data
    says:
      en: The answer is "undetermined" before the rule has needed the missing value.
      zh: 规则还没用到缺失的数值，就回答了 "undetermined"。
    hint:
      en: Walk through the rule in order. Which values does each step read?
      zh: 按顺序走一遍规则。每一步各用到哪些数值？
  labels-swapped:
    topic: fit
    says: {en: Underfitting and overfitting have swapped names., zh: 欠拟合与过拟合的名字对调了。}
    hint:
      en: Which kind of model does much better on rows it has seen than on new ones?
      zh: 哪一种模型在见过的数据上远好于在新数据上？
  noise-ignored:
    topic: bias-variance
    says:
      en: The training error is judged without regard to the noise.
      zh: 判断训练误差时没有考虑噪声。
    hint:
      en: What error would a perfect model still make?
      zh: 即使模型完美无缺，还会剩下多大的误差？
  absolute-gap:
    topic: fit
    says:
      en: Your code counts a gap whichever way it points.
      zh: 差距不论正负都被算作了超出。
    hint:
      en: If one error is far below the other, is it above it by more than the tolerance?
      zh: 一个误差远低于另一个时，能说它高出了容许范围吗？
  steps-reordered:
    topic: fit
    says:
      en: Underfitting is tested before overfitting.
      zh: 先判断了欠拟合，后判断过拟合。
    hint:
      en: When both conditions hold, which step of the rule comes first?
      zh: 两个条件同时成立时，规则的哪一步在前？
  wrong-point:
    topic: new-data
    says:
      en: The diagnosis rests on other values than the last of each curve.
      zh: 判断依据的不是每条曲线的最后一个值。
    hint:
      en: Which point shows the model with all the data that it will get?
      zh: 哪个点代表用上了全部数据的模型？
  validation-against-noise:
    topic: fit
    says:
      en: The noise is compared with the validation error, not with the training error.
      zh: 与噪声比较的是验证误差，而不是训练误差。
    hint:
      en: Which error shows that a model cannot even fit the rows it has seen?
      zh: 哪一种误差能说明模型连见过的数据都拟合不好？
  zero-as-missing:
    topic: bias-variance
    says:
      en: A noise of zero is treated as missing.
      zh: 噪声为零被当成了缺失。
    hint:
      en: Does your test for a missing value tell None from 0?
      zh: 你判断缺失的写法能区分 None 和 0 吗？
