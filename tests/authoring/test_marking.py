"""Code exercises and labs' steps: what passes, and what cannot be published."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import recall_score

from lessonkit.kernel.grader import grade
from lessonkit.kernel.variables import verify
from lessonkit.run.attempts import prepare_code_exercise
from lessonkit.source.labs import unasked_names
from lessonkit.source.page import Cell, Page
from lessonschema.values import plain, same
from logitlab import exercises

P = np.array([0.2, 0.5, 0.9])


def prepared(solution, inputs, **options):
    exercise = exercises.code("a", solution, inputs=inputs, wrong=[], **options).description
    prepare_code_exercise(exercise)
    return exercise


def flagged(p, seuil):
    return np.sum(p >= seuil, axis=0)


def test_a_mutant_that_no_input_refuses_stops_the_build_until_it_is_refused_or_declared():
    def without_ties(random):
        return random.random(5), random.random()

    def with_ties(random):
        return random.integers(5, size=5) / 4, random.integers(5) / 4

    inputs, harmless = [(P, 0.3), (P, 0.7)], ["np.sum(p >= seuil)"]
    with pytest.raises(ValueError, match=r"marked right: \['np.sum\(p >= seuil\)', 'p > seuil'\]"):
        prepared(flagged, inputs, draw=without_ties)
    check = prepared(flagged, inputs, draw=with_ties, equivalent=harmless)["check"]
    assert not grade("def flagged(p, seuil): return (p > seuil).sum()", check)["correct"]
    assert grade("def flagged(p, seuil): return len([x for x in p if x >= seuil])", check)[
        "correct"
    ]
    with pytest.raises(ValueError, match="not a harmless change"):
        prepared(flagged, inputs, draw=with_ties, equivalent=[*harmless, "p > seuil"])


def scaled(x, unit):
    return x * unit


def test_an_argument_that_never_varies_stops_the_build():
    with pytest.raises(ValueError, match="unit ignored"):
        prepared(scaled, [(1.5, 3), (2.5, 3)])


def halvings(x):
    count = 0
    while x > 1:
        x, count = x / 2, count + 1
    return count


def test_a_mutant_that_loops_for_ever_is_refused_in_good_time():
    assert prepared(halvings, [(8,), (3,), (40,)])["check"]["hidden"]


def recalls(table):
    return pd.Series({name: recall_score(table["y"], table[name]) for name in ("a", "b")})


def test_a_solution_may_use_the_real_libraries():
    def draw(random):
        table = pd.DataFrame(random.integers(2, size=(9, 2)), columns=["a", "b"])
        return (table.assign(y=random.permutation(9) % 2),)

    random = np.random.default_rng(1)
    exercise = prepared(recalls, [draw(random), draw(random)], draw=draw)
    assert exercise["starter"].startswith(
        "import numpy as np\nimport pandas as pd\nfrom sklearn.metrics import recall_score\n"
    )
    for body, right in [
        ("t[t.y == 1][['b', 'a']].mean()", True),
        ("t[t.y == 1][['a', 'b']].mean().tolist()", True),
        ("t[t.y == 1][['b', 'a']].mean().tolist()", False),
    ]:
        assert grade(f"def recalls(t): return {body}", exercise["check"])["correct"] == right


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(st.floats(-1e6, 1e6), st.booleans()), min_size=1, max_size=6))
def test_one_table_is_the_same_however_it_is_held(rows):
    frame = pd.DataFrame(rows, columns=["a", "b"])
    forms = [rows, np.array(rows), iter(rows), frame, frame.to_dict("records")]
    assert all(same(plain(form), plain(frame)) for form in [*forms, frame[["b", "a"]]])
    assert not same(plain(frame.assign(b=~frame["b"])), plain(frame))
    assert not same(plain([*rows, rows[0]]), plain(frame))


RISKS, NAMES = np.linspace(0, 1, 500), ["Adelie"] * 100
ASKED = [
    exercises.variable("p", RISKS, wrong=[(1 - RISKS, "L'autre classe.")]),
    exercises.variable("n", NAMES),
    exercises.variable("t", pd.Series([7, 3])),
    exercises.variable("t", pd.Series([7, 3]), read="len(t.keys())"),
]


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ({"p": pd.Series(RISKS), "n": np.array(NAMES), "t": {1: 3, 0: 7}}, "Vérifié : p, n, t."),
        ({}, "Il reste à créer « p »."),
        ({"p": list(1 - RISKS)}, "L'autre classe."),
        ({"p": RISKS[:-1]}, "la taille ou la forme"),
        ({"p": RISKS.round(1)}, "pas la valeur attendue"),
        ({"p": RISKS[[0, 405, *range(2, 405), 1, *range(406, 500)]]}, "pas la valeur"),
        ({"p": RISKS, "n": [NAMES[0], "Gentoo", *NAMES[2:]]}, "« n » n'a pas la valeur"),
        ({"p": RISKS, "n": NAMES, "t": [7, 3]}, "(de type list)"),
    ],
)
def test_a_step_names_the_first_variable_that_is_not_right(names, message):
    verdict = verify(names, ASKED)
    assert message in verdict["message"]
    assert verdict["correct"] == message.startswith("Vérifié")


def test_a_wrong_value_that_is_the_right_one_is_refused():
    with pytest.raises(ValueError, match="ne serait jamais dit"):
        exercises.variable("p", 0.5, wrong=[(0.500001, "Non.")])


@pytest.mark.parametrize(
    ("later", "needed"),
    [
        ("a + 1", []),
        ("b = 3\nb", []),
        ("[b for b in [a]]\ndef f(b):\n    return b\nfor b in [a]:\n    b", []),
        ("b = b + 1", ["b"]),
        ("def f():\n    return [math.pi * n for n in [a]]", ["math"]),
    ],
)
def test_a_step_needs_only_the_names_that_were_asked_for(later, needed):
    first = Cell("code", "import math\na, b = 1, 2", 2, frozenset(["answer"]))
    cells = Cell("prose", "Créez `a`.", 1), first, Cell("code", later, 9, frozenset(["answer"]))
    page = Page("a", "a.py", "a.md", "", cells, {})
    assert [fault.split("`")[1] for fault in unasked_names(page, {first: ["a"]})] == needed
    assert "checks `b`, but never asks" in next(unasked_names(page, {first: ["a", "b"]}))
