def points(rng):
    """The steps are large, so that a one-sided difference is far from the central one."""
    return [
        {"shape": shape, "x": rng.uniform(-2, 2, size), "h": rng.uniform(0.05, 0.2)}
        for shape, size in [("cubes", 1), ("product", 4), ("ripple", 3)]
    ]
