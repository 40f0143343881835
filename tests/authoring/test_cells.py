"""Ordinary Python, as it is typed in Jupyter."""

import pytest

from lessonkit.drift.shown import describe
from lessonkit.drift.trees import same
from lessonkit.kernel import completion
from lessonkit.kernel.outputs import bundle_in, problem_in
from lessonkit.kernel.session import Session
from lessonschema import FIGURE, FILE

PLT = "import numpy as np, matplotlib.pyplot as plt\n"


@pytest.fixture
def run(project, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    session = Session(project.explanations(), folder=tmp_path)
    return lambda source: session.run(source, "cellule 1")


def told(outputs):
    def one(output):
        if problem := problem_in(output):
            return f"{problem['name']}: {problem['message']} {problem.get('explanation', '')}"
        bundle = bundle_in(output)
        figure, file = bundle.get(FIGURE, {}), bundle.get(FILE, {})
        return figure.get("alt") or file.get("name") or bundle.get("text/plain") or output["text"]

    return list(map(one, outputs))


def test_each_show_is_one_figure_in_order_with_what_is_printed(run):
    loop = "for c in 'abc':\n    print(c)\n    plt.hist([1, 2]); plt.title(c.upper()); plt.show()"
    assert told(run(PLT + loop)) == ["a\n", "A.", "b\n", "B.", "c\n", "C."]


def test_a_figures_words_are_its_text_alternative(run):
    drawn = "import pandas as pd\npd.DataFrame({'a': [1], 'b': [2]}).plot(x='a', title='T');"
    assert told(run(drawn)) == ["T. En abscisse : a. Légende : b."]
    assert told(run(PLT + "plt.plot([1])\nplt.gcf().set_label('Une droite.')")) == ["Une droite."]


DRAWING = f"""{PLT}x = np.linspace(1, 2, 1000)
figure, axes = plt.subplots()
axes.plot(x, x**2, color="red", label="carré")
axes.scatter([1, 2], [3, 4], marker="o", s=9)
axes.bar(["a", "b"], [1, 2])
axes.fill_between([1, 2], [0, 1])
figure.colorbar(axes.imshow([[0, 1]], cmap="viridis"))
axes.contour([[0, 1], [1, 2]])
axes.annotate("ici", (1, 1), (2, 1))
axes.set(xlabel="x", xlim=(1, 3), yscale="linear")
axes.legend();"""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("x**2", "x**2 + 0.01 * (x == x[500])"),
        ("x**2", "x[[1, 0, *range(2, 1000)]]**2"),
        ('"red"', '"blue"'),
        ("carré", "cube"),
        ("[3, 4]", "[4, 3]"),
        ('marker="o"', 'marker="^"'),
        ("s=9", "s=0"),
        ('["a", "b"], [1, 2]', '["a", "b"], [2, 1]'),
        ('["a", "b"]', '["b", "a"]'),
        ("[1, 2], [0, 1]", "[1, 2], [0, 2]"),
        ("[[0, 1]],", "[[1, 0]],"),
        ("viridis", "viridis_r"),
        ("[1, 2]])", "[1, 3]])"),
        ('"ici", (1, 1)', '"ici", (1, 2)'),
        ('xlabel="x"', 'xlabel="y"'),
        ("(1, 3)", "(3, 1)"),
        ('"linear"', '"symlog"'),
    ],
)
def test_the_gate_sees_a_change_in_what_a_figure_holds(run, old, new):
    original, changed = (describe(run(code)) for code in (DRAWING, DRAWING.replace(old, new)))
    assert list(original) == list(changed) == ["figure"]
    assert not same(original, changed)


def test_the_gate_sees_no_noise_and_no_pixel_in_a_figure(run):
    original, noisy = (describe(run(c)) for c in (DRAWING, DRAWING.replace("**2", "**2 + 1e-12")))
    assert same(original, noisy)
    assert "<svg" not in str(original)


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("%matplotlib inline\n1", ["1"]),
        ("%%time\nx = 2\nx", ["Durée : ", "2"]),
        ("for n in [1]:\n    %time y = n\n%time y + 1", ["Durée : ", "2"]),
        ("%timeit 1 + 1", ["en moyenne"]),
        ("import numpy as np\nnp.mean?", ["Compute the arithmetic mean"]),
        ("?round", ["round(number, ndigits=None)"]),
        ("!pip install seaborn\n1", ["pandas, scikit-learn", "1"]),
        ("!ls", ["!ls n'est pas disponible"]),
        ("'''\n%time\n'''", ["%time"]),
        ("list(range(6000))", ["[0, 1, 2, ", "trop longue"]),
        ("help()", ["help(round)"]),
        ("raise KeyboardInterrupt", ["KeyboardInterrupt"]),
        ("cout_fp, cout_fn = 1,5, 5", ["écrivez 1.5"]),
        ("a, b = 1, 5, 5", ["autant de noms"]),
        ("def f(p): ...\nf(0,25)", ["écrivez 0.25"]),
        ("x =\u00a01", ["caractère invisible"]),
        ("open('mes notes.csv')", ["Ajoutez le vôtre"]),
        ("open('a.csv', 'w').close()\nopen('a.csv').close()", ["a.csv"]),
    ],
)
def test_a_cell_shows_what_a_reader_of_jupyter_expects(run, source, shown):
    said = told(run(source))
    assert len(said) == len(shown), said
    assert all(part in whole for part, whole in zip(shown, said, strict=True)), said


def test_a_carriage_return_starts_its_line_again(run):
    assert told(run("print('a')\nfor i in range(9000):\n    print(i, end='\\r')")) == ["a\n8999\r"]


def test_an_invisible_character_is_shown_in_its_line(run):
    assert problem_in(run("x =\u00a01")[0])["trace"][0]["code"] == "x =⍽1"


def test_a_file_is_offered_by_each_cell_that_writes_it_and_by_no_other(run):
    write = PLT + "plt.title('T')\nplt.savefig('f.png')"
    said = [told(run(source)) for source in (write, "1", write)]
    assert said == [["T.", "f.png"], ["1"], ["T.", "f.png"]]


def test_names_and_signatures_come_from_python_without_running_the_readers_code():
    names = completion.scope({"texte": "a"}, ["import numpy as np\nraise SystemExit\nnp.me"])
    assert "mean" in completion.names_after(names, "np", "", "")
    assert "upper" in completion.names_after(names, "texte", "", "")
    assert {"texte", "ndigits="} <= set(completion.names_after(names, "", "round", ""))
    assert "sqrt" in completion.names_after(names, "", "", "math")
    assert completion.names_after(names, "inconnu", "", "") == []
    assert completion.hint(names, "np.linspace").startswith("linspace(start, stop, num=50")
