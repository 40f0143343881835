"""What the author keeps back is in no file of the site, however deeply packed."""

import gzip
import io
import lzma
import zipfile

import pytest

from lessonkit.drift import gate
from support.scratch import Scratch

FIGURE = (
    '# %% tags=["hide-code"]\nfrom logitlab.explore import explorable, steps\n'
    "explorable(n=steps('Étape', 2))(lambda n: {})"
)
QUESTION = (
    '# %% [markdown] tags=["exercise"]\n# Combien ?\n#\n# ??? success "Solution"\n#     Ainsi.',
    '# %% tags=["hide-code"]\nimport barème\nfrom logitlab import exercises\n'
    "exercises.numeric('{}', exercises.step('n', barème.N))",
)
SETTINGS = """
exclude_docs: |
  /lecons/devoir-*.md
  /notes.md
  /lecons/vraisemblance.md
draft_docs: /lecons/brouillon.md
nav: [index.md, lecons/cours.md, {Devoirs: [lecons/devoir-maison.md]}]
"""


def unpacked(content):
    for start, expand in ((b"\xfd7zXZ", lzma.decompress), (b"\x1f\x8b", gzip.decompress)):
        if content.startswith(start):
            return unpacked(expand(content))
    if not content.startswith(b"PK\3\4"):
        return content
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return b"".join(name.encode() + unpacked(archive.read(name)) for name in archive.namelist())


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = Scratch(tmp_path_factory.mktemp("publishing"))
    (course.root / ".cache/wheels").unlink(missing_ok=True)
    course.replace("mkdocs.yml", "exclude_docs: |\n  /manual/\n", SETTINGS)
    course.write("lessons/barème.py", "N = 3  # SECRET-exercise\n")
    course.write("lessons/calculs.py", "N = 3  # SECRET-hidden\n")
    course.write("lessons/corrige.py", "N = 3  # SECRET-homework\n")
    course.write("lessons/aides/__init__.py", "")
    course.write("lessons/aides/utile.py", "def f():\n    from . import fond\n    return fond.N\n")
    course.write("lessons/aides/fond.py", "from voisin import N\n")
    course.write("lessons/aides/reponses.py", "N = 3  # SECRET-package\n")
    course.write("src/voisin.py", "N = 'OFFERED-cell'\n")
    course.write("lessons/dessins.py", "N = 'OFFERED-figure'\n")
    course.lesson(
        "cours",
        "md:# Cours\n\nFaites [le devoir](devoir-maison.md#question), puis [lisez](../notes.md).",
        '# %% tags=["raises"]\nfrom logitlab import models\nmodels.fit([0, 1], [0, 1])',
        "from aides import utile\nlen(utile.f())",
        '# %% tags=["hide"]\nimport calculs\nimport dessins\nassert calculs.N',
        FIGURE.format("dessins.N[:2]"),
        QUESTION[0],
        QUESTION[1].format("question"),
    )
    for name in ("devoir-maison", "brouillon"):
        course.lesson(
            name,
            "md:# SECRET-title",
            '# %% tags=["answer"]\nimport corrige\nprint("SECRET-answer")',
            FIGURE.format("'SECRET-explorable'"),
            QUESTION[0],
            QUESTION[1].format("secret-name"),
        )
    course.lesson("vraisemblance", "md:# Celle que désigne explanations.yml")
    figure = FIGURE.partition("\n")[2].format("'SECRET-page'")
    course.write("docs/notes.md", f"# Notes\n\n```python run hide-code\n{figure}\n```\n")
    done = course.build()
    assert done.returncode == 0, done.stdout
    return course


def test_excluded_pages_and_unneeded_helpers_leave_no_trace(course):
    files = [path for path in (course.root / "site").rglob("*") if path.is_file()]
    everything = [path.as_posix().encode() + unpacked(path.read_bytes()) for path in files]
    for trace in (
        b"SECRET-",
        b"secret-name",
        b"devoir-maison",
        b"lecons/brouillon",
        b"Devoirs",
        b"lecons/vrais",
    ):
        assert [content[:150] for content in everything if trace in content] == []
    assert "Faites le devoir, puis lisez." in course.page("cours")
    wheel = unpacked((course.root / "site/carnets/logitlab-1.0-py3-none-any.whl").read_bytes())
    assert b"OFFERED-cell" in wheel
    assert b"OFFERED-figure" in wheel


def test_the_helpers_that_are_published_are_enough_and_an_excluded_lesson_is_still_gated(course):
    course.accept()
    report = gate.check(course.project)
    assert report.problems == []
    assert "lessons/devoir-maison.py: not built, so not run in Pyodide" in report.notes
    assert "SECRET-answer" in course.read("tests/numbers/devoir-maison.yml")
