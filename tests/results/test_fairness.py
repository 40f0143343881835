"""The lessons' exercises accept right code, refuse wrong code, and give no choice away."""

from collections import Counter
from functools import cache
from statistics import mean

import pytest

from lessonkit.kernel.grader import grade
from lessonkit.kernel.outputs import exercise_in
from support.computed import run_of
from support.scratch import ROOT

LESSONS = sorted(p.stem for p in (ROOT / "lessons").glob("*.py") if not p.stem.startswith("tp-"))
IMPORTS = "import math\nimport numpy as np\nimport pandas as pd\n"
MARGIN = 0.15  # by which a blind rule may beat chance, on some twenty questions


@cache
def exercises_of(lesson):
    return [e for _, _, outputs in run_of(lesson).cells() if (e := exercise_in(outputs))]


def check_of(lesson):
    [check] = [e["check"] for e in exercises_of(lesson) if e["kind"] == "code"]
    return check


def verdict_on(lesson, parameters, body):
    check = check_of(lesson)
    return grade(f"{IMPORTS}def {check['name']}({parameters}):\n    {body}", check)


def assert_refused(lesson, parameters, body, told):
    verdict = verdict_on(lesson, parameters, body)
    assert not verdict["correct"]
    assert told in verdict["message"]
    assert not any(case["call"] in str(verdict) for case in check_of(lesson)["hidden"])


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_table_of_the_visible_examples_is_refused(lesson):
    check = check_of(lesson)
    table = ", ".join(
        f"repr(arguments{case['call'].removeprefix(check['name'])}): {case['expected']!r}"
        for case in check["cases"]
    )
    body = f"arguments = lambda *a: a; print(given); return {{{table}}}[repr(given)]"
    assert_refused(lesson, "*given", body, "réussit les exemples")


def test_a_table_of_the_visible_thresholds_is_refused():
    body = "return {0.5: 6, 0.3: 2, 0.8: 14}[seuil]"
    assert_refused("seuil", "y, p, seuil, cout_fp, cout_fn", body, "réussit les exemples")


def test_a_cost_that_ignores_the_price_of_false_positives_is_refused():
    body = "return np.sum(p[y == 0] >= seuil) + cout_fn * np.sum(p[y == 1] < seuil)"
    assert_refused("seuil", "y, p, seuil, cout_fp, cout_fn", body, "tous ses arguments")


@pytest.mark.parametrize(
    ("spread", "told"),
    [
        ("np.abs(X_app - X_app.mean(0)).mean(0)", "écarts absolus"),
        ("pd.DataFrame(X_app).std().values", "ddof=0"),
    ],
)
def test_another_spread_than_the_scaler_s_is_named(spread, told):
    body = f"return (X_test - X_app.mean(0)) / {spread}"
    assert_refused("scikit-learn", "X_app, X_test", body, told)


RIGHT = {
    "standardising in place": (
        "scikit-learn",
        "X_app, X_test",
        "X_test -= X_app.mean(0); X_test /= X_app.std(0); return X_test",
    ),
    "a frame of dummies": (
        "encodage",
        "x, modalites",
        "return pd.get_dummies(pd.Categorical(x, categories=modalites), drop_first=True)",
    ),
    "dummies in lists": (
        "encodage",
        "x, modalites",
        "return [[int(v == m) for m in modalites[1:]] for v in x]",
    ),
    "a threshold on the score": ("classer", "z, s", "return z >= math.log(s / (1 - s))"),
    "scikit-learn's AUC": (
        "roc",
        "y, p",
        "from sklearn.metrics import roc_auc_score; return roc_auc_score(y, p)",
    ),
    "scikit-learn's confusion matrix": (
        "seuil",
        "y, p, s, cout_fp, cout_fn",
        "from sklearn.metrics import confusion_matrix; "
        "_, fp, fn, _ = confusion_matrix(y, p >= s).ravel(); return cout_fp * fp + cout_fn * fn",
    ),
    "softmax in place": (
        "multiclasse",
        "Z",
        "Z -= Z.max(1)[:, None]; np.exp(Z, out=Z); Z /= Z.sum(1)[:, None]; return Z",
    ),
    "neighbours sorted in another order": (
        "smote",
        "P, i, rang, u",
        "voisin = sorted(P[::-1], key=lambda q: math.dist(q, P[i]))[rang]; "
        "return (1 - u) * P[i] + u * voisin",
    ),
    "one row for each person": (
        "vraisemblance",
        "X, effectifs, positifs, beta, taux",
        "X = np.repeat(X, effectifs, axis=0); "
        "y = [i < k for n, k in zip(effectifs, positifs) for i in range(n)]; "
        "beta -= taux * X.T @ (1 / (1 + np.exp(-X @ beta)) - y) / len(y); return beta",
    ),
}


@pytest.mark.parametrize("way", RIGHT)
def test_right_code_is_accepted_however_it_is_written(way):
    verdict = verdict_on(*RIGHT[way])
    assert verdict["correct"], verdict["message"]


def at_position(options, rank):
    return options[rank:][:1]


def by_length(options, rank):
    """Options of equal length share their rank."""
    length = sorted(len(option["text"]) for option in options)[rank]
    return [option for option in options if len(option["text"]) == length]


def share_right(options):
    return mean(option["correct"] for option in options)


def test_no_pattern_gives_the_choices_away():
    questions = [e["options"] for n in LESSONS for e in exercises_of(n) if e["kind"] == "choice"]
    shapes = [(sum(option["correct"] for option in each), len(each)) for each in questions]
    several = Counter(shape for shape in shapes if shape[0] > 1)
    rights = Counter(right for right, _ in several.elements())
    assert several[2, 4] <= 1
    assert max(rights.values()) <= several.total() / 2, several

    single = [each for each, (right, _) in zip(questions, shapes, strict=True) if right == 1]
    chance, ranks = mean(map(share_right, single)), min(map(len, single))
    scores = {
        (rule.__name__, rank): mean(share_right(rule(each, rank)) for each in single)
        for rule in (at_position, by_length)
        for rank in range(-ranks, ranks)
    }
    # A rule that always fails helps too: it rules an option out.
    assert not {rule: score for rule, score in scores.items() if abs(score - chance) > MARGIN}
