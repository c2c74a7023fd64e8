"""lab4 双下降

请把每处 `raise NotImplementedError` 换成你的代码，函数名和参数保持不变。

查看题目：grader show lab4
检查作业：grader check . --only lab4

向量和矩阵以 NumPy 数组传入；习惯用列表的话，调用 `.tolist()` 即可转换。
"""

import numpy as np  # noqa: F401


def legendre_features(x, degree):
    """返回 0 到 degree 次 Legendre 多项式在 x 处的值，每个一列。

    x：(n,)。返回值：(n, degree + 1)。
    """
    raise NotImplementedError


def min_norm_fit(A, y):
    """返回范数最小的最小二乘解。

    A：(n, p)。y：(n,)。返回值：(p,)。
    """
    raise NotImplementedError


def descent_curve(x, y, x_test, y_test, degrees):
    """返回字典 {train_mse, test_mse, norm, peak}。

    前三项对每个次数各给出一个数；peak 是其中的一个次数。
    """
    raise NotImplementedError
