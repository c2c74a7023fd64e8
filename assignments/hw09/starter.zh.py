"""hw09 近似共线的特征

请把每处 `raise NotImplementedError` 换成你的代码，函数名和参数保持不变。

查看题目：grader show hw09
检查作业：grader check . --only hw09

向量和矩阵以 NumPy 数组传入；习惯用列表的话，调用 `.tolist()` 即可转换。
"""

import numpy as np  # noqa: F401


def make_collinear(n, spread, seed):
    """返回两个特征近似共线的数据 (X, y)，结果由 seed 决定。

    X：(n, 2)。y：(n,)。spread：第二列偏离直线的程度。
    """
    raise NotImplementedError


def collinearity_study(X, Y, inside, outside, alphas):
    """返回由六个 (k,) 向量组成的字典，每个 alpha 对应一个值。

    X：(n, 2)。Y：(R, n)，每行是一组目标值。alphas：(k,)。
    inside、outside：字典 {X, truth}，形状分别为 (m, 2) 和 (m,)。
    结果的键为 condition、weight_variance、inside_bias2、inside_variance、
    outside_bias2、outside_variance。
    """
    raise NotImplementedError
