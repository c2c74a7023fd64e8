title: {en: "Overfitting, bias and variance, and ridge regression", zh: 过拟合、偏差与方差、Ridge 回归}
packages: [numpy, matplotlib, tqdm]

topics:
  new-data: {en: Training error and error on new data, zh: 经验风险与新数据误差}
  fit: {en: Underfitting and overfitting, zh: 欠拟合与过拟合}
  bias-variance: {en: "Bias, variance and noise", zh: 偏差、方差和噪声}
  l2-penalty: {en: The L2 penalty, zh: L2 参数惩罚}
  closed-form: {en: Ridge in closed form, zh: Ridge 闭式解}
  intercept: {en: Whether the intercept is penalised, zh: 截距是否惩罚}
  scale: {en: Feature scale and penalty strength, zh: 特征尺度与正则强度}
  validation: {en: Choosing alpha on a validation set, zh: 验证集选择正则系数}

mistakes:
  penalized-intercept:
    topic: intercept
    says:
      en: The intercept is penalised along with the weights, where it should be free.
      zh: 截距和权重一起被惩罚了，而这里截距不应受罚。
    hint:
      en: Try adding 100 to every y. Which of the parameters should move?
      zh: 试着把每个 y 都加上 100。哪些参数应该变，哪些不该变？
  intercept-never-penalized:
    topic: intercept
    says:
      en: The intercept stays free even where the task asks for it to be penalised.
      zh: 题目要求惩罚截距的地方，截距仍然没有受罚。
    hint:
      en: Under a huge penalty on every parameter, where must the intercept end up? Does yours?
      zh: 如果所有参数都受到极大的惩罚，截距应当趋向哪里？你的结果是这样吗？
  no-intercept:
    topic: intercept
    says:
      en: The intercept is left out of the fit, as if the model had to pass through the origin.
      zh: 拟合时漏掉了截距，相当于强迫模型经过原点。
    hint:
      en: If every y were 7, what should the model predict? What does yours?
      zh: 如果每个 y 都等于 7，模型应当预测多少？你的模型呢？
  wrong-entry-exempt:
    topic: intercept
    says:
      en: A parameter other than the intercept escapes the penalty.
      zh: 有一个不是截距的参数免于惩罚。
    hint:
      en: Which column of your matrix is all ones, if any, and which parameter multiplies it?
      zh: 你的矩阵里有全为 1 的列吗？是哪一列？与它相乘的是哪个参数？
  intercept-of-centered-x:
    topic: intercept
    says:
      en: The intercept belongs to centred features, but is paired with the features as they were given.
      zh: 截距属于中心化之后的特征，却和原始特征搭配在一起。
    hint:
      en: Add 10 to a feature in every row. The fit moves with the points, so should the intercept stay the same?
      zh: 把某个特征在每一行都加上 10，拟合结果会随数据点一起平移。截距还应该保持不变吗？
  intercept-misplaced:
    topic: intercept
    says:
      en: The intercept is read from the wrong end of the solution, so b holds a weight.
      zh: 截距取自解向量错误的一端，b 里放的其实是一个权重。
    hint:
      en: Print the whole solution. Which entry is the intercept, and which do you return as b?
      zh: 打印完整的解。哪一项是截距？你又把哪一项当作 b 返回？
  ones-in-penalty-rows:
    topic: closed-form
    says:
      en: The rows that were added to stand for the penalty hold ones where they need zeros.
      zh: 为表示惩罚而追加的那些行里，该是 0 的地方出现了 1。
    hint:
      en: Print the enlarged matrix and targets. What squared error does one added row contribute?
      zh: 把扩充后的矩阵和目标值打印出来。追加的一行贡献的平方误差是什么？
  mean-over-all-entries:
    topic: closed-form
    says:
      en: The features are centred with one mean of the whole matrix, not with a mean for each column.
      zh: 中心化时减去的是整个矩阵的一个均值，而不是各列自己的均值。
    hint:
      en: Print the mean that you subtract. How many numbers should it hold?
      zh: 把你减去的均值打印出来。它应该有几个数？
  alpha-scaled:
    topic: l2-penalty
    says:
      en: The penalty has another strength than the one asked for.
      zh: 实际使用的正则强度与题目给定的不同。
    hint:
      en: Write down the objective that your code minimises, and compare it term by term with the statement's.
      zh: 写出你的代码实际最小化的目标函数，再与题目逐项对照。
  features-not-centered:
    topic: closed-form
    says:
      en: The targets are centred but the features are not, so the weights absorb part of the intercept.
      zh: 只对 y 做了中心化，特征没有，于是权重替截距承担了一部分。
    hint:
      en: Add 10 to one feature in every row. Should its weight change?
      zh: 把某个特征在每一行都加上 10。它的权重应该变吗？
  standardized-weights:
    topic: scale
    says:
      en: These are the weights of rescaled features, not of the features that were given.
      zh: 返回的是缩放后特征的权重，而不是原始特征的权重。
    hint:
      en: Predict with your w and b on the X you were handed. Do the predictions resemble y?
      zh: 用你的 w 和 b 在传入的 X 上做预测，结果像 y 吗？
  features-rescaled:
    topic: scale
    says:
      en: The features are rescaled before the fit, so each weight feels a different penalty.
      zh: 拟合前缩放了特征，于是各个权重受到的惩罚不再相同。
    hint:
      en: Converting the weights back restores their units. Does it restore the objective?
      zh: 把权重换算回去能恢复单位，但能恢复原来的目标函数吗？
  alpha-added-everywhere:
    topic: closed-form
    says:
      en: The penalty's coefficient is added to every entry of a matrix, which penalises the sum of the weights.
      zh: 正则系数被加到了矩阵的每个元素上，这惩罚的是权重之和。
    hint:
      en: In the penalty, is any weight ever multiplied by a different weight?
      zh: 惩罚项里，有没有两个不同的权重相乘？
  conversion-inverted:
    topic: l2-penalty
    says:
      en: The conversion between the sum loss and the mean loss runs the wrong way.
      zh: 求和损失与平均损失之间的换算方向反了。
    hint:
      en: Of a sum and a mean of the same errors, which is larger? Which then needs the larger coefficient, to keep the balance?
      zh: 同一组误差的和与平均，哪个更大？要保持两项的平衡，哪一种写法需要更大的系数？
  coefficient-copied:
    topic: l2-penalty
    carries: false  # no conversion was made, so the task is skipped
    says:
      en: One coefficient is used for both the sum loss and the mean loss.
      zh: 求和损失和平均损失用了同一个系数。
    hint:
      en: Repeat every row ten times. In which objective does the penalty lose ground?
      zh: 把每一行都重复十遍。哪个目标函数里，惩罚项的分量变轻了？
  sample-variance:
    says:
      en: A variance or standard deviation divides by one less than the count.
      zh: 方差或标准差的分母比个数少了 1。
    hint:
      en: Which divisor does the statement ask for, and which does your code use?
      zh: 题目要求的除数是哪一个？你的代码用的是哪一个？
  unseeded:
    says:
      en: The random numbers do not come from the seed alone, so the result cannot be repeated.
      zh: 随机数不完全由 seed 决定，结果无法复现。
    hint:
      en: Follow each random draw back to its generator. Was that made from this call's seed?
      zh: 追查每一次随机抽样用的是哪个生成器。它是用本次调用的 seed 创建的吗？
  seed-ignored:
    says:
      en: For these arguments, another seed gives the very same draw.
      zh: 对这组参数，换一个 seed 得到的仍是同一次抽样。
    hint:
      en: Follow the seed argument through your code. Does it reach the result?
      zh: 顺着代码追踪 seed 参数。它影响到结果了吗？
  degree-off-by-one:
    topic: fit
    says: {en: The polynomial stops one power short., zh: 多项式少了最高的那一次幂。}
    hint:
      en: How many coefficients has a straight line, and what is its degree?
      zh: 一条直线有几个系数？它的次数又是多少？
  biases-cancel:
    topic: bias-variance
    says:
      en: The bias is averaged over the points before it is squared, so its signs cancel.
      zh: 偏差先在各点之间取了平均才平方，正负因此相互抵消。
    hint:
      en: A line runs above the truth on the left and below it on the right. Is it unbiased?
      zh: 一条直线在左边高于真值，在右边低于真值。能说它没有偏差吗？
  bias-not-squared:
    topic: bias-variance
    says: {en: The bias is given in place of its square., zh: 给出的是偏差本身，而不是偏差的平方。}
    hint:
      en: If y is in metres, in what unit is the MSE? Can you add your number to a variance?
      zh: 如果 y 的单位是米，MSE 的单位是什么？你算出的数能和方差相加吗？
  norm-squared:
    topic: l2-penalty
    says: {en: The square of the norm is given in place of the norm., zh: 给出的是范数的平方，而不是范数。}
    hint:
      en: If every coefficient doubles, what should happen to the length?
      zh: 所有系数都加倍时，向量的长度应该怎么变？
  root-for-mse:
    topic: new-data
    says:
      en: The root of the mean squared error is given in place of the MSE.
      zh: 给出的是均方误差的平方根，而不是 MSE。
    hint:
      en: If y is in metres, in what unit is an MSE? In what unit is your number?
      zh: 如果 y 的单位是米，MSE 的单位是什么？你算出的数呢？
  sum-for-mse:
    topic: new-data
    says:
      en: The squared errors are added up, where an MSE averages them.
      zh: 平方误差只求了和，而 MSE 要求的是平均。
    hint:
      en: Repeat every row twice. Should the error change?
      zh: 把每一行都重复两遍，误差应该变吗？
  errors-broadcast:
    says:
      en: Every prediction is compared with every target, not just with its own.
      zh: 每个预测值都和所有目标值相减了，而不只是和它自己的那个。
    hint:
      en: Print the shapes of your predictions, targets and residuals. How many residuals should there be?
      zh: 打印预测值、目标值和残差的形状。残差应该有多少个？
  intercept-left-out:
    topic: intercept
    says:
      en: The predictions leave out the intercept.
      zh: 预测时漏掉了截距。
    hint:
      en: What does the model predict where every feature is zero?
      zh: 所有特征都为零时，模型应当预测多少？
  penalty-in-mse:
    topic: new-data
    says:
      en: The error that is reported includes the penalty.
      zh: 报告的误差里算进了惩罚项。
    hint:
      en: The penalty steers the fit. Does it say anything about how far off a prediction is?
      zh: 惩罚项是用来引导拟合的。它能说明预测偏离了多少吗？
  candidates-sorted:
    says:
      en: The candidates are sorted, so the results are not in the order that was given.
      zh: 候选值被排了序，结果因此与传入的顺序不一致。
    hint:
      en: Pass the largest candidate first. Which candidate is your first result about?
      zh: 把最大的候选值放在最前面传入。你的第一个结果对应哪个候选值？
