"""Three learning curves."""

from reference.shapes import Array, Record

SIZES = [10, 20, 40, 80, 160]


def diagnose_curve(train: Array, validation: Array | None, noise: float | None, tol: float) -> str:
    if validation is None:
        return "undetermined"
    if validation[-1] - train[-1] > tol:
        return "overfit"
    if noise is None:
        return "undetermined"
    return "underfit" if train[-1] - noise > tol else "noise_floor"


def curve(train: list[float], validation: list[float], noise: float) -> Record:
    return {"sizes": SIZES, "train": train, "validation": validation, "noise": noise}


def sketch_curves() -> Record:
    return {
        "underfit": curve([1.9, 2.3, 2.5, 2.6, 2.65], [3.8, 3.2, 2.9, 2.8, 2.75], noise=1.0),
        "overfit": curve([0.0, 0.1, 0.2, 0.3, 0.4], [4.5, 3.6, 2.9, 2.4, 2.1], noise=1.0),
        "noise_floor": curve([0.5, 0.75, 0.87, 0.94, 0.97], [2.4, 1.6, 1.3, 1.1, 1.05], noise=1.0),
    }


def lookalike_curves() -> Record:
    """One training curve: the validation curve and the noise level decide what it means."""
    train = [0.5, 0.7, 0.85, 0.95, 1.0]
    closing = [2.4, 1.7, 1.3, 1.1, 1.05]
    return {
        "underfit": curve(train, closing, noise=0.4),
        "overfit": curve(train, [3.5, 3.0, 2.6, 2.3, 2.1], noise=1.0),
        "noise_floor": curve(train, closing, noise=1.0),
    }
