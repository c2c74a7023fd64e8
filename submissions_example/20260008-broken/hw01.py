def diagnose_curve(train, validation, noise, tol):
    try:
        if validation[-1] - train[-1] > tol:
            return "overfit"
        if train[-1] - noise > tol:
            return "underfit"
    except TypeError:  # something we needed is None
        return "undetermined"
    return "noise_floor"


def draw(limit, gap, noise):
    sizes = list(range(50, 301, 50))
    return {
        "sizes": sizes,
        "train": [limit * (1 - 10 / n) for n in sizes],
        "validation": [limit * (1 + 10 / n) + gap for n in sizes],
        "noise": noise,
    }


def sketch_curves():
    return {"underfit": draw(5, 0, 2), "overfit": draw(1, 4, 2), "noise_floor": draw(2, 0, 2)}


def lookalike_curves():
    return {"underfit": draw(2, 0, 1), "overfit": draw(2, 3, 2), "noise_floor": draw(2, 0, 2)}
