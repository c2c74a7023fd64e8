id: hw06
title: {en: "Lower on average, but unstable", zh: 平均误差更低，却不稳定}
points: {automatic: 6, written: 4}
topics: [new-data, bias-variance, validation]
aliases: [homework6, assignment6, 作业6, 作业六]
arrays: [errors_a, errors_b]

inputs:
  lesson:  # row means: A 0.6, 2.2, 0.8, 2.4, 1.0 and B 1.6, 2.0, 1.5, 2.1, 1.8
    errors_a: [[0.5, 0.5, 0.8], [2.1, 2.1, 2.4], [0.6, 0.9, 0.9], [2.7, 2.2, 2.3], [1.1, 1.1, 0.8]]
    errors_b: [[1.5, 1.5, 1.8], [2.1, 2.1, 1.8], [1.7, 1.4, 1.4], [2.0, 2.0, 2.3], [1.9, 1.9, 1.6]]
  clearly-better:
    report:
      {units: 9, mean_a: 1.5, mean_b: 2, sd_a: 0.6, sd_b: 0.9, mean_difference: -0.5, se_difference: 0.2}
  barely-better:
    report:
      {units: 9, mean_a: 1.7, mean_b: 2, sd_a: 0.6, sd_b: 0.4, mean_difference: -0.3, se_difference: 0.2}
  just-over:  # 2.01 standard errors
    report:
      {units: 9, mean_a: 1.598, mean_b: 2, sd_a: 0.6, sd_b: 0.4, mean_difference: -0.402, se_difference: 0.2}
  just-under:  # 1.99
    report:
      {units: 9, mean_a: 1.602, mean_b: 2, sd_a: 0.6, sd_b: 0.4, mean_difference: -0.398, se_difference: 0.2}
  by-a-hair:
    report:
      {units: 9, mean_a: 1.999, mean_b: 2, sd_a: 0.6, sd_b: 0.4, mean_difference: -0.001, se_difference: 0.2}
  erratic:
    report:
      {units: 9, mean_a: 10, mean_b: 40, sd_a: 12, sd_b: 0.4, mean_difference: -30, se_difference: 4}
  barely-worse:
    report:
      {units: 9, mean_a: 2.2, mean_b: 2, sd_a: 0.6, sd_b: 0.4, mean_difference: 0.2, se_difference: 0.2}
  clearly-worse:
    report:
      {units: 9, mean_a: 2.5, mean_b: 2, sd_a: 0.6, sd_b: 0.4, mean_difference: 0.5, se_difference: 0.2}

functions:
  resample_plan: {args: [n, repeats, size, seed], open: true, examine: too_few_rows}
  stability_report: {args: [errors_a, errors_b], examine: from_the_units}
  should_adopt: {args: [report, max_sd], examine: both_conditions}

checks:
  - id: plan
    title: {en: The sampling plan, zh: 抽样方案}
    function: resample_plan
    points: 2
    property: independent_samples
    cases:
      - {with: {n: 60, repeats: 3, size: 10, seed: 7}}  # checks.py tries this one on many seeds
      - {with: {n: 40, repeats: 5, size: 8, seed: 0}}
      - {with: {n: 39, repeats: 5, size: 8, seed: 1}, raises: ValueError}
      - {with: {n: 30, repeats: 1, size: 20, seed: 3}}
    draw: plans
  - id: means
    title: {en: Means and their difference, zh: 均值及其差}
    function: stability_report
    points: 1
    fields: [mean_a, mean_b, mean_difference]
    cases:
      - inputs: lesson
        expect:
          {units: 5, mean_a: 1.4, mean_b: 1.8, sd_a: 0.836660, sd_b: 0.254951,
           mean_difference: -0.4, se_difference: 0.270185}
      # A is the worse one here: the row means are 3, 5, 4 and 1, 2, 4.5.
      - with: {errors_a: [[2, 4], [5, 5], [3, 5]], errors_b: [[1, 1], [1, 3], [4, 5]]}
        expect: {units: 3, sd_a: 1, mean_difference: 1.5, se_difference: 1.040833}
    draw: errors
  - id: spread
    title: {en: Standard deviations, zh: 标准差}
    function: stability_report
    points: 1
    fields: [sd_a, sd_b]
  - id: standard-error
    title: {en: Units and standard error, zh: 重复单位与标准误}
    function: stability_report
    points: 1
    fields: [units, se_difference]
  - id: decision
    title: {en: The decision to adopt, zh: 是否采用}
    function: should_adopt
    points: 1
    cases:
      - {inputs: clearly-better, with: {max_sd: 0.7}, expect: true}
      - {inputs: clearly-better, with: {max_sd: 0.5}, expect: false}
      - {inputs: barely-better, with: {max_sd: 0.7}, expect: false}
      - {inputs: just-over, with: {max_sd: 0.603}, expect: true}
      - {inputs: just-over, with: {max_sd: 0.597}, expect: false}
      - {inputs: just-under, with: {max_sd: 0.7}, expect: false}
      # Any margin at all refuses the first of these, and any limit on A's spread the second.
      - {inputs: by-a-hair, with: {max_sd: 0.7}, expect: false}
      - {inputs: erratic, with: {max_sd: 0.7}, expect: false}
      - {inputs: barely-worse, with: {max_sd: 0.7}, expect: false}
      - {inputs: clearly-worse, with: {max_sd: 0.7}, expect: false}
    draw: reports

written:
  - points: 2
    en: Gives their own sampling protocol, naming the unit of repetition
    zh: 给出自己的抽样方案，并指明重复的单位
  - points: 2
    en: Gives a report template that shows mean and spread together, with their own terms of adoption
    zh: 给出同时呈现均值与波动的报告模板，以及自己的采用条件

mistakes:
  samples-overlap:
    topic: new-data
    says:
      en: A row is used more than once, and the plan may use each row only once.
      zh: 有的行被用了不止一次，而方案中每一行只能用一次。
    hint:
      en: What keeps a row that has been drawn from being drawn again?
      zh: 靠什么保证已经抽到的行不会再被抽到？
  reruns-as-units:
    topic: bias-variance
    says:
      en: Reruns on one training sample are counted as independent evidence.
      zh: 同一训练样本上的重复运行被当成了独立的证据。
    hint:
      en: If you reran one sample a million times, would you know more about other samples?
      zh: 把同一个样本重跑一百万次，你对其他样本的了解会增加吗？
  unpaired-difference:
    topic: bias-variance
    says:
      en: The standard error treats A and B as unrelated, though they share their training samples.
      zh: 标准误把 A 和 B 当作互不相关，而它们共用同一批训练样本。
    hint:
      en: A hard sample hurts both methods. Should that make their difference less certain?
      zh: 难的样本会同时拖累两种方法。这应该让两者之差更不确定吗？
  population-variance:
    topic: bias-variance
    says:
      en: A standard deviation divides by the full count of units.
      zh: 标准差的分母用了单位的总个数。
    hint:
      en: Which divisor does the statement ask for, and which does your code use?
      zh: 题目要求的除数是哪一个？你的代码用的是哪一个？
  mean-only-decision:
    topic: validation
    says:
      en: A lower mean is trusted without one of the two tests, or without both. One is the margin of standard errors, and the other is the limit on how much A varies.
      zh: 均值更低就采用了，两项检验至少缺了一项：一项是以标准误衡量的领先幅度，另一项是对 A 的波动的限制。
    hint:
      en: Try a lead that is within the margin, and then a clear lead with sd_a above max_sd. Which does your code adopt?
      zh: 先试一个没有超出界限的领先，再试一个明显领先但 sd_a 超过 max_sd 的情形。你的代码会采用哪一个？
  rows-favoured:
    topic: new-data
    says:
      en: Some rows have a better chance of being drawn than others.
      zh: 有些行被抽到的机会比其他行大。
    hint:
      en: When there are rows to spare, can the last row of the data be drawn? As easily as the first?
      zh: 行数有富余时，数据的最后一行有可能被抽到吗？机会和第一行一样大吗？
  neighbours-together:
    topic: new-data
    says:
      en: Rows that are neighbours in the data tend to be drawn together.
      zh: 数据中相邻的行往往被一起抽到。
    hint:
      en: Suppose the data were sorted by date. Would each of your samples still resemble the whole?
      zh: 假如数据是按日期排好序的，你的每份样本还能代表整体吗？
  columns-as-units:
    topic: bias-variance
    says:
      en: The columns are averaged, so a unit mixes different training samples.
      zh: 取平均的是各列，于是一个单位里混入了不同的训练样本。
    hint:
      en: How many units should there be, and how many means do you get?
      zh: 重复单位应当有几个？你得到了几个均值？
  variance-for-deviation:
    topic: bias-variance
    says:
      en: A variance is given in place of a standard deviation.
      zh: 给出的是方差，而不是标准差。
    hint:
      en: If every error doubles, what should happen to the spread?
      zh: 所有误差都加倍时，波动的大小应当怎么变？
  direction-ignored:
    says:
      en: The sign of the difference is lost, so it no longer says which method is better.
      zh: 差值的正负号丢了，因此看不出哪种方法更好。
    hint:
      en: Swap the two methods. Should your answer stay the same?
      zh: 把两种方法对调，你的答案应该保持不变吗？
  wrong-margin:
    topic: validation
    says:
      en: A's lead is not held against the margin that the statement gives.
      zh: 衡量 A 的领先幅度时，用的不是题目给定的界限。
    hint:
      en: How many standard errors does the statement ask for, and on which side of zero?
      zh: 题目要求几倍标准误？差值应当在零的哪一侧？
  either-condition:
    topic: validation
    says:
      en: One of the two conditions is enough for adoption.
      zh: 两个条件只要满足一个就采用了。
    hint:
      en: Would you adopt a method that is steady, and steadily worse?
      zh: 一种方法很稳定，却稳定地更差，你会采用它吗？
  wrong-spread:
    topic: validation
    says:
      en: B's spread takes part in the decision.
      zh: B 的波动也参与了决定。
    hint:
      en: Which method would you be using afterwards?
      zh: 采用之后，你实际使用的是哪种方法？
  difference-of-deviations:
    topic: bias-variance
    says:
      en: The standard error comes from the difference of two deviations, not from the deviation of the differences.
      zh: 标准误用的是两个标准差之差，而不是差值的标准差。
    hint:
      en: Two methods vary equally, but on different samples. Is their difference then certain?
      zh: 两种方法的波动一样大，却出现在不同的样本上。两者之差就因此确定了吗？
