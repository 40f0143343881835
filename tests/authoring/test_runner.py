"""The cell runner against a real Jupyter kernel, and the grader."""

import nbformat
import pytest
from nbclient import NotebookClient

from lessonkit.kernel.grader import grade
from lessonkit.kernel.outputs import problem_in
from lessonkit.kernel.session import Session
from lessonkit.project import Project
from support.scratch import ROOT

CELLS = [
    "x = 2\nprint('a', x)\nprint('b')\nx * 21",
    "x;",
    "%matplotlib inline\nprint(5 %2)",
    "x  # voir ;",
    "(x) ;  # é",
    "'é;'",
    "None",
    "display('un', [1, 2])\n'trois'",
    "if x:\n    x + 1",
    "import numpy as np\nnp.arange(3) / 2",
    "import pandas as pd\npd.DataFrame({'a': [1.5, 2]})",
    "from logitlab import metrics\nmetrics.confusion([0, 1], [0.2, 0.9])",
    "from dataclasses import dataclass\n@dataclass\nclass A:\n    b: int\nA(1)",
    "print('avant')\n1 / 0",
]


def essence(output):
    if output["output_type"] == "error":
        return output["ename"], output["evalue"]
    if problem := problem_in(output):
        return problem["name"], problem["message"]
    return output.get("text") or output["data"].get("text/html") or output["data"]["text/plain"]


def test_cells_show_what_a_real_kernel_shows():
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in CELLS])
    NotebookClient(notebook, allow_errors=True, coalesce_streams=True).execute()
    session = Session()
    for cell in notebook.cells:
        ours = session.run(cell.source, "cellule")
        assert list(map(essence, ours)) == list(map(essence, cell.outputs)), cell.source


FIT = "from sklearn.linear_model import LogisticRegression as L\n"


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("seuil = 1\nprint(sueil)", "ne connaît pas « sueil »"),
        ("x = 1\nf(a=0,5)", "s'écrit avec un point"),
        ("x = 'é'.encode('cp1252')\nx.decode()", 'encoding="cp1252"'),
        ("x = 1\ninput()", "ne peut pas lire le clavier"),
        (FIT + "L(max_iter=1).fit([[0], [1], [5], [9]], [0, 1, 0, 1])", "Standardisez"),
        (FIT + "L().fit([['a'], ['b']], [0, 1])", "contient du texte"),
        ("from sklearn.metrics import precision_score as p\np([0, 1], [0, 0])", "vaut 0/0"),
        (
            "from logitlab import models\nmodels.fit([[0], [1], [2], [3]], [0, 0, 1, 1])",
            "séparation",
        ),
        (
            "import statsmodels.api as sm\nsm.Logit([0, 0, 1, 1], [-2, -1, 1, 2]).fit(disp=0)",
            "sépare parfaitement",
        ),
        (
            "from imblearn.over_sampling import SMOTE\n"
            "SMOTE().fit_resample([[n] for n in range(12)], [1] * 4 + [0] * 8)",
            "m − 1 au plus",
        ),
    ],
)
def test_a_problem_shows_the_readers_line_and_is_explained(source, words):
    outputs = Session(Project(ROOT).explanations()).run(source, "cellule 1")
    problem = next(p for p in map(problem_in, outputs) if p and words in p["explanation"])
    assert problem["trace"] == [{"cell": "cellule 1", "line": 2, "code": source.splitlines()[1]}]


CHECK = {
    "name": "f",
    "hidden": [{"call": "f(77)", "expected": 5929}],
    "cases": [{"call": "f(np.array([1, 2]))", "expected": [1, 4]}, {"call": "f(3)", "expected": 9}],
    "mistakes": [{"message": "C'est le double.", "results": [[2, 4], 6, 154]}],
}


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return x ** 2 + 1e-12", "bon résultat"),
        ("return 2 * x", "C'est le double."),
        ("return 9", "toujours le même résultat"),
        ("print(x * x)", "ne renvoie rien"),
        ("return x ** 3", "renvoie [1, 8], alors qu'on attend [1, 4]"),
        ("return [1, 4] if hasattr(x, 'size') else {3: 9}[x]", "erreur (KeyError) sur d'autres"),
        ("print(x); return x * x % 100", "se trompe sur d'autres"),
        ("return x[0]", "L'appel f(3) s'arrête sur une erreur"),
    ],
)
def test_the_grader_says_what_went_wrong(body, message):
    verdict = grade(f"def f(x):\n    {body}", CHECK)
    assert message in verdict["message"]
    assert "77" not in str(verdict)
    assert verdict["correct"] == (message == "bon résultat")
