import numpy as np

print("第二次作业")
lam = float(input("请输入 lambda："))


def ridge_objective(theta, X, y, lam, penalize_intercept):
    mask = np.ones(len(theta))
    mask[0] = 1 if penalize_intercept else 0
    return sum((X @ theta - y) ** 2) + lam * sum(mask * theta**2)


def stationary_system(X, y, lam, penalize_intercept):
    diagonal = [lam] * X.shape[1]
    if not penalize_intercept:
        diagonal[0] = 0
    A = X.T @ X + np.diag(diagonal)
    print("A =", A)
    return A, X.T @ y


def ridge_theta(X, y, lam, penalize_intercept):
    A, r = stationary_system(X, y, lam, penalize_intercept)
    print(np.linalg.inv(A) @ r)


X = np.array([[1, 0], [1, 1], [1, 2]])
y = np.array([1, 2, 2])
print("截距受罚：")
ridge_theta(X, y, lam, True)
print("截距不受罚：")
ridge_theta(X, y, lam, False)
input("按回车键退出")
