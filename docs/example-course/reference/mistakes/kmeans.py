import numpy as np
from reference.kmeans import kmeans, middle, one_round

from grader.authoring import mistake


@mistake("one-round", replaces=kmeans)
def stops_at_once(X, start):
    return one_round(X, start)


@mistake("median-centre", replaces=middle)
def median(rows):
    return np.median(rows, axis=0)
