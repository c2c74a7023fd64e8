"""Linear algebra on lists."""

from statistics import fmean


def dot(u, v):
    return sum(a * b for a, b in zip(u, v, strict=True))


def columns(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def centred(values):
    middle = fmean(values)
    return [value - middle for value in values]


def inner_products(vectors, diagonal=0):
    table = [[dot(u, v) for v in vectors] for u in vectors]
    for i, row in enumerate(table):
        row[i] += diagonal
    return table


def eliminate(matrix, right):
    rows = [[*row, value] for row, value in zip(matrix, right, strict=True)]
    for i in range(len(rows)):
        rows[i:] = sorted(rows[i:], key=lambda row: -abs(row[i]))
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[a - row[i] * p for a, p in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[-1] for row in rows]


def least_squares(features, targets, penalty=0):
    return eliminate(inner_products(features, penalty), [dot(f, targets) for f in features])


def offset(rows, targets, weights):
    return fmean(targets) - fmean(dot(row, weights) for row in rows)


def ridge(rows, targets, penalty):
    weights = least_squares([centred(c) for c in columns(rows)], centred(targets), penalty)
    return weights, offset(rows, targets, weights)


def error(rows, targets, weights, bias=0):
    return fmean((dot(row, weights) + bias - t) ** 2 for row, t in zip(rows, targets, strict=True))
