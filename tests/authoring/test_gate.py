"""`lessonkit check` and `accept`, around the comparison that `test_mutations.py` tries."""

import re

import pytest

from lessonkit.drift import gate

STUDENTS = (
    "md:# Titre\n\nSur 1 200 étudiants, la moitié réussit. Rien d'autre.",  # line 4
    "import pandas as pd\nfrom logitlab import datasets, tables\n"
    "n = len(pd.read_csv(datasets.path('notes')))\n"
    "tables.table(['', 'n'], [['Tous', n]], caption='Effectif')",
    "md:Il y a donc {{ n // 2 }} reçus, ce qui est beaucoup.",  # line 13
)


def complaint(course, **options):
    return "\n".join(gate.check(course.project, **options).problems)


def test_the_command_fails_on_drift_until_it_is_accepted_even_in_a_windows_pipe(course):
    course.lesson("a", "md:# Titre", "x = -1", "md:Il vaut {{ x }}.")
    course.accept()
    record = course.read("tests/numbers/a.yml")
    course.replace("lessons/a.py", "x = -1", "x = -2")
    done = course.run("lessonkit", "check", "--no-browser", PYTHONIOENCODING="cp1252")
    assert done.returncode == 1
    assert "lessons/a.py:8: {{ x }} was −1, is now −2\n1 problem." in done.stdout
    assert course.read("tests/numbers/a.yml") == record
    assert course.run("lessonkit", "accept", "a", PYTHONIOENCODING="cp1252").returncode == 0
    assert course.drift() == ""


def test_a_moved_result_names_the_sentences_that_quote_it(course):
    course.lesson("a", *STUDENTS)
    course.write("data/notes.csv", "note\n" + "10\n" * 1200)
    course.accept()
    course.write("data/notes.csv", "note\n" + "10\n" * 1180)
    assert "lessons/a.py:4: « 1 200 » is typed here" in course.drift()
    assert course.accept().endswith(
        "Reread these sentences, which quote what has moved:\n"
        "lessons/a.py:4: Sur 1 200 étudiants, la moitié réussit.\n"
        "lessons/a.py:13: Il y a donc {{ n // 2 }} reçus, ce qui est beaucoup."
    )


def test_a_count_is_followed_when_its_table_loses_a_row_and_look_alikes_are_left_alone(course):
    course.lesson(
        "a",
        "md:Sur 200 étudiants. Voir la section 20, les 2 classes, $1/20$ et 0,2.",
        "from logitlab import tables\ngroupes = [['A', 20], ['B', 80], ['C', 100]]\n"
        "tables.table(['', 'n'], [*groupes, ['Tous', sum(n for _, n in groupes)]], caption='n')",
        header="# ---\n# givens: [0.2]\n# ---\n",
    )
    course.accept()
    course.replace("lessons/a.py", "['A', 20], ", "")
    said = course.drift()
    assert "was  Tous | 200\n    now  Tous | 180" in said
    assert re.findall("« (.*?) » is typed here", said) == ["200"]


def test_values_that_change_places_and_an_answer_let_out_are_drift(course):
    course.lesson(
        "a", "a, b = 4, 5", "md:{{ a }} puis {{ b }}.", '# %% [markdown] tags=["answer"]\n# Oui.'
    )
    course.accept()
    course.replace("lessons/a.py", "{{ a }} puis {{ b }}", "{{ b }} puis {{ a }}")
    course.replace("lessons/a.py", ' tags=["answer"]', "")
    said = course.drift()
    assert "has changed places" in said
    assert "`answer`" in said


def test_missing_orphaned_damaged_and_newer_records_fail(course):
    course.lesson("a", "1 + 1")
    course.accept()
    (course.root / "lessons/a.py").rename(course.root / "lessons/b.py")
    said = complaint(course, browser=False)
    assert "lessons/b.py:1: no record" in said
    assert "tests/numbers/a.yml:1: this record has no page" in said
    course.accept()
    assert [path.name for path in course.root.glob("tests/numbers/*")] == ["b.yml"]
    course.replace("tests/numbers/b.yml", "shown:", "<<<<<<< HEAD\nshown:")
    assert "is damaged" in course.drift()
    course.accept()
    course.replace("tests/numbers/b.yml", "format: 2", "format: 3")
    assert "upgrade lessonkit" in course.drift()
    assert "upgrade lessonkit" in gate.accept(course.project).problems[0]
    assert "format: 3" in course.read("tests/numbers/b.yml")


def test_unseeded_draws_are_caught_and_clocks_and_random_names_are_not(course):
    course.lesson("numpy-global", "import numpy as np\nprint(np.random.rand())")
    course.lesson("standard", "import random\nprint(random.random())")
    course.lesson(
        "resume",
        "import time\nimport statsmodels.api as sm\ntime.sleep(1)\n"
        "fit = sm.Logit([0, 1, 0, 1, 1], [[1, 0], [1, 0], [1, 1], [1, 1], [1, 1]]).fit(disp=0)\n"
        "print(fit.summary(), fit.summary2(), object())\nfit.summary()",
        "import pandas as pd\npd.DataFrame({'a': [1, 2]}).style.highlight_max()",
    )
    course.accept()
    said = course.drift()
    assert "lessons/numpy-global.py:2:" in said
    assert "lessons/standard.py:2:" in said
    assert "lessons/resume.py:" not in said
    assert "Date: | (date)" in course.read("tests/numbers/resume.yml")


def test_a_typed_result_fails_on_a_lesson_and_on_a_page(course):
    course.lesson(
        "a", "md:Au seuil de 0,5,\nle rappel vaut 86 %.", header="# ---\n# givens: [0.5]\n# ---\n"
    )
    course.write("docs/index.md", "# Accueil\n\nUne AUC de $0{,}96$.\n")
    course.accept()
    said = course.drift()
    assert "lessons/a.py:6: « 86 % » is typed by hand" in said
    assert "docs/index.md:3: « 0{,}96 »" in said
    assert "0,5" not in said


def test_a_cell_that_behaves_otherwise_in_pyodide_fails(course):
    course.lesson("pareil", "print(0.1 + 0.2)", "import difflib")
    course.lesson("largeur", "import numpy as np\nprint(np.array([100_000]) ** 2)")
    course.lesson("cache", '# %% tags=["hide"]\nx = 1', "print(x)")
    course.lesson("seule", "x = 1", '# %% tags=["standalone"]\nprint(x)')
    course.accept()
    report = gate.check(course.project)
    assert [problem.partition(", ")[0] for problem in report.problems] == [
        f"lessons/{place}: in the browser" for place in ("cache.py:5", "largeur.py:2", "seule.py:5")
    ]
    assert "was  [10000000000]" in report.problems[1]
    assert any("pareil.py:5: readers wait here for python-rest" in note for note in report.notes)


@pytest.mark.slow
def test_cells_that_lack_a_wheel_are_listed_and_only_the_named_wheel_is_excused(course):
    (course.root / ".cache/wheels").unlink(missing_ok=True)
    course.lesson("a", "import pandas, statsmodels")
    course.accept()
    done = course.run("lessonkit", "check")
    assert done.returncode == 0
    assert "lessons/a.py:2: not run in Pyodide" in done.stdout
    done = course.run("lessonkit", "check", "--except", "statsmodels")
    assert done.returncode == 1
    assert "pandas" in done.stdout
