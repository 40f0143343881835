"""Nothing that a build has started outlives it."""

import signal
import time
from contextlib import suppress

import psutil
import pytest

pytestmark = pytest.mark.slow

WORKERS = (
    "from joblib import Parallel, delayed\nParallel(n_jobs=2)(delayed(abs)(n) for n in (1, 2))"
)
# Inside one call to C, where no other thread of Python can run.
ENDLESS = "sum(range(2**30, 2**60))"


def alive(course):
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if process.environ().get("STARTED_FOR") == str(course.root):
                found.append(process)
    return found


def assert_none_is_left(course):
    _, left = psutil.wait_procs(alive(course), timeout=15)
    commands = [process.cmdline() for process in left if process.status() != "zombie"]
    for process in left:
        process.kill()
    assert commands == []


def wait_until(ready):
    deadline = time.monotonic() + 300
    while not ready():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_a_cells_workers_end_with_its_page(course):
    course.lesson("a", WORKERS, "import subprocess\n_ = subprocess.Popen(['sleep', '600'])")
    done = course.run("lessonkit", "accept", STARTED_FOR=str(course.root))
    assert done.returncode == 0, done.stdout
    assert "leaked" not in done.stdout
    assert_none_is_left(course)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT])
def test_an_endless_cell_ends_with_the_build(course, how):
    sign = course.root / "looping"
    course.lesson("a", WORKERS, f"open({str(sign)!r}, 'w').close()\n{ENDLESS}")
    build = course.start("mkdocs", "build", STARTED_FOR=str(course.root))
    wait_until(sign.exists)
    build.send_signal(how)
    build.wait(15)
    assert_none_is_left(course)


def test_an_endless_cell_in_pyodide_ends_with_the_gate(course):
    course.lesson("a", "import sys\nwhile sys.platform == 'emscripten':\n    pass")
    check = course.start("lessonkit", "check", STARTED_FOR=str(course.root))
    assert any("in Pyodide" in line for line in check.stdout)

    def looping():
        with suppress(psutil.Error):
            return any(
                "replay" in "".join(p.cmdline()) and p.cpu_times().user > 6 for p in alive(course)
            )

    wait_until(looping)
    check.kill()
    check.wait()
    assert_none_is_left(course)
