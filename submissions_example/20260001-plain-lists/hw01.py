"""hw01 三种学习曲线"""

SIZES = [10, 20, 40, 80, 160]


def diagnose_curve(train, validation, noise, tol):
    # 只看最后一个值；用到哪个值，才检查它是否缺失
    last = train.tolist()[-1]
    if validation is None:
        return "undetermined"
    if validation.tolist()[-1] - last > tol:
        return "overfit"
    if noise is None:
        return "undetermined"
    if last - noise > tol:
        return "underfit"
    return "noise_floor"


def curve(train, validation, noise):
    return {"sizes": SIZES, "train": train, "validation": validation, "noise": noise}


def sketch_curves():
    return {
        "underfit": curve([2, 2.5, 2.8, 2.9, 3], [5, 4, 3.4, 3.2, 3.1], 1),
        "overfit": curve([0, 0, 0.1, 0.2, 0.3], [8, 6, 4, 3, 2.5], 1),
        "noise_floor": curve([0.4, 0.7, 0.85, 0.9, 0.95], [3, 2, 1.4, 1.2, 1.05], 1),
    }


def lookalike_curves():
    # 三组共用一条训练曲线
    train = [1, 1.5, 1.8, 1.9, 2]
    close = [4, 3, 2.5, 2.2, 2.1]
    return {
        "underfit": curve(train, close, 1),
        "overfit": curve(train, [9, 8, 7, 6, 5], 2),
        "noise_floor": curve(train, close, 2),
    }
