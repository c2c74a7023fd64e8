id: hw05
title: {en: Three treatments of one data set, zh: 同一份数据的三种处理}
points: {automatic: 8, written: 2}
topics: [intercept, scale]
aliases: [homework5, assignment5, 作业5, 作业五]
arrays: [X_train, y_train, X_test, y_test]

inputs:
  lesson: lesson.json

functions:
  compare_treatments:
    args: [X_train, y_train, X_test, y_test, alpha, scale]
    explain: explain_treatments
    examine: first_wrong_step
  rescaled_alpha: {args: [alpha, scale], examine: unequal_charges}

checks:
  - id: original
    title: {en: The original treatment, zh: 原始处理}
    function: compare_treatments
    points: 2
    fields: [original]
    cases:  # pinned with scikit-learn
      - inputs: lesson
        with: {scale: 0.1}
        expect:
          original: {w: [2.690418, -1.282155], b: 49.71488, test_mse: 0.811464}
          rescaled: {w: [1.452605, -0.455469], b: 54.34383, test_mse: 10.60382}
          penalized_intercept: {w: [10.59260, 9.797776], b: 13.75660}
      - {inputs: lesson, with: {scale: 10}, expect: {rescaled: {test_mse: 0.550501}}}
      - {inputs: lesson, with: {scale: 1000}, expect: {rescaled: {test_mse: 0.553387}}}
    draw: splits
  - id: rescaled
    title: {en: Rescaled features, zh: 改变特征尺度}
    function: compare_treatments
    points: 2
    fields: [rescaled]
  - id: penalized
    title: {en: A penalised intercept, zh: 截距受罚}
    function: compare_treatments
    points: 2
    fields: [penalized_intercept]
  - id: matching-alpha
    title: {en: The alpha for the new units, zh: 新单位下的正则系数}
    function: rescaled_alpha
    points: 2
    cases:
      - {with: {alpha: 3.0, scale: 10.0}, expect: 300}
      - {with: {alpha: 3.0, scale: 0.1}, expect: 0.03}
      - {with: {alpha: 1.25, scale: 0.001}, expect: 1.25e-6}
    draw: scales

written:
  - points: 1
    en: Gives a table of differences in which only the declared factor changes
    zh: 给出差异对照表，每次只改变声明的那一个因素
  - {points: 1, en: Discusses parameter size apart from prediction quality, zh: 把参数大小与预测质量分开讨论}

mistakes:
  test-not-rescaled:
    topic: scale
    says:
      en: A model fitted in the new units is given test features in the old ones.
      zh: 模型是在新单位下拟合的，测试特征却还是旧单位。
    hint:
      en: A model has learned from millimetres. What does it make of an input in metres?
      zh: 模型学的是毫米，给它一个以米为单位的输入会怎样？
  two-factors-changed:
    topic: scale
    says:
      en: One treatment's numbers are those of a fit that differs from the original in two settings, not one.
      zh: 有一种处理的结果，相当于在原始拟合上同时改变了两个因素，而不是一个。
    hint:
      en: List the scale, the strength and the intercept rule of that fit beside the original's.
      zh: 把这次拟合的特征尺度、正则强度和截距约定，与原始处理并排列出来。
  intercept-in-norm:
    topic: intercept
    says: {en: The norm of the weights includes the intercept., zh: 权重的范数里算进了截距。}
    hint:
      en: Add 100 to every y. Should a measure of how steep the model is change?
      zh: 把每个 y 都加上 100。衡量模型陡峭程度的量应该变吗？
  wrong-scale-power:
    topic: scale
    says:
      en: alpha is adjusted by the wrong power of the scale.
      zh: 调整 alpha 时，scale 的幂次不对。
    hint:
      en: Make a feature ten times larger and keep the predictions. What happens to its weight, and then to its penalty?
      zh: 把一个特征放大十倍而保持预测不变，它的权重怎么变？惩罚项又怎么变？
  absolute-norm:
    topic: l2-penalty
    says:
      en: The norm adds up absolute values, so it is not the Euclidean length.
      zh: 范数算的是绝对值之和，不是欧几里得长度。
    hint:
      en: How long is a vector with the entries 3 and 4?
      zh: 分量为 3 和 4 的向量有多长？
  weights-converted-back:
    topic: scale
    says:
      en: The rescaled model's weights are converted back to the old units.
      zh: 改变尺度后的权重被换算回了旧单位。
    hint:
      en: Apply your weights to the rescaled features. Do you get your predictions?
      zh: 把你的权重用在改变尺度后的特征上，得到的是你的预测值吗？
  scale-inverted:
    topic: scale
    says:
      en: The features are divided by the scale.
      zh: 特征被除以了 scale。
    hint:
      en: "Two metres, in millimetres: is the number larger or smaller?"
      zh: 两米换成毫米，数值是变大还是变小？
