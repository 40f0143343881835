"""Wrong changes of every kind, each made alone to a lesson that shows a bit of everything."""

import re
from pathlib import Path

import pytest

from support.scratch import Scratch

SPECIMEN = Path(__file__).with_name("specimen")
LESSON, RULES = "lessons/essai.py", "lessons/explanations.yml"
METRICS, MODELS, CHARTS, TABLES, QUESTIONS, FUNCTIONS, MARKS, AXIS, PALETTE, CHART = (
    f"src/logitlab/{name}.py"
    for name in (
        *("metrics", "models", "charts", "tables"),
        *("exercises/questions", "exercises/functions"),
        *("display/marks", "display/axis", "display/palette", "display/chart"),
    )
)
MUTATIONS = {
    "data": {
        "a class": ("data/default.csv", "\nYes,Yes,", "\nNo,Yes,"),
        "a seed": (LESSON, "seed=0", "seed=1"),
        "a unit": ("src/logitlab/datasets.py", "table[name] / 1000", "table[name] // 1000"),
        "a point, unseen": (LESSON, "[0.25, 0.75]", "[0.25001, 0.75]"),
    },
    "formulas": {
        "recall": (METRICS, "self.tp, self.tp + self.fn", "self.tp, self.tp + self.fp"),
        "cost": (METRICS, "fp * self.fp + fn * self.fn", "fn * self.fp + fp * self.fn"),
        "a score": (MODELS, "self.intercept + terms", "1.001 * self.intercept + terms"),
        "rounding": (LESSON, "m.recall:.2%", "m.recall:.1%"),
        "its TeX": (LESSON, r"\frac{@}{@}", r"\binom{@}{@}"),
        "its slots": (LESSON, "ici.tp, ici.n", "ici.n, ici.tp"),
    },
    "axes": {
        "a limit": (LESSON, '"Solde", (1, 10)', '"Solde", (1, 10.5)'),
        "a label": (LESSON, 'Axis("Solde"', 'Axis("Revenu"'),
        "a log scale": (AXIS, '"log": self.log', '"log": self.label == "Solde"'),
        "ticks misplaced": (AXIS, "(float(value), self", "(float(value) / 2, self"),
        "percent in tips": (AXIS, '"percent": self.percent', '"percent": False'),
        "upside down": (AXIS, "self.categories is not None,", "True,"),
        "the ratio": (CHART, "ratio: float = 1.7", "ratio: float = 17"),
    },
    "marks": {
        "class colours": (
            CHARTS,
            "(1, POSITIVE, 1), (0, NEGATIVE,",
            "(1, NEGATIVE, 1), (0, POSITIVE,",
        ),
        "one colour": (CHARTS, "colour, shape = SERIES[index]", "colour, shape = SERIES[0]"),
        "one shape": (CHARTS, "SERIES[index], SHAPES[index]", "SERIES[index], SHAPES[0]"),
        "a dark colour": (PALETTE, "#56b4e9", "#000000"),
        "points of size 0": (MARKS, "size: float = 3.5", "size: float = 0"),
        "bars turned": (MARKS, '"horizontal": horizontal', '"horizontal": True'),
        "a clear area": (MARKS, "opacity: float = 0.15", "opacity: float = 0"),
        "a thin line": (MARKS, "width: float = 2.5", "width: float = 0"),
        "dashes": (LESSON, "dashed=True", "dashed=False"),
        "shades": (LESSON, '("blue", 0.1), ("orange", 0.1)', '("orange", 0.1), ("blue", 0.1)'),
        "texts": (LESSON, '["ici", "là"]', '["là", "ici"]'),
        "a text alternative": (LESSON, "Une droite dans", "Une courbe dans"),
        "a new field": (MARKS, '"type": "area",', '"type": "area", "hatched": True,'),
    },
    "tables": {
        "the highlight": (LESSON, "highlight=0", "highlight=1"),
        "a heading": (LESSON, '["Mesure", "Valeur"]', '["Valeur", "Mesure"]'),
        "row colours": (TABLES, "POSITIVE if names and truth", "POSITIVE if names and not truth"),
        "shading": (TABLES, "16 + 90 * count", "106 - 90 * count"),
        "cell names": (TABLES, '["VN", "FP"], ["FN", "VP"]', '["VN", "FN"], ["FP", "VP"]'),
        "a span": (TABLES, 'colspan="{len(classes)}"', 'colspan="1"'),
    },
    "explorables": {
        "one setting": (LESSON, "fn=prix)", "fn=prix + (seuil * prix == 3.75))"),
        "the start": (LESSON, "value=0.5", "value=0.25"),
        "no drag": (LESSON, ', drag="seuil"', ""),
        "the layout": (
            LESSON,
            '[histogramme.add(charts.cut(seuil, drag="seuil")), ici]',
            'histogramme.add(charts.cut(seuil, drag="seuil")), ici',
        ),
        "the bold": (LESSON, "}** en tout.", "} en tout**."),
        "a control's kind": ("src/logitlab/explore.py", '_control("choice"', '_control("steps"'),
    },
    "exercises": {
        "another starter": (LESSON, "    cote,\n", "    cote,\n    starter=inverse,\n"),
        "the solution in the starter": (
            FUNCTIONS,
            '"    ..."]',
            '"    # " + source.splitlines()[-1]]',
        ),
        "the solution's text": (LESSON, "return p / (1 - p)", "return 1 / (1 / p - 1)"),
        "an input": (LESSON, "(0.2,)", "(0.3,)"),
        "an answer, unseen": (
            LESSON,
            '"Précision", m.precision, d',
            '"Précision", m.precision + 1e-3, d',
        ),
        "the tolerance": (QUESTIONS, '"digits": digits,', '"digits": digits - 1,'),
        "the right option": (
            QUESTIONS,
            "(right, True), (wrong, False)",
            "(right, False), (wrong, True)",
        ),
        "a name": (LESSON, '"nombre"', '"chiffre"'),
    },
    "tags": {
        "code shown": (LESSON, '# %% tags=["hide-code"]\nrows', "# %%\nrows"),
        "an answer": (LESSON, "# %%\nimport numpy", '# %% tags=["answer"]\nimport numpy'),
    },
    "explanations": {
        "a diagnosis": (LESSON, "C'est le rappel.", "C'est l'exactitude."),
        "a reason": (LESSON, "Moins de cas", "Plus de cas"),
        "of a code mistake": (LESSON, "C'est l'inverse.", "C'est le carré."),
        "of an error": (
            RULES,
            "- type:",
            "- {type: ZeroDivisionError, text: Tout va bien.}\n- type:",
        ),
        "its lesson": (
            RULES,
            "- type:",
            "- {type: SeparationError, text: '', lesson: roc}\n- type:",
        ),
        "an error's message": ("src/logitlab/estimability.py", "il n'existe pas ", "il existe "),
    },
}


def with_specimen(course):
    course.write(LESSON, (SPECIMEN / "essai.py").read_bytes())
    return course


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    course = with_specimen(Scratch(tmp_path_factory.mktemp("mutations")))
    course.accept()
    return course


def drift_after(course, name, old, new):
    original = course.read(name)
    course.replace(name, old, new)
    try:
        return course.drift()
    finally:
        course.write(name, original)


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(c, id=f"{kind}: {n}")
        for kind, each in MUTATIONS.items()
        for n, c in each.items()
    ],
)
def test_a_wrong_change_is_drift(recorded, change):
    # A change that only made the lesson crash would say nothing of the record.
    assert re.match(
        r"lessons/essai.py:\d+: .*( changed\n| was .*, is now )", drift_after(recorded, *change)
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("# Un peu de tout", "# Un peu de tout\n#\n# Une phrase de plus."),
        ("[0.25, 0.75]", "[0.25 + 1e-8, 0.75]"),
        ("0.1 + 0.2", "0.3"),
        ("1 / 0", "zero = 0\n1 / zero"),
        ("\nm\n", "\nmatrice = m\nmatrice\n"),
        ("""{m.recall: "C'est le rappel."}""", """[(m.recall, "C'est le rappel.")]"""),
    ],
)
def test_noise_new_words_and_other_names_are_not_drift(recorded, old, new):
    assert drift_after(recorded, LESSON, old, new) == ""


def test_drift_says_where_it_is(recorded):
    assert drift_after(recorded, *MUTATIONS["explorables"]["one setting"]).endswith(
        "    in   explorable > views > 3 > 1 > html > @ Seuil 0,75, Prix 5\n"
        "    was  <p>Coût : <b>469</b> en tout.</p>\n"
        "    now  <p>Coût : <b>559</b> en tout.</p>"
    )


def test_a_record_of_format_1_is_compared_then_upgraded(course, recorded):
    """`format-1.yml` is what the first release's `lessonkit accept` wrote for the specimen."""
    with_specimen(course).write("tests/numbers/essai.yml", (SPECIMEN / "format-1.yml").read_bytes())
    assert course.drift() == ""
    for kind, name in [
        ("formulas", "recall"),
        ("data", "a point, unseen"),
        ("explorables", "one setting"),
        ("explanations", "a reason"),
    ]:
        assert "lessons/essai.py:" in drift_after(course, *MUTATIONS[kind][name])
    assert course.accept() == "lessons/essai.py: upgraded its record to format 2"
    assert course.read("tests/numbers/essai.yml") == recorded.read("tests/numbers/essai.yml")
