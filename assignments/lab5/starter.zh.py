"""lab5 多特征下的正则化

请把每处 `raise NotImplementedError` 换成你的代码，函数名和参数保持不变。

查看题目：grader show lab5
检查作业：grader check . --only lab5

向量和矩阵以 NumPy 数组传入；习惯用列表的话，调用 `.tolist()` 即可转换。
"""

import numpy as np  # noqa: F401


def shrinkage_factors(X, alpha):
    """从大到小返回 min(n, d) 个收缩因子。

    X：(n, d)，未经中心化。
    """
    raise NotImplementedError


def effective_dof(X, alpha):
    """返回有效自由度，不计截距。"""
    raise NotImplementedError


def ridge_per_target(X, Y, alphas):
    """返回 (W, b)，Y 的每一列用各自的 alpha 拟合。

    X：(n, d)。Y：(n, k)。alphas：(k,)。W：(d, k)。b：(k,)。
    """
    raise NotImplementedError


def fit_lasso(X, y, alpha):
    """返回使 SSE / (2 * n) + alpha * sum(abs(w)) 最小的 (w, b)。"""
    raise NotImplementedError


def fit_by_steps(X, y, steps, rate):
    """返回从 w = 0 出发做 steps 步梯度下降后的 (w, b)。"""
    raise NotImplementedError


def nested_validation(X, y, folds, candidates, rate):
    """返回字典 {ridge, lasso, steps}，每一项都是字典 {chosen, mse}。

    folds：(n,)，每一行所属的折。candidates：由列表组成的字典 {ridge, lasso, steps}。
    """
    raise NotImplementedError
