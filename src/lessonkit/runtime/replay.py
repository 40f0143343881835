"""Run cells in the real Pyodide, under Node, on the very files that the site serves."""

import json
import subprocess
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NotRequired, TypedDict

from lessonkit.errors import CourseError
from lessonkit.project import Project
from lessonkit.runtime import scripts
from lessonkit.runtime.served import Runtime
from lessonschema.exercise import Check, Variable

TIME_LIMIT = 180.0  # seconds for one cell, its imports included


class Step(TypedDict):
    """One request to `lessonkit.kernel.service`."""

    action: str
    given: dict[str, object]


class Outcome(TypedDict):
    """A step has no `answer` if it, or one before it, needs the wheels of `missing`.

    `late` names the rest archives that it waited for, and the file that it opened in each.
    """

    answer: NotRequired[Any]
    missing: list[str]
    late: list[str]


def running(name: str, source: str) -> Step:
    return {"action": "run", "given": {"name": name, "source": source, "session": "replay"}}


def verifying(variables: list[Variable]) -> Step:
    return {"action": "verify", "given": {"variables": variables, "session": "replay"}}


def grading(source: str, check: Check) -> Step:
    return {"action": "grade", "given": {"source": source, "check": check}}


def replay(
    project: Project, runtime: Runtime, jobs: list[list[Step]], *, time_limit: float = TIME_LIMIT
) -> list[list[Outcome]]:
    """Each job's steps run in order in a fresh session, with the packages imported so far."""
    script = scripts.bundled(project, "node/replay")
    plan = {
        "paths": {path.name: path for path in runtime.files.values()},
        "wasm": runtime.manifest["wasm"],
        "manifest": runtime.manifest,
        "jobs": jobs,
        "isolation": Path(__file__).with_name("isolation.py").read_text(encoding="utf-8"),
    }

    def perform_tier(light: bool) -> dict[str, Outcome]:
        with tempfile.TemporaryDirectory() as temporary:
            scratch = Path(temporary)
            _watch(scripts.command(script, {**plan, "light": light}, scratch), jobs, time_limit)
            return {path.stem: json.loads(path.read_bytes()) for path in scratch.glob("*.result")}

    with ThreadPoolExecutor() as pool:
        light, full = pool.map(perform_tier, (True, False))
    results = light | full
    return [
        [results[f"{job}-{index}"] for index in range(len(steps))] for job, steps in enumerate(jobs)
    ]


def _watch(command: list[str], jobs: list[list[Step]], time_limit: float) -> None:
    """Run Node to its end, unless one step takes too long."""
    doing, said, late = "Starting Python", [], threading.Event()
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:

        def give_up() -> None:
            late.set()
            process.kill()

        timer = threading.Timer(TIME_LIMIT, give_up)
        timer.start()
        try:
            for line in process.stdout or ():
                if not line.startswith("lessonkit-step "):
                    said.append(line)
                    continue
                timer.cancel()
                timer = threading.Timer(time_limit, give_up)
                timer.start()
                job, index = map(int, line.split()[1:])
                doing, said = str(jobs[job][index]["given"].get("name", "An exercise's code")), []
        finally:
            timer.cancel()
    if late.is_set():
        raise CourseError(f"{doing}: stopped after {time_limit:g} s in Pyodide.")
    if process.returncode:
        raise CourseError(f"{doing}: Pyodide crashed.\n{''.join(said[:40]).strip()}")
