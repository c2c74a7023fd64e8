import numpy as np

from assignments.optimality import Fit, explain_fits
from grader.authoring import Diagnosis, Sample


def explain_line(samples: list[Sample], fields: list[str]) -> list[Diagnosis]:
    """A constant x shows no strength, and a detail may quote the first sample only."""
    if not np.ptp(samples[0].args["x"]):
        return []
    fits = [
        Fit(args["x"][:, None], args["y"], args["alpha"], answer["w"].reshape(1), answer["b"])
        for args, answer, _ in samples
        if np.ptp(args["x"])
    ]
    return explain_fits(fits) or []
