"""hw04 选择正则系数

请把每处 `raise NotImplementedError` 换成你的代码，函数名和参数保持不变。

查看题目：grader show hw04
检查作业：grader check . --only hw04

向量和矩阵以 NumPy 数组传入；习惯用列表的话，调用 `.tolist()` 即可转换。
"""

import numpy as np  # noqa: F401


def fit_ridge(X, y, alpha):
    """返回 Ridge 的拟合结果 (w, b)，截距不受惩罚。

    X：(n, d)，不含全 1 列。y：(n,)。w：(d,)。b：数。
    """
    raise NotImplementedError


def select_alpha(x, y, split, degree, alphas):
    """返回字典 {alphas, train_mse, validation_mse, alpha, test_mse}。

    x、y：(n,)。split：由行下标组成的字典 {train, validation, test}。alphas：(k,)。
    结果的前三项为 (k,)，顺序同 alphas；后两项是数。
    """
    raise NotImplementedError
