"""Import the heavy libraries once, then fork for each page."""

import multiprocessing
import os
import sys
import tempfile
from collections.abc import Iterable
from multiprocessing.connection import wait
from typing import Any

from lessonkit.kernel.outputs import displayed
from lessonkit.project import Project
from lessonkit.run import child
from lessonkit.run.steps import Result, Step
from lessonschema import PROBLEM

TIME_LIMIT = 120  # seconds for one cell; LESSONKIT_TIME_LIMIT changes it
_TIDYING = 2  # seconds for a page that has finished to close its pools of workers

_FORKS = "forkserver" in multiprocessing.get_all_start_methods()
_context: Any = multiprocessing.get_context("forkserver" if _FORKS else "spawn")
_started_with: str | None = None


def start(modules: Iterable[str], versions: str) -> None:
    """Have a server for these `versions` of the libraries. It imports `modules` meanwhile."""
    global _started_with
    if _started_with == versions:
        return
    # Pages already run side by side, and a threaded BLAS does not survive a fork everywhere.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")
    _started_with = versions
    if _FORKS:
        from multiprocessing import forkserver

        # Each child imports the program's script again, which is quick once these are loaded.
        scripts = [name for name in ("mkdocs.__main__", "lessonkit.cli") if name in sys.modules]
        forkserver._forkserver._stop()  # type: ignore[attr-defined]
        _context.set_forkserver_preload([child.__name__, *scripts, *modules])
        forkserver.ensure_running()


def execute(project: Project, steps: list[Step]) -> list[Result]:
    """The steps' results, up to the first that fails, hangs or kills its process."""
    limit = float(os.environ.get("LESSONKIT_TIME_LIMIT", TIME_LIMIT))
    ours, theirs = _context.Pipe(duplex=False)
    results: list[Result] = []
    with ours, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        process = _context.Process(target=child.execute, args=(project, steps, folder, theirs))
        process.start()
        theirs.close()
        try:
            for step in steps:
                ready = wait([ours, process.sentinel], limit)
                if not ready:
                    cause = f"{step.name} was stopped after {limit:g} s"
                    return [*results, _failure(cause.strip())]
                if not ours.poll():
                    raise EOFError
                results.append(ours.recv())
            process.join(_TIDYING)
        except (EOFError, BrokenPipeError):  # the second is Windows' word for the first
            results.append(_failure("Python ended abruptly"))
        finally:
            process.kill()
            process.join()
            process.close()
    return results


def abandon() -> None:
    """Stop the pages that are running: Ctrl+C does not reach them."""
    for process in multiprocessing.active_children():
        process.kill()


def _failure(message: str) -> Result:
    return {"outputs": [displayed({PROBLEM: {"kind": "error", "name": "", "message": message}})]}
