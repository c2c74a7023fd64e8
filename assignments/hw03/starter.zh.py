"""hw03 求和损失与平均损失

请把每处 `raise NotImplementedError` 换成你的代码，函数名和参数保持不变。

查看题目：grader show hw03
检查作业：grader check . --only hw03

本题的参数不含数组；其他作业传入的数组可用 `.tolist()` 转成列表。
"""


def mean_loss_alpha(lam, n):
    """样本数为 n 时，返回与求和损失的 lam 等价的平均损失系数 alpha（浮点数）。"""
    raise NotImplementedError


def sum_loss_lambda(alpha, n):
    """样本数为 n 时，返回与平均损失的 alpha 等价的求和损失系数 lam（浮点数）。"""
    raise NotImplementedError


def same_problem(first, second, n):
    """返回布尔值：两个目标函数是否在任意含 n 个样本的数据集上都有相同的最优解。

    first、second：字典 {reduction, coefficient, penalize_intercept}。
    reduction 取 "sum"、"mean" 或 "half_mean"。
    """
    raise NotImplementedError
