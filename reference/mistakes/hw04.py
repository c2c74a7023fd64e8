import numpy as np

from grader.authoring import mistake
from reference import hw04
from reference.hw04 import powers, select_alpha, standardize
from reference.mistakes import errors, fits
from reference.shapes import Array, Record


@mistake("sample-variance", replaces=standardize)
def sample_deviation(features: Array, split: Record) -> Array:
    rows = len(split["train"])
    return np.asarray(standardize(features, split) * np.sqrt((rows - 1) / rows))


@mistake("not-standardized", replaces=standardize)
def raw_powers(features: Array, split: Record) -> Array:
    return features


@mistake("scaler-leak", replaces=standardize)
def scaled_on_all_rows(features: Array, split: Record) -> Array:
    return standardize(features, {"train": np.arange(len(features))})


@mistake("scaler-leak", "sample-variance", replaces=standardize)
def sample_deviation_of_all_rows(features: Array, split: Record) -> Array:
    return np.asarray((features - features.mean(axis=0)) / features.std(axis=0, ddof=1))


@mistake("not-standardized", replaces=standardize)
def powers_of_standardized_x(features: Array, split: Record) -> Array:
    return hw04.powers(standardize(features, split)[:, 0], features.shape[1])


@mistake("scaler-leak", replaces=standardize)
def scaled_with_validation(features: Array, split: Record) -> Array:
    return standardize(features, {"train": np.concatenate([split["train"], split["validation"]])})


@mistake("scaler-leak", replaces=standardize)
def each_part_on_its_own(features: Array, split: Record) -> Array:
    scaled = features.copy()
    for rows in split.values():
        scaled[rows] = standardize(features, {"train": rows})[rows]
    return scaled


@mistake("divided-by-variance", replaces=standardize)
def by_variance(features: Array, split: Record) -> Array:
    return np.asarray(standardize(features, split) / features[split["train"]].std(axis=0))


@mistake("degree-off-by-one", replaces=powers)
def one_power_short(x: Array, degree: int) -> Array:
    return powers(x, degree - 1)


def chosen_on(part: str, x: Array, y: Array, split: Record, degree: int, alphas: Array) -> Record:
    choice = select_alpha(x, y, split | {"validation": split[part]}, degree, alphas)
    honest = select_alpha(x, y, split, degree, alphas)
    return honest | {"alpha": choice["alpha"], "test_mse": choice["test_mse"]}


CHOSEN_ELSEWHERE = [
    mistake("test-leak", replaces=select_alpha)(lambda *args: chosen_on("test", *args)),
    mistake("chosen-on-train", replaces=select_alpha)(lambda *args: chosen_on("train", *args)),
]


@mistake("test-leak", replaces=select_alpha)
def test_rows_as_validation(
    x: Array, y: Array, split: Record, degree: int, alphas: Array
) -> Record:
    return select_alpha(x, y, split | {"validation": split["test"]}, degree, alphas)


def accumulated(x: Array, y: Array, split: Record, degree: int, alphas: Array) -> Record:
    record = select_alpha(x, y, split, degree, np.cumsum(alphas))
    return record | {"alphas": alphas, "alpha": alphas[np.argmin(record["validation_mse"])]}


kept_accumulated_model = mistake("alpha-accumulated", replaces=select_alpha)(accumulated)


@mistake("alpha-accumulated", replaces=select_alpha)
def accumulated_then_refitted(
    x: Array, y: Array, split: Record, degree: int, alphas: Array
) -> Record:
    record = accumulated(x, y, split, degree, alphas)
    final = select_alpha(x, y, split, degree, np.array([record["alpha"]]))
    return record | {"test_mse": final["test_mse"]}


@mistake("refitted-with-validation", replaces=select_alpha)
def refitted(x: Array, y: Array, split: Record, degree: int, alphas: Array) -> Record:
    record = select_alpha(x, y, split, degree, alphas)
    features = hw04.standardize(hw04.powers(x, degree), split)
    rows, test = np.concatenate([split["train"], split["validation"]]), split["test"]
    model = hw04.fit_ridge(features[rows], y[rows], record["alpha"])
    return record | {"test_mse": hw04.mse(model, features[test], y[test])}


@mistake("candidates-sorted", replaces=select_alpha)
def in_rising_order(x: Array, y: Array, split: Record, degree: int, alphas: Array) -> Record:
    return select_alpha(x, y, split, degree, np.sort(alphas))


@mistake("position-for-alpha", replaces=select_alpha)
def position(x: Array, y: Array, split: Record, degree: int, alphas: Array) -> Record:
    record = select_alpha(x, y, split, degree, alphas)
    return record | {"alpha": float(np.argmin(record["validation_mse"]))}


@mistake("worst-chosen", replaces=select_alpha)
def highest_error(x: Array, y: Array, split: Record, degree: int, alphas: Array) -> Record:
    record = select_alpha(x, y, split, degree, alphas)
    worst = select_alpha(x, y, split, degree, alphas[[np.argmax(record["validation_mse"])]])
    return record | {"alpha": worst["alpha"], "test_mse": worst["test_mse"]}


@mistake("last-model-tested", replaces=select_alpha)
def left_from_the_loop(x: Array, y: Array, split: Record, degree: int, alphas: Array) -> Record:
    last = select_alpha(x, y, split, degree, alphas[-1:])
    return select_alpha(x, y, split, degree, alphas) | {"test_mse": last["test_mse"]}


INHERITED = [
    fits.penalized_intercept,
    fits.no_intercept,
    fits.mean_as_intercept,
    fits.only_y_centered,
    fits.standardized_weights,
    fits.rescaled_and_back,
    fits.added_everywhere,
    *fits.alpha_scaled,
    errors.root,
    errors.summed,
    errors.every_pair,
]
