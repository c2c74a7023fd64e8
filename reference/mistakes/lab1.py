from grader.authoring import mistake
from reference.lab1 import Line, decompose_error, fit_line, noisy_copies
from reference.mistakes import fits
from reference.shapes import Array, Record


@mistake("parts-swapped", replaces=fit_line)
def intercept_first(x: list[float], y: list[float], alpha: float) -> Line:
    return fit_line(x, y, alpha)[::-1]


FITS = [fits.penalized_intercept, fits.no_intercept, fits.mean_as_intercept, *fits.alpha_scaled]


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
