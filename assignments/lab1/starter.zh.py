"""lab1 一维 Ridge

请把每处 `raise NotImplementedError` 换成你的代码，函数名和参数保持不变。

查看题目：grader show lab1
检查作业：grader check . --only lab1

向量和矩阵以 NumPy 数组传入；习惯用列表的话，调用 `.tolist()` 即可转换。
"""

import random  # noqa: F401

import numpy as np  # noqa: F401


def ridge_1d(x, y, alpha):
    """返回两个数 (w, b)；输入不合法或溢出时按题目要求抛出异常。

    x、y：(n,)。
    """
    raise NotImplementedError


def decompose_error(predictions, truth):
    """返回含三个数的字典 {mse, bias2, variance}。

    predictions：(R,)，每次拟合一个。truth：数。
    """
    raise NotImplementedError


def resample_ridge(x, slope, intercept, sigma, alpha, x_new, repeats, seed):
    """返回 x_new 处各预测值的字典 {mse, bias2, variance}。

    x：(n,)。repeats 和 seed 是整数，其余参数都是数。
    """
    raise NotImplementedError
