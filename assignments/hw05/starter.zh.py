"""hw05 同一份数据的三种处理

请把每处 `raise NotImplementedError` 换成你的代码，函数名和参数保持不变。

查看题目：grader show hw05
检查作业：grader check . --only hw05

向量和矩阵以 NumPy 数组传入；习惯用列表的话，调用 `.tolist()` 即可转换。
"""

import numpy as np  # noqa: F401


def compare_treatments(X_train, y_train, X_test, y_test, alpha, scale):
    """返回字典 {original, rescaled, penalized_intercept}。

    X_train：(n, d)。y_train：(n,)。X_test：(m, d)。y_test：(m,)。alpha、scale：数。
    每项结果是字典 {w, b, weight_norm, predictions, test_mse}，
    其中 w 为 (d,)，predictions 为 (m,)，其余是数。
    """
    raise NotImplementedError


def rescaled_alpha(alpha, scale):
    """特征乘以 scale 后，返回能使预测保持不变的正则系数（浮点数）。"""
    raise NotImplementedError
