import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.colors import to_rgb
from sklearn.metrics import roc_auc_score

from lessonschema import CHART, EXERCISE, EXPLORABLE
from logitlab import charts, exercises, metrics, tables
from logitlab.display import marks
from logitlab.display.axis import Axis
from logitlab.display.chart import Chart
from logitlab.display.notebook import paint
from logitlab.display.palette import COLOURS
from logitlab.explore import choice, explorable, formula, slider, steps

Y, P = [0, 0, 1, 0, 1, 1], [0.1, 0.3, 0.3, 0.6, 0.7, 0.9]

# Approximate simulations of full dichromacy, on linear RGB.
VISIONS = {
    "normal": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
}


def linear(colour):
    rgb = np.array(to_rgb(colour))
    return np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)


@pytest.mark.parametrize(("theme", "page"), [(0, "#ffffff"), (1, "#1e2129")])
def test_every_colour_stands_out_from_the_page(theme, page):
    for pair in COLOURS.values():
        dark, light = sorted(linear(c) @ [0.2126, 0.7152, 0.0722] for c in (pair[theme], page))
        assert (light + 0.05) / (dark + 0.05) >= 3


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("theme", [0, 1])
def test_colour_blind_readers_tell_the_classes_apart(vision, theme):
    seen = [
        np.clip(VISIONS[vision] @ linear(COLOURS[name][theme]), 0, 1) ** (1 / 2.2)
        for name in ("blue", "orange", "green")
    ]
    assert min(np.linalg.norm(seen[a] - seen[b]) for a, b in [(0, 1), (0, 2), (1, 2)]) > 0.25


@given(st.floats(-1e6, 1e6), st.floats(1e-3, 1e6))
def test_an_axis_has_a_few_distinct_ticks_within_its_range(low, length):
    axis = Axis("x").describe(low, low + length)
    assert 2 <= len(axis["ticks"]) <= 7
    assert len({text for _, text in axis["ticks"]}) == len(axis["ticks"])
    assert all(axis["min"] - 1e-6 <= at <= axis["max"] + 1e-6 for at, _ in axis["ticks"])


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 9)), max_size=60))
def test_the_drawn_roc_curve_encloses_scikit_learns_area(rows):
    y, scores = np.array([(0, 3), (1, 4), *rows]).T
    curve = charts.roc(y, scores / 10).describe()["marks"][1]
    assert np.trapezoid(curve["y"], curve["x"]) == pytest.approx(roc_auc_score(y, scores))


def test_a_histogram_cuts_where_the_threshold_does():
    positives = charts.histogram([0, 1, 1], [0.2, 0.3, 0.35]).describe()["marks"][0]
    assert [x for x, y in zip(positives["x"], positives["y"], strict=True) if y] == pytest.approx(
        [0.325, 0.375]
    )


def test_a_chart_needs_a_caption_and_a_text_alternative():
    with pytest.raises(ValueError, match="description"):
        Chart([], Axis("x"), Axis("y"), "Titre", "")


def test_matplotlib_paints_every_mark_for_a_notebook():
    drawn = [
        marks.grid((0, 1), (0, 1), [[0, 1]], shades=[("blue", 0.1), ("orange", 0.1)]),
        marks.area([0, 1, 1], [0, 0, 1]),
        marks.bars([0.5], [0.4], width=0.1),
        marks.line([0, 1], [0.2, 0.8], label="5 $ ou 10 $"),
        marks.points([0.3], [0.6], texts=["ici"]),
        marks.rule(x=0.5),
    ]
    chart = Chart(drawn, Axis("Seuil", (0, 1)), Axis("Part", (0, 1)), "Titre", "Description")
    [axes] = paint(chart.describe()).axes
    assert (len(axes.images), len(axes.patches), len(axes.lines)) == (1, 2, 3)
    assert axes.lines[0].get_xydata().tolist() == [[0, 0.2], [1, 0.8]]
    assert axes.get_xticklabels()[1].get_text() == "0,2"
    assert 'alt="Description"' in chart._repr_mimebundle_()["text/html"]


def test_a_table_keeps_text_as_text_and_names_zero_over_zero():
    html = tables.table(["<b>x</b>", "p"], [["<i>", np.nan]], caption="a & b").html
    assert "<b>" not in html
    assert "<i>" not in html
    assert "non défini" in html


def test_slider_positions_are_the_numbers_that_one_types():
    values = slider("Seuil", 0, 1, step=0.01, value=0.5).values
    assert values == [float(f"{n // 100}.{n % 100:02}") for n in range(101)]


@pytest.mark.parametrize("make", [np.array, pd.Series, tuple, iter])
def test_a_control_takes_any_collection_of_values(make):
    values = np.linspace(0, 1, 11).tolist()
    assert slider("Seuil", make(values), value=0.3).texts[2:4] == ["0,2", "0,3"]
    assert slider("Seuil", make(values), value=0.3).start == 3
    assert choice("Seuil", make(values), value=0.3).start == 3
    assert steps("Étape", make(["a", "b"])).texts == ["a", "b"]


def test_a_power_in_a_sentence_is_not_bold():
    view = explorable(n=steps("Étape", 2))(lambda n: "x ** 2 et y ** 2 font **tout**")
    assert "x ** 2 et y ** 2 font <b>tout</b>" in view._repr_mimebundle_()["text/html"]


def test_wrong_answers_are_pairs_or_a_mapping():
    pairs = [(1 / 3, "Un tiers."), (np.nan, "Rien.")]
    given = [exercises.step("p", 0.5, wrong=form(pairs)) for form in (list, iter, dict)]
    assert given[0] == given[1] == given[2]
    assert [mistake["value"] for mistake in given[0]["wrong"]] == [1 / 3, None]
    with pytest.raises(ValueError, match="couple"):
        exercises.step("p", 0.5, wrong=(1 / 3, "Un tiers."))
    with pytest.raises(ValueError, match="deux fois « Oui »"):
        exercises.choice("a", right=[("Oui", "Car.")], wrong=[("Oui", "Mais.")])


@pytest.fixture
def view():
    curve = charts.roc(Y, P)

    @explorable(s=slider("Seuil", 0, 1, step=0.1, value=0.3), unit=choice("Unité", ["a", "b"]))
    def view(s, unit):
        counts = metrics.confusion(Y, P, threshold=s)
        return (
            curve.add(charts.spot(0, counts.recall)),
            formula(r"\mathrm{VP} = @", counts.tp),
            unit,
        )

    return view


def test_an_explorable_stores_what_does_not_move_once(view):
    data = view._repr_mimebundle_(include=[EXPLORABLE])[EXPLORABLE]
    charts_shown = [data["parts"][frame[0][0]][CHART] for frame in data["frames"]]
    assert len(charts_shown) == 22
    assert len({chart["marks"][1]["ref"] for chart in charts_shown}) == 1
    assert len({chart["marks"][2]["ref"] for chart in charts_shown}) == 4


def test_a_notebook_shows_an_explorable_at_its_default_setting(view):
    html = view._repr_mimebundle_()["text/html"]
    assert "0,3" in html
    assert "<img" in html
    assert r"$$\mathrm{VP} = {3}$$" in html


def test_a_starter_is_the_solutions_signature_and_docstring():
    def double(x):
        """Le double."""
        return 2 * x

    exercise = exercises.code("double", double, inputs=[(np.array([1, 2]),)], wrong={})
    described = exercise._repr_mimebundle_(include=[EXERCISE])[EXERCISE]
    assert described["starter"].endswith('def double(x):\n    """Le double."""\n    ...')
    assert described["calls"] == ["double(np.array([1, 2]))"]
