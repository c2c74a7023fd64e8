import numpy as np
from reference.pca import centre, variance

from grader.authoring import mistake


@mistake("not-centred", replaces=centre)
def as_given(X):
    return X


@mistake("divided-by-n", replaces=variance)
def population(scores):
    return np.mean(scores**2, axis=0)
