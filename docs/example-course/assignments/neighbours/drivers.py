"""Each driver uses the class as a caller would. Students get this file."""


def fit_then_predict(work, X, y, queries, k):
    model = work.NearestNeighbours(k)
    model.fit(X, y)
    return model.predict(queries)


def fit_twice(work, X, y, queries, k):
    model = work.NearestNeighbours(k)
    model.fit(queries.copy(), y[:1].repeat(len(queries)) + 100)
    model.fit(X, y)
    return model.predict(queries)
