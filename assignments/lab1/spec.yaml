id: lab1
title: {en: Ridge with one feature, zh: 一维 Ridge}
group: practice
points: {automatic: 10}
topics: [bias-variance, closed-form, intercept]
aliases: [实验1, 实验一]
arrays: [x, y, predictions]

inputs:
  lesson: {x: [-1, 0, 1], slope: 2, intercept: 1, sigma: 2, alpha: 1, x_new: 1, repeats: 2048, seed: 2026}
  line: {x: [-1, 0, 1], y: [-1, 1, 3], alpha: 0}

functions:
  ridge_1d: {args: [x, y, alpha], returns: [w, b], explain: explain_line}
  decompose_error: {args: [predictions, truth]}
  resample_ridge: {args: [x, slope, intercept, sigma, alpha, x_new, repeats, seed]}

checks:
  - id: fit
    title: {en: The fitted line, zh: 拟合的直线}
    function: ridge_1d
    points: 3
    cases:
      # Centred, x'x = 21 and x'y = 31.
      - {with: {x: [1, 2, 4, 7], y: [6, 5, 9, 14], alpha: 3}, expect: [1.291667, 3.979167]}
      - {inputs: line, expect: [2, 1]}
      - {inputs: line, with: {alpha: 2}, expect: [1, 1]}
      - {with: {x: [3, 3], y: [2, 4], alpha: 1}, expect: [0, 3]}
    draw: lines
  # The next two checks open with a sound input, so that refusing everything earns nothing.
  - id: bad-input
    title: {en: Refusing bad input, zh: 拒绝无效输入}
    function: ridge_1d
    points: 2
    fields: [w]
    cases:
      - {inputs: line}
      - {with: {x: [], y: [], alpha: 3}, raises: ValueError}
      - {inputs: line, with: {y: [1]}, raises: ValueError}
      - {inputs: line, with: {x: [1, 2]}, raises: ValueError}
      - {inputs: line, with: {x: [-1, .nan, 1]}, raises: ValueError}
      - {inputs: line, with: {x: [-.inf, 0, 1]}, raises: ValueError}
      - {inputs: line, with: {y: [-1, .nan, 3]}, raises: ValueError}
      - {inputs: line, with: {y: [-1, 1, .inf]}, raises: ValueError}
      - {inputs: line, with: {alpha: -0.5}, raises: ValueError}
      - {inputs: line, with: {alpha: .nan}, raises: ValueError}
      - {inputs: line, with: {alpha: .inf}, raises: ValueError}
      - {inputs: line, with: {x: [3, 3, 3]}, raises: ValueError}
      # In floating point their variance is not quite 0. The next x varies little, but it varies.
      - {inputs: line, with: {x: [0.1, 0.1, 0.1]}, raises: ValueError}
      - {inputs: line, with: {x: [-1.0e-5, 0, 1.0e-5]}, expect: [200000, 1]}
      - {with: {x: [2], y: [5], alpha: 0}, raises: ValueError}
      - {with: {x: [2], y: [5], alpha: 3}, expect: [0, 5]}
  # The true w or b is beyond floating point too, so no solver has a right answer to return.
  - id: overflow
    title: {en: Overflow, zh: 数值溢出}
    function: ridge_1d
    points: 1
    fields: [w]
    cases:
      - {inputs: line, with: {y: [-1e100, 1e100, 3e100]}}
      - with: {x: [-0.5, -0.5, 0.5, 0.5], y: [-1.5e308, -1.5e308, 1.5e308, 1.5e308], alpha: 0}
        raises: [OverflowError, FloatingPointError, ValueError]
      - with: {x: [100, 102], y: [-1e307, 1e307], alpha: 0}
        raises: [OverflowError, FloatingPointError, ValueError]
  - id: identity
    title: {en: The parts of the error, zh: 误差的分解}
    function: decompose_error
    points: 2
    cases:
      - with: {predictions: [2, 4, 9], truth: 7}
        expect: {mse: 12.666667, bias2: 4, variance: 8.666667}
    draw: predictions
  - id: resampling
    title: {en: The resampling experiment, zh: 重复抽样实验}
    function: resample_ridge
    points: 2
    cases:
      - {inputs: lesson, expect: {mse: 2.620470, bias2: 0.436489, variance: 2.183981}}
    draw: experiments

mistakes:
  parts-swapped:
    topic: closed-form
    says: {en: "It returns (b, w), and should return (w, b).", zh: "返回的是 (b, w)，应当是 (w, b)。"}
    hint: {en: The slope comes first., zh: 斜率在前，截距在后。}
  reseeded-per-sample:
    topic: bias-variance
    says:
      en: The generator starts afresh for each sample, so all the samples are the same.
      zh: 每抽一个样本都重置了随机数生成器，于是所有样本完全相同。
    hint:
      en: Print your first two samples. How often is the seed used?
      zh: 把前两个样本打印出来看看。seed 一共用了几次？
