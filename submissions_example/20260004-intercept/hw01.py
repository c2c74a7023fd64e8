# ruff: noqa: C408, RET505


def diagnose_curve(train, validation, noise, tol):
    if validation is None:
        return "undetermined"
    elif validation[-1] - train[-1] > tol:
        return "overfit"
    elif noise is None:
        return "undetermined"
    elif train[-1] - noise > tol:
        return "underfit"
    else:
        return "noise_floor"


def pack(rows):
    curves = {}
    for name, train, validation, noise in rows:
        curves[name] = dict(
            sizes=[20, 40, 60, 80, 100], train=train, validation=validation, noise=noise
        )
    return curves


def sketch_curves():
    return pack(
        [
            ("underfit", [6, 7, 8, 8.5, 8.8], [14, 12, 10, 9.5, 9.2], 4),
            ("overfit", [0, 0.5, 1, 1.2, 1.5], [20, 15, 12, 10, 9], 4),
            ("noise_floor", [2, 3, 3.5, 3.7, 3.8], [9, 6, 5, 4.5, 4.2], 4),
        ]
    )


def lookalike_curves():
    train = [2, 3, 3.5, 3.7, 3.8]
    return pack(
        [
            ("underfit", train, [8, 6, 5, 4.3, 4], 2),
            ("overfit", train, [20, 15, 12, 10, 9], 4),
            ("noise_floor", train, [9, 6, 5, 4.5, 4.2], 4),
        ]
    )
