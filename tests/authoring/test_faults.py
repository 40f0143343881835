"""An author's mistake fails the build and the gate, with its file, line and cause."""

import pytest

TITLE = "md:# Titre"  # lines 1 and 2; the next cell's source starts on line 5
STATEMENT = (
    '# %% [markdown] tags=["exercise"]\n# Combien ?\n#\n# ??? success "Solution"\n#     Ainsi.'
)
EXERCISE = '# %% tags=["hide-code"]\nfrom logitlab.exercises import code, numeric, step\n'
CHART = '# %% tags=["hide-code"]\nfrom logitlab import charts\n'
SQUARE = "def carre(x):\n    return x * x\ndef double(x):\n    return 2 * x\n"

FAULTS = {
    "exception": (["x = 1\nx / 0"], 6, "ZeroDivisionError"),
    "in-a-function": (["def f():\n    return y", "f()"], 6, "NameError"),
    "syntax": (["x = 1\ny = (2"], 6, "SyntaxError"),
    "warning": (["import numpy as np\nnp.log(0)"], 6, "RuntimeWarning"),
    "no-warning": (['# %% tags=["warns"]\nx = 1'], 5, "there was none"),
    "claim": (['# %% tags=["hide"]\nassert 1 > 2'], 5, "no longer holds"),
    "tex": (["md:Un.\n\nDeux : $\\frac{1}$."], 7, "KaTeX parse error"),
    "link": (["md:Un.\n\n[Deux](absente.md)"], 7, "dead link"),
    "anchor": (["md:[Un](../index.md#nulle-part)"], 5, "dead link"),
    "value": (["md:Un.\n{{ inconnue }}"], 6, "NameError"),
    "unrounded": (["md:{{ 1 / 3 }}"], 5, "say how to round"),
    "tag": (['# %% tags=["hidden"]\nx = 1'], 4, "unknown tag `hidden`"),
    "endless": (["x = 1", "while True:\n    pass"], 8, "cellule 2 was stopped after 5 s"),
    "flood": (["print('x' * 10_000_000)"], 5, "cellule 1 shows more than a cell may"),
    "crash": (["import os\nos._exit(1)"], 5, "ended abruptly"),
    "figure": (["import matplotlib.pyplot as plt\nplt.plot([1, 2]);"], 5, "needs a title"),
    "spaced-dollars": (["md:Un.\n\nSoit $ \\alpha $."], 7, "dollars that touch it"),
    "pandas": ([], 1, "would load this lesson instead of the module"),
    "statement-alone": ([STATEMENT], 5, "no exercise after it"),
    "same-answers": (
        [STATEMENT, EXERCISE + "numeric('a', step('x', 0.331, digits=2, wrong={0.334: 'Non.'}))"],
        11,
        "exercise `a`: in « x », the wrong answer 0,33 is the right one once rounded",
    ),
    "equal-mistakes": (
        [STATEMENT, EXERCISE + "numeric('a', step('x', 3, wrong=[(2, 'Un.'), (4 / 2, 'Deux.')]))"],
        11,
        "« Deux. » would never be shown",
    ),
    "equal-keys": (
        [STATEMENT, EXERCISE + "numeric('a', step('x', 3, wrong={2: 'Un.', 4 / 2: 'Deux.'}))"],
        12,
        "two keys of this dictionary are equal",
    ),
    "infinite": (
        [STATEMENT, EXERCISE + "numeric('a', step('x', 3, wrong=[(1e999, 'Non.')]))"],
        12,
        "« x » a une réponse infinie",
    ),
    "unspaced": (["x = 1", "md:Un.\n$2 {{x}}$"], 9, "write a value as `{{ x }}`"),
    "half-spaced": (["x = 1", "md:${{ x}}$"], 8, "write a value as `{{ x }}`"),
    "unclosed": (["md:Un.\n\nIl vaut {{ x }."], 7, "readers would see `{{ x }`"),
    "in-a-caption": ([CHART + "charts.roc([0, 1], [0, 1], caption='{{ x }}')"], 5, "would see"),
    "no-size": (
        [CHART + "charts.roc([0, 1], [0, 1]).add(ratio=float('nan'))"],
        5,
        "infinite or NaN",
    ),
    "eqref": (["md:Un.\n\nVoir $\\eqref{a}$."], 7, "Undefined control sequence"),
    "bare-tex": (["md:Un.\n\nVoir \\eqref{a}."], 7, "TeX goes between dollars"),
    "right-mistake": (
        [
            STATEMENT,
            EXERCISE + SQUARE + "code('a', carre, inputs=[(0,), (3,)], wrong={carre: 'Non.'})",
        ],
        11,
        "wrong answer 1 is told",
    ),
    "constant": (
        [STATEMENT, EXERCISE + SQUARE + "code('a', carre, inputs=[(2,), (-2,)], wrong={})"],
        11,
        "returning a constant would pass",
    ),
}


@pytest.mark.parametrize(
    "command",
    [
        pytest.param(["mkdocs", "build", "--strict"], id="build", marks=pytest.mark.slow),
        pytest.param(["lessonkit", "check", "--no-browser"], id="check"),
    ],
)
def test_each_fault_is_named_with_its_file_and_line(course, command):
    course.write("mkdocs.yml", course.read("mkdocs.yml") + "\nnav: [index.md, absente.md]")
    for name, (cells, _, _) in FAULTS.items():
        course.lesson(name if name == "pandas" else f"{name}-1", TITLE, *cells)
    done = course.run(*command, LESSONKIT_TIME_LIMIT="5")
    assert done.returncode == 1
    assert "Traceback" not in done.stdout
    assert "'absente.md' is included in the 'nav'" in done.stdout
    for name, (_, line, cause) in FAULTS.items():
        place = f"lessons/{name}{'' if name == 'pandas' else '-1'}.py:{line}: "
        assert any(place in said and cause in said for said in done.stdout.splitlines()), name
