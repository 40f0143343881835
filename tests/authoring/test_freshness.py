"""Results are reused, and never stale."""

import os
import sys
from pathlib import Path

import pytest

from lessonkit.run.pages import run_pages
from support.scratch import ROOT, end, serving, wait_for

LESSON = (
    "md:# Titre",
    "from logitlab import datasets, metrics\nimport aide\ny = datasets.load('default')[1]",
    "md:Défauts={{ y.sum() }} Coût={{ metrics.confusion([1], [0]).cost() }} Aide={{ aide.N }}.",
)
COST = "fp * self.fp + fn * self.fn"


def write(course):
    course.lesson("a", *LESSON)
    course.write("lessons/aide.py", "N = 1\n")


def value_shown(course):
    [run] = run_pages(course.project, [course.root / "lessons/a.py"])
    return run.cells()[-1][1]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("lessons/aides/__init__.py", "from aides import N"),
        ("lessons/aides/outils.py", "from aides.outils import N"),
        ("src/aide.py", "from aide import N"),
        ("src/aides/outils.py", "from aides.outils import N"),
        ("lessons/autre.py", "from autre import N"),
        ("lessons/notes.txt", "import ici\nexec(open(ici.__file__[:-6] + 'notes.txt').read())"),
    ],
)
def test_whatever_a_lesson_imports_or_reads_beside_it_is_fresh(course, name, code):
    course.lesson("a", code, "md:{{ N }}")
    course.write("lessons/ici.py", "")
    for number in "12":
        course.write(name, f"# %%\nN = {number}\n" if "autre" in name else f"N = {number}\n")
        assert value_shown(course) == number


@pytest.mark.slow
def test_a_damaged_cache_is_rebuilt(course):
    def published():
        done = course.build()
        assert done.returncode == 0, done.stdout
        files = (path for path in course.root.glob("site/**/*.*") if path.is_file())
        return {path: path.read_bytes() for path in files if "corrige" not in path.parts}

    for name in ("tools", "wheels"):
        (course.root / ".cache" / name).unlink(missing_ok=True)
    (course.root / ".cache/tools/python").mkdir(parents=True)
    for name in (".cache/tools/python/packages", ".cache/tools/python/pinned"):
        (ROOT / name).mkdir(parents=True, exist_ok=True)
        (course.root / name).symlink_to(ROOT / name)  # long to make again, and others use them
    course.lesson("a", "md:# Titre", '# %% tags=["answer"]\nprint(6 * 7)')
    sound = published()
    cached = [Path(at, name) for at, _, names in os.walk(course.root / ".cache") for name in names]
    # First every file; then one that only another entry names.
    for files in (cached, [path for path in cached if path.name.startswith("pyodide.")]):
        assert files
        for rank, path in enumerate(path for path in files if not path.name.startswith(".")):
            os.truncate(path, rank % 2 * path.stat().st_size // 2)
        assert published() == sound
        assert "42" in course.page("a/corrige")


@pytest.mark.slow
def test_only_what_can_change_a_result_runs_a_lesson_again(course, tmp_path):
    def runs(**environment):
        done = course.build(**environment)
        assert done.returncode == 0, done.stdout
        return "Ran lessons/a.py" in done.stdout

    write(course)
    assert runs()
    course.replace("lessons/a.py", "# Titre", "# Autre titre\n#\n# Une phrase.")
    assert not runs()
    assert "Défauts=333 Coût=1 Aide=1." in course.page("a")

    course.replace("data/default.csv", "\nNo,", "\nYes,")
    assert runs()
    assert "Défauts=334" in course.page("a")

    (tmp_path / "packages/pandas-99.0.dist-info").mkdir(parents=True)
    assert runs(PYTHONPATH=str(tmp_path / "packages"))


@pytest.mark.slow
def test_a_killed_build_and_two_at_once_leave_the_next_one_right(course):
    course.lesson("a", "md:# Titre", "import time\ntime.sleep(1)\nx = 6 * 7", "md:x={{ x }}.")
    course.lesson("b", "md:# Titre", "y = 1", "md:y={{ y }}.")
    killed = course.start("mkdocs", "build")
    assert any("Ran lessons/b.py" in line for line in killed.stdout)
    end(killed)
    both = [course.start("mkdocs", "build", "--site-dir", name) for name in ("site", "other")]
    assert [(build.communicate(), build.returncode)[1] for build in both] == [0, 0]
    assert "x=42." in course.page("a")
    assert "x=42." in course.read("other/lecons/a/index.html")


@pytest.mark.slow
def test_serve_follows_every_input_shows_errors_and_recovers(course):
    write(course)
    with serving(Path(sys.executable).with_name("mkdocs"), course.root) as address:

        def shows(text):
            return wait_for(f"{address}lecons/a/", text)

        assert "livereload" in shows("Défauts=333 Coût=1 Aide=1.")
        course.replace("src/logitlab/metrics.py", COST, f"7 + {COST}")
        shows("Coût=8")
        course.replace("data/default.csv", "\nNo,", "\nYes,")
        shows("Défauts=334")
        course.write("lessons/aide.py", "N = 2\n")
        shows("Aide=2")
        course.write("src/aide.py", "N = 3\n")
        shows("Aide=3")
        for mistake, cause in [
            ("1 / 0", "lessons/a.py:13: ZeroDivisionError"),
            ("md:[Là](absente.md)", "lessons/a.py:13: dead link"),
            ("md:$\\inconnue$", "lessons/a.py:13: KaTeX parse error"),
        ]:
            course.lesson("a", *LESSON, mistake)
            shows(cause)
        course.lesson("a", *LESSON, "md:Réparé.")
        assert "contient une erreur" not in shows("Réparé.")
