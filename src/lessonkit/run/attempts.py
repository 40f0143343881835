"""Work out what a code exercise expects, and try its known answers on the real grader."""

import ast
import itertools
import json
import re
import sys
import warnings
from contextlib import redirect_stdout
from typing import Any

from lessonkit.kernel.grader import grade, results_of
from lessonkit.kernel.variables import verify
from lessonkit.run.mutants import mutants
from lessonschema.exercise import Check, CodeExercise, Task
from lessonschema.output import Grade
from lessonschema.values import same

_HIDDEN = 8  # cases, besides those that a mutant or a known mistake calls for
_MOST_LINES = 1_000_000  # run by one call
_FILE = "<attempt>"
_RAISED = object()


def attempts(exercise: CodeExercise) -> list[tuple[str, str, str | bool]]:
    """Each known answer: what it is, its source, and its diagnosis or whether it must pass."""
    return [
        ("the solution", exercise["solution"], True),
        ("the untouched starter", exercise["starter"], False),
        *(
            (f"wrong answer {rank}", mistake["source"], mistake["message"])
            for rank, mistake in enumerate(exercise["wrong"], 1)
        ),
    ]


def misjudged(label: str, verdict: Grade, expected: str | bool) -> str | None:
    got = verdict["correct"] if isinstance(expected, bool) else verdict["message"]
    cause = ", since the inputs do not tell it from another answer" * isinstance(expected, str)
    return None if got == expected else f"{label} is told « {verdict['message']} »{cause}"


def try_task(task: Task, namespace: dict[str, Any]) -> None:
    if not (verdict := verify(namespace, task["variables"]))["correct"]:
        raise ValueError(f"step `{task['name']}`: its own answer is told « {verdict['message']} »")


def prepare_code_exercise(exercise: CodeExercise) -> None:
    """Add the `check` that the page will grade with."""
    try:
        exercise["check"] = _check_of(exercise)
        for label, source, outcome in attempts(exercise):
            if fault := misjudged(label, grade(source, exercise["check"]), outcome):
                raise _WeakError(fault)
    except _WeakError as error:
        raise ValueError(f"exercise `{exercise['name']}`: {error}") from None
    exercise["draws"] = []


class _WeakError(Exception):
    """The exercise would misjudge an answer."""


def _check_of(exercise: CodeExercise) -> Check:
    name, shown = exercise["function"], exercise["calls"]
    solution = _function(name, exercise["solution"])
    expected = dict(zip(shown, results_of(name, solution, shown), strict=True))
    if all(same(result, expected[shown[0]]) for result in expected.values()):
        raise _WeakError("every input gives the same result: returning a constant would pass")
    # A draw is of no use if the solution fails on it, or gives what is not a number.
    drawn = ((call, _result(name, solution, call)) for call in exercise["draws"])
    usable = {call: each for call, each in drawn if call not in shown and _is_sound(each)}
    if not usable:
        raise _WeakError("it has no input besides its examples: give it a `draw`")
    expected |= usable
    hidden = list(usable)[:_HIDDEN]

    def is_refused(function: object) -> bool:
        """Where only a further draw shows that it is wrong, that draw joins the hidden cases."""
        for call in dict.fromkeys([*shown, *hidden, *usable]):
            if not same(_result(name, function, call), expected[call]):
                hidden.extend({call} - {*shown, *hidden})
                return True
        return False

    wrong = [_function(name, mistake["source"]) for mistake in exercise["wrong"]]
    for function in wrong:
        is_refused(function)
    first = ast.parse(shown[0], mode="eval").body
    assert isinstance(first, ast.Call)
    changed = mutants(exercise["solution"], name, first.args)
    passing = {change for change, source in changed if not is_refused(_function(name, source))}
    if weak := sorted(passing - set(exercise["equivalent"])):
        raise _WeakError(
            f"these changes to the solution would be marked right: {weak}. Give it inputs or a "
            "`draw` that show them wrong, or list in `equivalent` those that change nothing"
        )
    if stale := sorted(set(exercise["equivalent"]) - passing):
        raise _WeakError(
            f"`equivalent` lists what is not a harmless change of the solution: {stale}"
        )
    # As in the grader, a mistake's results stop where it raises.
    results = [[_result(name, function, call) for call in (*shown, *hidden)] for function in wrong]
    return {
        "name": name,
        "cases": [{"call": call, "expected": expected[call]} for call in shown],
        "hidden": [{"call": call, "expected": expected[call]} for call in hidden],
        "mistakes": [
            {"message": mistake["message"], "results": list(itertools.takewhile(_returned, each))}
            for mistake, each in zip(exercise["wrong"], results, strict=True)
        ],
    }


def _function(name: str, source: str) -> object:
    """Alone in its namespace, as a reader's answer will be."""
    namespace: dict[str, Any] = {}
    exec(compile(source, _FILE, "exec"), namespace)
    return namespace[name]


def _result(name: str, function: object, call: str) -> Any:
    lines = itertools.count()

    def count(*_: object) -> Any:
        if next(lines) > _MOST_LINES:
            raise TimeoutError  # a flipped comparison can make a loop endless
        return count

    sys.settrace(lambda frame, *_: count if frame.f_code.co_filename == _FILE else None)
    try:
        with warnings.catch_warnings(action="ignore"), redirect_stdout(None):
            return next(results_of(name, function, [call]))
    except Exception:
        return _RAISED
    finally:
        sys.settrace(None)


def _returned(result: Any) -> bool:
    return result is not _RAISED


def _is_sound(result: Any) -> bool:
    return _returned(result) and not re.search(r'"(nan|-?inf)"', json.dumps(result))
