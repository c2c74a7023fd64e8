import numpy as np
from sklearn.linear_model import Ridge

print("loading data...")
data = np.loadtxt("hw04_data.csv", delimiter=",")
x, y = data[:, 0], data[:, 1]


def fit_ridge(X, y, alpha):
    # Ridge is least squares with d extra rows.
    n, d = X.shape
    stacked = np.block([[X, np.ones((n, 1))], [np.sqrt(alpha) * np.eye(d), np.zeros((d, 1))]])
    solution = np.linalg.lstsq(stacked, np.append(y, np.zeros(d)), rcond=None)[0]
    return solution[:d], solution[d]


print("mine:   ", fit_ridge(x.reshape(-1, 1), y, 1.0))
check = Ridge(alpha=1.0).fit(x.reshape(-1, 1), y)
print("sklearn:", check.coef_, check.intercept_)


def select_alpha(x, y, split, degree, alphas):
    X = np.zeros((len(x), degree))
    for j in range(degree):
        column = x ** (j + 1)
        X[:, j] = (column - np.mean(column[split["train"]])) / np.std(column[split["train"]])
    result = {"alphas": list(alphas), "train_mse": [], "validation_mse": []}
    lowest = float("inf")
    for alpha in alphas:
        w, b = fit_ridge(X[split["train"]], y[split["train"]], alpha)
        squares = (y - X @ w - b) ** 2
        result["train_mse"].append(np.mean(squares[split["train"]]))
        result["validation_mse"].append(np.mean(squares[split["validation"]]))
        print("alpha", alpha, "validation", result["validation_mse"][-1])
        if result["validation_mse"][-1] < lowest:
            lowest = result["validation_mse"][-1]
            result["alpha"] = alpha
            result["test_mse"] = np.mean(squares[split["test"]])
    return result


degree = int(input("degree? "))
split = {"train": np.arange(18), "validation": np.arange(18, 24), "test": np.arange(24, 30)}
print(select_alpha(x, y, split, degree, [0.01, 0.1, 1, 10]))
