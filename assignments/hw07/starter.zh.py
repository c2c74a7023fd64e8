"""hw07 两种归约，同一条路径

请把每处 `raise NotImplementedError` 换成你的代码，函数名和参数保持不变。

查看题目：grader show hw07
检查作业：grader check . --only hw07

向量和矩阵以 NumPy 数组传入；习惯用列表的话，调用 `.tolist()` 即可转换。
"""

import numpy as np  # noqa: F401


def fit_mean_loss(X, y, alpha):
    """返回使 SSE/n + alpha * sum(w**2) 最小的 (w, b)。

    X：(n, d)，不含全 1 列。y：(n,)。w：(d,)。b：数。
    """
    raise NotImplementedError


def reduction_paths(X_train, y_train, X_val, y_val, lambdas):
    """返回字典 {sum, mean, broken}。

    X_train：(n, d)。y_train：(n,)。X_val：(m, d)。y_val：(m,)。lambdas：(k,)。
    每条路径是字典 {coefficients, w, b, validation_mse, ranking}，
    其中 w 为 (k, d)，其余为 (k,)。
    """
    raise NotImplementedError
