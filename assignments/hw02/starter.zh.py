"""hw02 截距是否受罚

请把每处 `raise NotImplementedError` 换成你的代码，函数名和参数保持不变。

查看题目：grader show hw02
检查作业：grader check . --only hw02

向量和矩阵以 NumPy 数组传入；习惯用列表的话，调用 `.tolist()` 即可转换。
"""

import numpy as np  # noqa: F401


def ridge_objective(theta, X, y, lam, penalize_intercept):
    """返回目标函数在 theta 处的值（浮点数）。

    theta：(p,)，截距在最前面。X：(n, p)，第一列全为 1。y：(n,)。
    """
    raise NotImplementedError


def stationary_system(X, y, lam, penalize_intercept):
    """返回 (A, r)，其中 A @ theta = r 是令梯度为零得到的方程组。

    X：(n, p)，第一列全为 1。y：(n,)。A：(p, p)。r：(p,)。
    """
    raise NotImplementedError


def ridge_theta(X, y, lam, penalize_intercept):
    """返回使目标函数最小的 theta：(p,)，截距在最前面。

    X：(n, p)，第一列全为 1。y：(n,)。
    """
    raise NotImplementedError
