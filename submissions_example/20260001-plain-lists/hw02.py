"""hw02 截距是否受罚"""


def dot(u, v):
    return sum(a * b for a, b in zip(u, v, strict=True))


def gauss(A, r):
    """列主元高斯消元，解 A x = r。"""
    p = len(r)
    M = [A[i] + [r[i]] for i in range(p)]
    for c in range(p):
        pivot = c
        for i in range(c + 1, p):
            if abs(M[i][c]) > abs(M[pivot][c]):
                pivot = i
        M[c], M[pivot] = M[pivot], M[c]
        for i in range(c + 1, p):
            factor = M[i][c] / M[c][c]
            for j in range(c, p + 1):
                M[i][j] -= factor * M[c][j]
    # 回代
    x = [0.0] * p
    for i in reversed(range(p)):
        x[i] = (M[i][p] - dot(M[i][i + 1 : p], x[i + 1 :])) / M[i][i]
    return x


def normal_equations(rows, targets, lam, penalize_intercept):
    """正规方程，参数都是普通列表。后面几题也用它。"""
    columns = list(zip(*rows, strict=True))
    A = [[dot(u, v) for v in columns] for u in columns]
    for j in range(0 if penalize_intercept else 1, len(columns)):
        A[j][j] += lam
    return A, [dot(u, targets) for u in columns]


def ridge_objective(theta, X, y, lam, penalize_intercept):
    theta = theta.tolist()
    sse = 0.0
    for row, target in zip(X.tolist(), y.tolist(), strict=True):
        sse += (target - dot(row, theta)) ** 2
    penalized = theta if penalize_intercept else theta[1:]
    return sse + lam * dot(penalized, penalized)


def stationary_system(X, y, lam, penalize_intercept):
    return normal_equations(X.tolist(), y.tolist(), lam, penalize_intercept)


def ridge_theta(X, y, lam, penalize_intercept):
    return gauss(*stationary_system(X, y, lam, penalize_intercept))
