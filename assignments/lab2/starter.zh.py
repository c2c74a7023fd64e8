"""lab2 多项式次数与偏差、方差

请把每处 `raise NotImplementedError` 换成你的代码，函数名和参数保持不变。

查看题目：grader show lab2
检查作业：grader check . --only lab2

向量和矩阵以 NumPy 数组传入；习惯用列表的话，调用 `.tolist()` 即可转换。
"""

import random  # noqa: F401

import numpy as np  # noqa: F401


def polynomial_predictions(x, y, degree, grid):
    """返回最小二乘多项式在网格上的值。

    x、y：(n,)。grid 和返回值：(m,)。
    """
    raise NotImplementedError


def error_parts(predictions, truth):
    """返回含三个数的字典 {bias2, variance, total}。

    predictions：(R, m)，每次拟合一行。truth：(m,)。
    """
    raise NotImplementedError


def degree_study(degrees, repeats, n, sigma, seed):
    """返回字典 {bias2, variance, total}，每一项都对每个次数各给出一个数。"""
    raise NotImplementedError


def variance_by_seed(degree, repeats, n, sigma, seeds):
    """返回一个向量，每个种子对应一个方差。"""
    raise NotImplementedError
