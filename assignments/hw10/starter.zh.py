"""hw10 正则化并非越强越好

请把每处 `raise NotImplementedError` 换成你的代码，函数名和参数保持不变。

查看题目：grader show hw10
检查作业：grader check . --only hw10

本题的参数不含数组；其他作业传入的数组可用 `.tolist()` 转成列表。
"""


def exact_risk(mechanism):
    """返回字典 {risk, best, worst}：三个向量，每个 alpha 对应一个值。

    mechanism：字典 {x, slope, intercept, noise, test_x, alphas}，
    其中 slope 和 intercept 是数，其余是列表。
    """
    raise NotImplementedError


def counterexample():
    """返回你自己构造的生成机制，使风险在某两个相邻的 alpha 之间上升。

    它是字典 {x, slope, intercept, noise, test_x, alphas}，结构同 exact_risk 的参数。
    """
    raise NotImplementedError
