"""The real Pyodide under Node, on the files that the site serves."""

import json

import numpy as np
import pytest

from lessonkit.errors import CourseError
from lessonkit.kernel.outputs import problem_in
from lessonkit.kernel.session import Session
from lessonkit.runtime import replay
from lessonkit.source.parse import parse
from support.reading import needs_wheel

SMOTE_ON_REPEATED_ROWS = """
import json, numpy as np
from logitlab import resampling
X = np.tile([[0, 0], [1, 0], [0, 1], [1, 1], [2, 1]], (40, 1))
y = np.arange(200) < 60
print(json.dumps(resampling.smote(X, y, k=20, seed=1)[0].tolist()))
"""
INCOMES_IN_CENTS = """
import json, numpy as np
from logitlab import metrics, models
cents = np.arange(1, 201) * 9_000_000
y = (np.arange(200) * 7 % 10) < np.arange(200) / 20
model = models.fit(cents.reshape(-1, 1), y)
many = np.arange(200_000)
print(json.dumps([model.intercept, model.coefficients[0] * 1e9, metrics.auc(many % 3 == 0, many)]))
"""


def printed(outputs):
    assert [problem_in(output) for output in outputs if problem_in(output)] == []
    return "".join(output["text"] for output in outputs)


@pytest.mark.parametrize("source", [SMOTE_ON_REPEATED_ROWS, INCOMES_IN_CENTS], ids=["ties", "ints"])
def test_the_library_gives_its_native_results_on_32_bits(in_pyodide, source):
    [[bits, outputs]] = in_pyodide(["import numpy; print(numpy.arange(1).dtype)", source])
    assert printed(bits) == "int32\n"
    native = json.loads(printed(Session().run(source, "cellule")))
    np.testing.assert_allclose(json.loads(printed(outputs)), native, rtol=1e-9)


@pytest.mark.slow
def test_modules_outside_the_warm_up_and_help_work(in_pyodide):
    [[modules, documentation, source]] = in_pyodide(
        [
            "import sqlite3, difflib, numpy.fft, numpy.polynomial\nprint(numpy.fft.fft([1, 1]).real)",
            "help(numpy.mean)",
            "import inspect, json; print(inspect.getsource(json.loads))",
        ]
    )
    assert printed(modules) == "[2. 0.]\n"
    assert "Compute the arithmetic mean" in printed(documentation)
    assert printed(source).startswith("def loads(")


def test_the_experiments_need_no_rest_archive(project, served):
    pages = [parse(project, project.lessons / f"{name}.py") for name in ("seuil", "smote")]
    sources = [cell.source for page in pages for cell in page.cells if "standalone" in cell.tags]
    assert len(sources) >= 2
    sources += ["import numpy as np\nnp.log(0)\n[1, 2][3]", "from logitlab.yourdata import reader"]
    jobs = [[replay.running("cellule", source)] for source in (*sources, "import difflib")]
    *quick, [control] = [outcome["late"] for [outcome] in replay.replay(project, served, jobs)]
    assert [late for each in quick for late in each if not late.startswith("data.")] == []
    assert control.startswith("python-rest.")


def test_jobs_share_neither_variables_nor_print_options(in_pyodide):
    first = "import numpy as np\nnp.set_printoptions(precision=1)\nx = 1"
    _, [shown, [error]] = in_pyodide([first], ["import numpy; print(numpy.array([0.125]))", "x"])
    assert printed(shown) == "[0.125]\n"
    assert problem_in(error)["name"] == "NameError"


@pytest.mark.slow
@needs_wheel("scikit-learn")
def test_a_cell_sees_only_the_packages_imported_so_far(in_pyodide):
    hidden = "__import__('pandas.core.frame')"
    [loaded], [[before], _, after], [[light]] = in_pyodide(
        ["import pandas as pd; print(pd.Series([1, 2]).sum())"],
        [hidden, "import pandas", f"print({hidden}.__name__)"],
        [hidden],
    )
    assert (printed(loaded), printed(after)) == ("3\n", "pandas\n")
    assert problem_in(before)["name"] == problem_in(light)["name"] == "ModuleNotFoundError"


@pytest.mark.slow
def test_an_endless_cell_is_stopped_and_named(in_pyodide):
    with pytest.raises(CourseError, match="cellule 1: stopped after 2 s"):
        in_pyodide(["while True: pass"], time_limit=2)


def test_code_exercises_are_graded(project, served):
    check = {"name": "f", "cases": [{"call": "f(2)", "expected": 4}], "hidden": [], "mistakes": []}
    jobs = [[replay.grading(f"def f(x): return {body}", check)] for body in ("2 * x", "x")]
    outcomes = replay.replay(project, served, jobs)
    assert [outcome["answer"]["correct"] for [outcome] in outcomes] == [True, False]
