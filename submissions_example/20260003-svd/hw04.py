from dataclasses import dataclass
from pathlib import Path

import numpy as np
from helpers import Array, Ridge


@dataclass
class Selection:
    alphas: Array
    train_mse: Array
    validation_mse: Array
    alpha: float
    test_mse: float


def fit_ridge(X: Array, y: Array, alpha: float) -> tuple[Array, float]:
    model = Ridge(X).fit(y, alpha)
    return model.w, model.b


def select_alpha(x: Array, y: Array, split: dict, degree: int, alphas: Array) -> Selection:
    powers = np.vander(x, degree + 1, increasing=True)[:, 1:]
    known = powers[split["train"]]
    powers = (powers - known.mean(axis=0)) / known.std(axis=0)
    data = {name: (powers[rows], y[rows]) for name, rows in split.items()}
    ridge = Ridge(data["train"][0])
    models = [ridge.fit(data["train"][1], alpha) for alpha in alphas]
    train, validation = np.array(
        [[model.mse(*data[name]) for model in models] for name in ("train", "validation")]
    )
    winner = int(np.argmin(validation))
    return Selection(alphas, train, validation, alphas[winner], models[winner].mse(*data["test"]))


def main() -> None:
    import matplotlib.pyplot as plt

    from grader import inputs

    result = select_alpha(**inputs("hw04"))
    order = np.argsort(result.alphas)
    figure, axes = plt.subplots(figsize=(5, 3.2), layout="constrained")
    axes.loglog(result.alphas[order], result.train_mse[order], "o-", label="training")
    axes.loglog(result.alphas[order], result.validation_mse[order], "s-", label="validation")
    axes.axvline(result.alpha, color="grey", linestyle=":", label="chosen")
    axes.set(xlabel="alpha", ylabel="MSE")
    axes.legend()
    figure.savefig(Path(__file__).with_suffix(".png"), dpi=90)
    print(result)


if __name__ == "__main__":
    main()
