"""lab3 真实数据上的学习曲线

请把每处 `raise NotImplementedError` 换成你的代码，函数名和参数保持不变。

查看题目：grader show lab3
检查作业：grader check . --only lab3

向量和矩阵以 NumPy 数组传入；习惯用列表的话，调用 `.tolist()` 即可转换。
"""

import numpy as np  # noqa: F401


def quadratic_features(X):
    """返回 X 的各列，其后按题目的顺序接上各列的平方和两两乘积。

    X：(n, d)。
    """
    raise NotImplementedError


def measure_curves(X, y, split, sizes, alpha):
    """返回字典 {train, validation}，两项都对每个样本量各给出一个 MSE。

    X：(n, d)。y：(n,)。split：由行下标组成的字典 {train, validation}。
    """
    raise NotImplementedError


def choose_remedy(train, validation, noise, tol):
    """返回含两个字符串的字典 {diagnosis, remedy}。"""
    raise NotImplementedError


def review_models(X, y, split, sizes, models, noise, tol):
    """返回字典，把每个模型的名字映射到 {train, validation, diagnosis, remedy}。

    models：从名字到 {columns, quadratic, alpha} 的字典。
    """
    raise NotImplementedError
