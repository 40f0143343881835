"""The process in which one page runs."""

import ast
import os
import shutil
import sys
from multiprocessing.connection import Connection
from numbers import Real
from pathlib import Path
from typing import Any

from lessonkit.kernel.folder import written
from lessonkit.kernel.outputs import exercise_in
from lessonkit.kernel.session import Session
from lessonkit.project import Project
from lessonkit.run import literals
from lessonkit.run.attempts import prepare_code_exercise, try_task
from lessonkit.run.lifetime import end_with_parent
from lessonkit.run.steps import Result, Step, fault_in
from lessonkit.source.prose import split_spec


def execute(project: Project, steps: list[Step], folder: str, parent: Connection) -> None:
    """Send each step's result as it comes, and stop at the first fault."""
    end_with_parent()
    _isolate(project, folder)
    session = Session(project.explanations(), folder=Path(folder))
    session.namespace[literals.GUARD] = literals.all_kept
    for step in steps:
        result = _value(session, step) if step.kind == "value" else _code(session, step)
        parent.send(result)
        if fault_in(step, result["outputs"]):
            return


def _isolate(project: Project, folder: str) -> None:
    # Only the data, as in the browser: a file that the cache does not track cannot be read.
    os.chdir(folder)
    if project.data.exists():
        shutil.copytree(project.data, "data", copy_function=shutil.copyfile)
    written(Path(folder))
    sys.dont_write_bytecode = True
    sys.path[:] = [str(project.src), *sys.path, str(project.lessons)]
    # The server may hold an older copy of the course's own code.
    own = {library.name for library in project.libraries()}
    for name in [name for name in sys.modules if name.partition(".")[0] in own]:
        del sys.modules[name]
    # Every fork inherits one state, which would make unseeded draws look reproducible.
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed()


def _code(session: Session, step: Step) -> Result:
    hidden = {"hide", "hide-code"}.intersection(step.tags)
    outputs = session.run(step.source, step.name, literals.parse_guarded if hidden else ast.parse)
    exercise = exercise_in(outputs)
    if exercise and exercise["kind"] == "code":
        outputs += session.capture(lambda: prepare_code_exercise(exercise))
    elif exercise and exercise["kind"] == "task":
        outputs += session.capture(lambda: try_task(exercise, session.namespace))
    return {"outputs": outputs}


def _value(session: Session, step: Step) -> Result:
    result = Result(outputs=[])

    def evaluate() -> None:
        expression, spec = split_spec(step.source)
        result["written"] = _written(eval(expression, session.namespace), spec)

    result["outputs"] = session.capture(evaluate)
    return result


def _written(value: Any, spec: str) -> str:
    from frenchtext import number

    if isinstance(value, str) and not spec:
        return value
    if getattr(value, "shape", None) == ():
        value = value.item()
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(f"a value is a number or a text, not a {type(value).__name__}")
    if not spec and float(f"{float(value):.6g}") != value and float(value) % 1 > 0:
        raise ValueError(f"say how to round {value}, as in `:.2f` or `:.1%`")
    return number(value, spec)
