"""hw06 平均误差更低，却不稳定

请把每处 `raise NotImplementedError` 换成你的代码，函数名和参数保持不变。

查看题目：grader show hw06
检查作业：grader check . --only hw06

向量和矩阵以 NumPy 数组传入；习惯用列表的话，调用 `.tolist()` 即可转换。
"""

import numpy as np  # noqa: F401


def resample_plan(n, repeats, size, seed):
    """返回 (repeats, size) 的整数行下标，取自 n 行数据，互不重复，由 seed 决定。

    n < repeats * size 时抛出 ValueError。
    """
    raise NotImplementedError


def stability_report(errors_a, errors_b):
    """返回字典 {units, mean_a, mean_b, sd_a, sd_b, mean_difference, se_difference}。

    errors_a、errors_b：(R, S)，即 R 份训练样本，每份运行 S 次。结果的每一项都是数。
    """
    raise NotImplementedError


def should_adopt(report, max_sd):
    """返回布尔值：方法 A 是否既明显优于 B，又足够稳定。

    report：字典，结构同 stability_report 的返回值。max_sd：数。
    """
    raise NotImplementedError
