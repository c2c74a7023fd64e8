from assignments.wrong_fits import Fit, explain_fits
from grader.authoring import Diagnosis, Sample


def explain_treatments(samples: list[Sample], fields: list[str]) -> list[Diagnosis]:
    """A wrong ridge fit shows in `original`, and is blamed for `rescaled` if it shows there too."""
    if fields == ["penalized_intercept"]:
        return []
    found = explain_fits([fit(sample, "original", 1) for sample in samples]) or []
    if fields == ["rescaled"]:
        again = explain_fits([fit(sample, "rescaled", sample.args["scale"]) for sample in samples])
        return (
            found if [one.mistake for one in again or []] == [one.mistake for one in found] else []
        )
    return found


def fit(sample: Sample, treatment: str, scale: float) -> Fit:
    args, model = sample.args, sample.answer[treatment]
    return Fit(scale * args["X_train"], args["y_train"], args["alpha"], model["w"], model["b"])
