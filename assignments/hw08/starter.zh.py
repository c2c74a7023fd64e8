"""hw08 反复使用的验证集

请把每处 `raise NotImplementedError` 换成你的代码，函数名和参数保持不变。

查看题目：grader show hw08
检查作业：grader check . --only hw08

本题的参数不含数组；其他作业传入的数组可用 `.tolist()` 转成列表。
"""


def audit_registry(entries):
    """返回字典 {looks, choices, evidence}。entries 是按时间排列的字典列表。

    looks：数据集名称到使用次数的字典。choices：调过的项目，不含重复。
    evidence：entries 中的下标，或 None。
    """
    raise NotImplementedError


def example_registry():
    """返回一份含有泛化证据的登记表（字典列表）。

    须在同一个数据集上调过 "features"、"degree" 和 "alpha"。
    """
    raise NotImplementedError
