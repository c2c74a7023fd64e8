id: hw10
title: {en: More regularisation is not always better, zh: 正则化并非越强越好}
group: optional
points: {automatic: 7, written: 3}
topics: [l2-penalty, validation]
aliases: [homework10, assignment10, 作业10, 作业十]

inputs:
  lesson:
    mechanism:
      {x: [-1, 0, 1], slope: 2, intercept: 1, noise: [-1, 1], test_x: [1], alphas: [0, 0.25, 0.5, 1, 1.5]}
  lopsided:
    mechanism:
      {x: [1, 2, 5], slope: -1.5, intercept: 6, noise: [-1, -1, 2], test_x: [0, 7, 7], alphas: [3, 0.3, 10]}

functions:
  exact_risk: {args: [mechanism], examine: broken_laws, plot: risks}
  counterexample: {open: true}

checks:
  - id: risk
    title: {en: The exact risk, zh: 精确的风险}
    function: exact_risk
    points: 3
    fields: [risk]
    cases:
      - {inputs: lesson, expect: {risk: [1.833333, 1.777778, 1.813333, 2, 2.231293]}}
      - {inputs: lopsided}
      # The luckiest training set is the first one listed and the unluckiest the last, and then the reverse.
      - with: {mechanism: {x: [0.5, 2.5], slope: 1, intercept: -4, noise: [0, -1, -2, 3], test_x: [1, 1.5], alphas: [0, 0.1, 2]}}
      - with: {mechanism: {x: [0.5, 2.5], slope: 1, intercept: -4, noise: [3, -1, -2, 0], test_x: [1, 1.5], alphas: [0, 0.1, 2]}}
    draw: mechanisms
  - id: extremes
    title: {en: The luckiest and unluckiest training sets, zh: 运气最好与最差的训练集}
    function: exact_risk
    points: 2
    fields: [best, worst]
  - id: counterexample
    title: {en: The counterexample, zh: 反例}
    function: counterexample
    points: 2
    property: risk_rises
    needs: exact_risk

written:
  - points: 2
    en: States a guess and a selection protocol before the results, shows the whole curve, and refutes or qualifies the claim
    zh: 在结果之前写下猜想和选择方案，展示整条曲线，并反驳或限定该说法
  - {points: 1, en: Keeps the true distribution apart from a finite sample, zh: 区分真实分布与有限样本}

mistakes:
  noise-left-out:
    topic: bias-variance
    says:
      en: The risk is measured against noise-free targets, not against a fresh noisy observation.
      zh: 风险是相对无噪声的目标值算的，而不是相对一次新的带噪观测。
    hint:
      en: What risk would the true line itself have?
      zh: 真实的那条直线，它自己的风险是多少？
  noise-not-squared:
    topic: bias-variance
    says:
      en: The noise enters the risk by its standard deviation.
      zh: 噪声是以标准差的形式计入风险的。
    hint:
      en: A risk is a squared error. In what unit is the term that you add?
      zh: 风险是平方误差。你加上的那一项是什么单位？
  repeats-merged:
    says:
      en: A value that is listed twice counts only once.
      zh: 列表中出现两次的值只算了一次。
    hint:
      en: If a value is listed twice, how likely is it?
      zh: 一个值出现两次，它被抽中的概率是多少？
  training-sets-missed:
    says:
      en: Training sets that differ only in the order of their noise count as one.
      zh: 只是噪声顺序不同的训练集被当成了同一个。
    hint:
      en: Count the training sets that you go through. How many does the statement say there are?
      zh: 数一数你遍历了多少个训练集。题目说应当有多少个？
  risk-at-training-inputs:
    topic: new-data
    says:
      en: The risk is measured at the training inputs, not at the test inputs.
      zh: 风险是在训练输入上算的，而不是在测试输入上。
    hint:
      en: From which list is the input of a new observation drawn?
      zh: 新观测的输入是从哪个列表里抽取的？
