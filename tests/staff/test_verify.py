import pytest

from tests.support import HW04, command, copy_of_course, edited, write

SPEC = "assignments/hw04/spec.yaml"


@pytest.mark.parametrize("seed", [1, 2])
def test_the_course_verifies_on_other_seeds_too(seed):
    assert "Verified" in command("verify", "--seed", seed)


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        (SPEC, "7.545872", "7.55", f"{SPEC}: check fit, case 2 expects b"),
        (SPEC, "points: 2\n", "points: 3\n", "automatic points add up to 9, not 8"),
        ("reference/hw04.py", "y_mean - x_mean @ w", "y_mean", "check fit, case 1 expects b"),
        (
            "reference/hw04.py",
            "    return w, float",
            "    y += 1\n    return w, float",
            "reference loses",
        ),
        (
            "reference/mistakes/hw04.py",
            "    return features\n",
            "    return standardize(features, split)\n",
            "not-standardized (raw_powers) loses no points",
        ),
        (
            "reference/mistakes/hw04.py",
            "(rows - 1) / rows",
            "1 / rows",
            "alpha-scaled (variant) is named as alpha-scaled, sample-variance",
        ),
        ("assignments/hw04/starter.en.py", "(X, y, alpha)", "(y, X, alpha)", "lacks def fit_ridge"),
        ("reference/draws/hw04.py", "strength(rng)", "np.random.uniform(3, 9)", "only its `rng`"),
        (SPEC, "  test-leak:", "  test-lake:", "the mistake test-lake has no variant"),
        (
            "submissions_example/one/verdict.yaml",
            "right",
            "{earned: 5}",
            "hw04 should get 5 [], and gets 8 []",
        ),
    ],
)
def test_a_flaw_is_named_and_exits_1(tmp_path, file, old, new, words):
    course = copy_of_course(tmp_path)
    write(course / "submissions_example/one", {"hw04.py": HW04, "verdict.yaml": "hw04: right"})
    write(course, {file: edited((course / file).read_text("utf-8"), old, new)})
    assert words in command("verify", "--course", course, "--only", "hw04", code=1)


def test_a_starter_that_earns_points_is_a_flaw(tmp_path):
    course = write(copy_of_course(tmp_path), {"assignments/hw04/starter.zh.py": HW04})
    assert "starter.zh.py earns 8" in command(
        "verify", "--course", course, "--only", "hw04", code=1
    )
