from grader.authoring import mistake
from reference.lab1 import Line, checked_sum, decompose_error, fit_line, noisy_copies
from reference.mistakes.strengths import at_wrong_strengths
from reference.shapes import Array, Record


def dot(first: list[float], second: list[float]) -> float:
    return checked_sum(a * b for a, b in zip(first, second, strict=True))


@mistake("penalized-intercept", replaces=fit_line)
def both_penalized(x: list[float], y: list[float], alpha: float) -> Line:
    count = len(x) + alpha
    w = (dot(x, y) - sum(x) * sum(y) / count) / (dot(x, x) + alpha - sum(x) ** 2 / count)
    return w, (sum(y) - w * sum(x)) / count


@mistake("intercept-of-centered-x", replaces=fit_line)
def mean_as_intercept(x: list[float], y: list[float], alpha: float) -> Line:
    return fit_line(x, y, alpha)[0], sum(y) / len(y)


@mistake("parts-swapped", replaces=fit_line)
def intercept_first(x: list[float], y: list[float], alpha: float) -> Line:
    return fit_line(x, y, alpha)[::-1]


ALPHA_SCALED = at_wrong_strengths(fit_line, 2)


@mistake("sample-variance", replaces=decompose_error)
def one_less(predictions: Array, truth: float) -> Record:
    return decompose_error(predictions, truth) | {"variance": predictions.var(ddof=1)}


@mistake("bias-not-squared", replaces=decompose_error)
def plain_bias(predictions: Array, truth: float) -> Record:
    return decompose_error(predictions, truth) | {"bias2": predictions.mean() - truth}


@mistake("reseeded-per-sample", replaces=noisy_copies)
def one_sample_repeated(
    clean: list[float], sigma: float, repeats: int, seed: int
) -> list[list[float]]:
    return noisy_copies(clean, sigma, 1, seed) * repeats
