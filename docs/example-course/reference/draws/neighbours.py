def two_classes(rng):
    """Two labels and an odd k cannot tie. The labels are random, so every neighbour matters."""
    return [
        {
            "X": rng.normal(size=(30, d)),
            "y": rng.permutation(labels * 15),
            "queries": rng.normal(size=(25, d)),
            "k": k,
        }
        for d, k, labels in [(1, 3, [0, 1]), (2, 1, [-1, 1]), (5, 7, [3, 9])]
    ]
