"""Work out what a code exercise expects, and try its known answers on the real grader."""

from typing import Any

from lessonkit.kernel.grader import grade, plain, results_of
from lessonschema.exercise import CodeExercise
from lessonschema.output import Grade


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
    return None if got == expected else f"{label} is told « {verdict['message']} »"


def prepare_code_exercise(exercise: CodeExercise) -> None:
    """Add the `check` that the page will grade with."""

    def results(source: str) -> list[Any]:
        import numpy as np

        # Alone in its namespace, as a reader's answer will be.
        namespace: dict[str, Any] = {}
        exec(source, namespace)
        name = exercise["function"]
        with np.errstate(all="ignore"):
            return [plain(each) for each in results_of(name, namespace[name], exercise["calls"])]

    expected = results(exercise["solution"])
    if all(result == expected[0] for result in expected):
        cause = "every input gives the same result: returning a constant would pass"
        raise ValueError(f"exercise `{exercise['name']}`: {cause}")
    exercise["check"] = {
        "name": exercise["function"],
        "cases": [
            {"call": call, "expected": result}
            for call, result in zip(exercise["calls"], expected, strict=True)
        ],
        "mistakes": [
            {"message": mistake["message"], "results": results(mistake["source"])}
            for mistake in exercise["wrong"]
        ],
    }
    for label, source, outcome in attempts(exercise):
        if fault := misjudged(label, grade(source, exercise["check"]), outcome):
            raise ValueError(f"exercise `{exercise['name']}`: {fault}")
