"""hw01 三种学习曲线

请把每处 `raise NotImplementedError` 换成你的代码，函数名和参数保持不变。

查看题目：grader show hw01
检查作业：grader check . --only hw01

向量和矩阵以 NumPy 数组传入；习惯用列表的话，调用 `.tolist()` 即可转换。
"""

import numpy as np  # noqa: F401


def diagnose_curve(train, validation, noise, tol):
    """返回 "overfit"、"underfit"、"noise_floor" 或 "undetermined"。

    train、validation：(m,)，样本量递增时的误差。noise、tol：数。
    validation 和 noise 可能为 None。
    """
    raise NotImplementedError


def sketch_curves():
    """返回字典 {underfit, overfit, noise_floor}：三组 noise 相同的曲线。

    每组是字典 {sizes, train, validation, noise}：三个 (m,) 向量（m >= 5）和一个数。
    """
    raise NotImplementedError


def lookalike_curves():
    """返回字典 {underfit, overfit, noise_floor}：三组 sizes 和 train 都相同的曲线。

    每组的结构同 sketch_curves，noise 可以不同。
    """
    raise NotImplementedError
