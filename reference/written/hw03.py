"""One small fit, with each premise of the equivalence broken in turn."""

import numpy as np

from grader.authoring import Text
from reference.hw04 import fit_ridge
from reference.hw05 import fit_penalizing_intercept
from reference.hw07 import fit_mean_loss
from reference.shapes import Record

X = np.array([[0.0], [1], [2]])
Y = np.array([1.0, 2, 2])


def figures() -> Record:
    twice = [0, 1, 2, 2]  # the last row has weight 2; the loss is still divided by 3
    fits = [
        (Text("sum loss, λ = 3", "求和损失，λ = 3"), fit_ridge(X, Y, 3)),
        (Text("mean loss, α = 1", "平均损失，α = 1"), fit_mean_loss(X, Y, 1)),
        (
            Text("…with the last y set to 5", "……最后一个 y 改为 5"),
            fit_mean_loss(X, np.array([1.0, 2, 5]), 1),
        ),
        (Text("…with x times 10", "……x 乘以 10"), fit_mean_loss(10 * X, Y, 1)),
        (
            Text("…with the last row weighted 2", "……最后一行权重为 2"),
            fit_ridge(X[twice], Y[twice], 3),
        ),
        (Text("…with b penalised", "……同时惩罚 b"), fit_penalizing_intercept(X, Y, 3)),
    ]
    rows = [[name, w[0], b] for name, (w, b) in fits]
    return {"premises": [[Text("objective", "目标函数"), "w", "b"], *rows]}
