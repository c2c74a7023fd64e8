def numerical_gradient(f, x, h):
    slopes = []
    for i in range(len(x)):
        moved = x.copy()
        moved[i] += h
        slopes.append((f(moved) - f(x)) / h)
    return slopes
