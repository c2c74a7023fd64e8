id: hw03
title: {en: Sum loss and mean loss, zh: 求和损失与平均损失}
points: {automatic: 6, written: 4}
topics: [l2-penalty]
aliases: [homework3, assignment3, 作业3, 作业三]

inputs:
  lesson:
    first: {reduction: sum, coefficient: 6, penalize_intercept: false}
    second: {reduction: mean, coefficient: 0.3, penalize_intercept: false}
    n: 20

functions:
  mean_loss_alpha: {args: [lam, n], exact_shape: false, examine: to_mean}
  sum_loss_lambda: {args: [alpha, n], exact_shape: false, examine: to_sum}
  same_problem: {args: [first, second, n], exact_shape: false, examine: what_decides}

checks:
  - id: to-mean
    title: {en: From the sum loss to the mean loss, zh: 求和损失换算为平均损失}
    function: mean_loss_alpha
    points: 1.5
    cases:
      - {with: {lam: 3.0, n: 20}, expect: 0.15}
      - {with: {lam: 0.01, n: 3000}, expect: 3.33333e-6}
      - {with: {lam: 0.0, n: 50}, expect: 0}
    draw: coefficients
  - id: to-sum
    title: {en: From the mean loss to the sum loss, zh: 平均损失换算为求和损失}
    function: sum_loss_lambda
    points: 1.5
    cases:
      - {with: {alpha: 0.35, n: 30}, expect: 10.5}
      - {with: {alpha: 1.23e-6, n: 11}, expect: 1.353e-5}
      - {with: {alpha: 0.0, n: 50}, expect: 0}
    draw: coefficients
  - id: same-problem
    title: {en: Whether two problems are the same, zh: 两个问题是否等价}
    function: same_problem
    points: 3
    cases:
      - {inputs: lesson, expect: true}
      - {inputs: lesson, with: {n: 21}, expect: false}
      - inputs: lesson
        with: {second: {reduction: mean, coefficient: 6, penalize_intercept: false}}
        expect: false
      - inputs: lesson
        with: {second: {reduction: mean, coefficient: 120, penalize_intercept: false}}
        expect: false
      - inputs: lesson
        with: {second: {reduction: mean, coefficient: 0.3, penalize_intercept: true}}
        expect: false
      - inputs: lesson
        with: {first: {reduction: half_mean, coefficient: 0.15, penalize_intercept: false}}
        expect: true
      - inputs: lesson
        with: {first: {reduction: half_mean, coefficient: 0.3, penalize_intercept: false}}
        expect: false
      - with:
          first: {reduction: sum, coefficient: 0, penalize_intercept: true}
          second: {reduction: half_mean, coefficient: 0, penalize_intercept: false}
          n: 12
        expect: true
      - inputs: lesson
        with: {first: {reduction: sum, coefficient: 0, penalize_intercept: false}}
        expect: false
      - inputs: lesson
        with: {second: {reduction: mean, coefficient: 0, penalize_intercept: true}}
        expect: false
      # Equal but for rounding, at a size where only a relative tolerance sees it.
      - with:
          first: {reduction: mean, coefficient: 33333333.3333333, penalize_intercept: true}
          second: {reduction: sum, coefficient: 1e9, penalize_intercept: true}
          n: 30
        expect: true
      - inputs: lesson
        with: {first: {reduction: sum, coefficient: 6.0002, penalize_intercept: false}}
        expect: false
      # Tiny, but neither equal nor zero.
      - with:
          first: {reduction: mean, coefficient: 1.0e-11, penalize_intercept: false}
          second: {reduction: mean, coefficient: 5.0e-11, penalize_intercept: false}
          n: 10
        expect: false
      - with:
          first: {reduction: sum, coefficient: 2.0e-10, penalize_intercept: true}
          second: {reduction: mean, coefficient: 2.0e-11, penalize_intercept: false}
          n: 10
        expect: false
    draw: objectives

written:
  - points: 2
    en: Derives the relation, accounting for the sample count and the reduction
    zh: 推导出换算关系，交代了样本数与归约方式
  - points: 2
    en: Finds the premises of the equivalence, and shows how it fails without each
    zh: 找出等价成立的各个前提，并说明缺少每个前提时等价如何失效

mistakes:
  penalized-set-ignored:
    topic: intercept
    says:
      en: Two objectives count as the same although only one of them penalises the intercept.
      zh: 两个目标函数只有一个惩罚截距，却被判为同一个问题。
    hint:
      en: Shift every y far from zero. Do both objectives still choose the same model?
      zh: 把所有 y 平移到远离零的地方，两个目标函数还会选出同一个模型吗？
  half-ignored:
    topic: l2-penalty
    says:
      en: Half the mean loss is treated like the mean loss.
      zh: 把平均损失的一半当成了平均损失。
    hint:
      en: The half applies to the error term only. Which term does that favour?
      zh: 那个二分之一只作用于误差项。这会让哪一项的分量变重？
  half-misplaced:
    topic: l2-penalty
    says:
      en: The coefficient of half the mean loss is converted by the wrong factor.
      zh: 换算“平均损失的一半”的系数时，用的倍数不对。
    hint:
      en: By what must you multiply that whole objective to turn its loss into the sum loss?
      zh: 整个目标函数要乘以多少，其中的损失才变成求和损失？
  floor-division:
    topic: l2-penalty
    says:
      en: The result is rounded down to a whole number.
      zh: 结果被向下取整了。
    hint:
      en: Work the call out by hand. At which step does your code lose the fraction?
      zh: 手算一遍这次调用。你的代码在哪一步丢掉了小数部分？
  wrong-tolerance:
    topic: l2-penalty
    says:
      en: The strengths are not compared to the relative tolerance that the statement gives.
      zh: 比较正则强度时，没有使用题目给定的相对容差。
    hint:
      en: Try two huge strengths that differ only by rounding, and two tiny ones of which one is five times the other.
      zh: 试试两个只差舍入误差的极大系数，再试试两个相差五倍的极小系数。
  zero-penalty-mishandled:
    topic: l2-penalty
    says:
      en: A coefficient of zero is handled wrongly.
      zh: 系数为零的情形处理有误。
    hint:
      en: What does a coefficient of zero leave of the penalty, on the weights and on the intercept?
      zh: 系数为零时，对权重和截距的惩罚还剩下什么？
