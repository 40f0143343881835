"""Check a reader's function against the results that an exercise expects."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from lessonkit.kernel.explain import Rule
from lessonkit.kernel.outputs import problem_in
from lessonkit.kernel.session import Session
from lessonschema.exercise import Check
from lessonschema.output import Grade, Output, Problem
from lessonschema.values import plain, same


def grade(source: str, check: Check, rules: Sequence[Rule] = ()) -> Grade:
    session, name = Session(rules), check["name"]
    outputs = session.run(source, "votre code")
    cases, results = [*check["cases"], *check["hidden"]], list[Any]()
    shown = len(check["cases"])

    def verdict(message: str, correct: bool = False) -> Grade:
        return {"correct": correct, "message": message, "outputs": outputs}

    def call(calls: list[str]) -> list[Output]:
        function = session.namespace[name]
        return session.capture(lambda: results.extend(results_of(name, function, calls)))

    if _error_in(outputs):
        return verdict("Votre code s'arrête sur une erreur.")
    if not callable(session.namespace.get(name)):
        return verdict(f"Votre code doit définir une fonction nommée {name}.")
    outputs += call([case["call"] for case in cases[:shown]])
    if _error_in(outputs):
        return verdict(f"L'appel {cases[len(results)]['call']} s'arrête sur une erreur.")
    # What these calls print or raise could give their inputs away.
    error = _error_in(call([case["call"] for case in cases[shown:]]))

    expected = [case["expected"] for case in cases]
    if _agree(results, expected):
        return verdict(f"Votre fonction donne le bon résultat sur {len(results)} essais.", True)
    if all(result is None for result in results):
        return verdict("Votre fonction ne renvoie rien : terminez-la par « return ».")
    for mistake in check["mistakes"]:
        if _agree(results, mistake["results"]):
            return verdict(mistake["message"])
    if not error and all(same(result, results[0]) for result in results):
        return verdict(
            "Votre fonction renvoie toujours le même résultat, quelle que soit l'entrée."
        )
    for case, result in zip(check["cases"], results, strict=False):
        if not same(result, case["expected"]):
            wanted = _brief(case["expected"])
            return verdict(f"{case['call']} renvoie {_brief(result)}, alors qu'on attend {wanted}.")
    fault = f"s'arrête sur une erreur ({error['name']})" if error else "se trompe"
    return verdict(
        f"Votre fonction réussit les exemples, mais elle {fault} sur d'autres entrées, tirées au "
        "hasard. Se sert-elle de tous ses arguments ? Vaut-elle pour d'autres valeurs et d'autres "
        "tailles, et en cas d'égalité ?"
    )


def results_of(name: str, function: object, calls: Sequence[str]) -> Iterator[Any]:
    """Each call builds its own arguments, so a function may change them."""
    import numpy as np

    names = {"np": np, "nan": math.nan, "inf": math.inf, name: function}
    if any("pd." in call for call in calls):
        import pandas as pd

        names["pd"] = pd
    for call in calls:
        yield plain(eval(call, dict(names)))


def _agree(results: list[Any], expected: list[Any]) -> bool:
    return len(results) == len(expected) and all(map(same, results, expected))


def _error_in(outputs: list[Output]) -> Problem | None:
    return next(
        (each for each in map(problem_in, outputs) if each and each["kind"] == "error"), None
    )


def _brief(value: Any) -> str:
    if isinstance(value, list):
        items = [_brief(item) for item in value[:8]] + ["…"] * (len(value) > 8)
        return f"[{', '.join(items)}]"
    if isinstance(value, dict):
        return "{" + _brief([f"{key}: {_brief(item)}" for key, item in value.items()])[1:-1] + "}"
    return f"{value:.7g}" if isinstance(value, float) else str(value)[:200]
