id: lab3
title: {en: Learning curves on real data, zh: 真实数据上的学习曲线}
group: practice
points: {automatic: 10}
topics: [new-data, fit]
aliases: [实验3, 实验三]
arrays: [X, y, train, validation]
indices: [split, sizes]

inputs:
  diabetes: diabetes.json  # Efron, Hastie, Johnstone and Tibshirani (2004), unscaled
  falling: {train: [1, 2, 3], validation: [12, 9, 6], noise: 4, tol: 1}

functions:
  quadratic_features: {args: [X]}
  measure_curves: {args: [X, y, split, sizes, alpha]}
  choose_remedy: {args: [train, validation, noise, tol]}
  review_models: {args: [X, y, split, sizes, models, noise, tol], plot: learning_curves}

checks:
  - id: features
    title: {en: Quadratic features, zh: 二次特征}
    function: quadratic_features
    points: 2
    cases:
      - {with: {X: [[2, 3], [-1, 5]]}, expect: [[2, 3, 4, 6, 9], [-1, 5, 1, -5, 25]]}
      - {with: {X: [[2, 3, 5]]}, expect: [[2, 3, 5, 4, 6, 10, 9, 15, 25]]}
    draw: tables
  - id: training-curve
    title: {en: The training curve, zh: 训练曲线}
    function: measure_curves
    points: 2
    fields: [train]
    cases:
      - inputs: diabetes
        with: {alpha: 3}
        expect:  # scikit-learn
          train: [1944.647, 2456.365, 2663.226, 2707.792, 2924.414]
          validation: [3313.625, 3141.601, 2955.374, 2890.310, 2813.565]
    draw: samples
  - id: validation-curve
    title: {en: The validation curve, zh: 验证曲线}
    function: measure_curves
    points: 2
    fields: [validation]
  - id: remedy
    title: {en: Diagnosis and remedy, zh: 诊断与对策}
    function: choose_remedy
    points: 2
    cases:
      - {inputs: falling, expect: {diagnosis: overfit, remedy: more_data}}
      - inputs: falling
        with: {validation: [12, 6.5, 6]}
        expect: {diagnosis: overfit, remedy: simpler_model}
      - inputs: falling
        with: {train: [4, 5, 5.5]}
        expect: {diagnosis: underfit, remedy: richer_model}
      - {inputs: falling, with: {validation: [12, 9, 3.5]}, expect: {diagnosis: noise_floor, remedy: keep}}
    draw: curves
  - id: review
    title: {en: The review of the models, zh: 对各模型的评估}
    function: review_models
    points: 2
    cases:
      - inputs: diabetes
        expect:  # scikit-learn
          bmi: {train: [3713.808, 3569.339, 4024.228, 3804.348, 3964.123], diagnosis: underfit}
          linear: {diagnosis: noise_floor}
          quadratic:
            validation: [13817.56, 5259.600, 3706.255, 3319.057, 3225.817]
            diagnosis: overfit
            remedy: simpler_model
    draw: reviews

mistakes:
  scaler-leak:
    topic: validation
    says:
      en: The scaling of the features is learned from rows that the model at this size does not have.
      zh: 特征的标准化用到了当前样本量下还没有的行。
    hint:
      en: Each point of the curve pretends that only so many rows were collected. Does your scaling?
      zh: 曲线上的每个点都假定只收集到了这么多行。你的标准化也是这样吗？
  not-standardized:
    topic: scale
    says:
      en: The features are not standardised, so the penalty treats them unequally.
      zh: 特征没有标准化，惩罚对它们并不公平。
    hint:
      en: Should the curves change if a column were given in another unit? Would yours?
      zh: 把某一列换一个单位，曲线应该变吗？你的曲线会变吗？
  unseen-rows-in-training-error:
    topic: new-data
    says:
      en: The training error includes rows that the model was not fitted on.
      zh: 训练误差里算进了没有参与拟合的行。
    hint:
      en: With very few rows, should a model find its training set easy or hard?
      zh: 训练样本很少时，模型拟合它们是更容易还是更难？
  more-data-for-underfit:
    topic: fit
    says: {en: More data is prescribed for a model that underfits., zh: 模型欠拟合，给出的对策却是增加数据。}
    hint:
      en: Fit a straight line to a parabola. Do a million more points help?
      zh: 用直线去拟合抛物线，再多一百万个点有用吗？
  trend-ignored:
    topic: fit
    says:
      en: More data is prescribed for all overfitting, even where the validation curve has gone flat.
      zh: 只要过拟合就建议增加数据，即使验证曲线已经走平。
    hint:
      en: What did the last batch of rows buy?
      zh: 最后增加的那批数据带来了多少改善？
