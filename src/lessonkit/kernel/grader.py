"""Check a reader's function against the results that an exercise expects, as `plain` gives them."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from lessonkit.kernel.explain import Rule
from lessonkit.kernel.outputs import problem_in
from lessonkit.kernel.session import Session
from lessonschema.exercise import Check
from lessonschema.output import Grade


def grade(source: str, check: Check, rules: Sequence[Rule] = ()) -> Grade:
    session, name = Session(rules), check["name"]
    outputs = session.run(source, "votre code")
    results: list[Any] = []

    def verdict(message: str, correct: bool = False) -> Grade:
        return {"correct": correct, "message": message, "outputs": outputs}

    def failed() -> bool:
        return any(each and each["kind"] == "error" for each in map(problem_in, outputs))

    def call_each() -> None:
        calls = [case["call"] for case in check["cases"]]
        results.extend(map(plain, results_of(name, session.namespace[name], calls)))

    if failed():
        return verdict("Votre code s'arrête sur une erreur.")
    if not callable(session.namespace.get(name)):
        return verdict(f"Votre code doit définir une fonction nommée {name}.")
    outputs += session.capture(call_each)
    if failed():
        return verdict(f"L'appel {check['cases'][len(results)]['call']} s'arrête sur une erreur.")
    expected = [case["expected"] for case in check["cases"]]
    if _same(results, expected):
        return verdict(f"Votre fonction donne le bon résultat sur {len(results)} essais.", True)
    if all(result is None for result in results):
        return verdict("Votre fonction ne renvoie rien : terminez-la par « return ».")
    for mistake in check["mistakes"]:
        if _same(results, mistake["results"]):
            return verdict(mistake["message"])
    if all(_same(result, results[0]) for result in results):
        return verdict(
            "Votre fonction renvoie toujours le même résultat, quelle que soit l'entrée."
        )
    case, result = next(
        pair
        for pair in zip(check["cases"], results, strict=True)
        if not _same(pair[1], pair[0]["expected"])
    )
    return verdict(
        f"{case['call']} renvoie {_brief(result)}, alors qu'on attend {_brief(case['expected'])}."
    )


def results_of(name: str, function: object, calls: Sequence[str]) -> Iterator[Any]:
    import numpy as np

    for call in calls:
        yield eval(call, {"np": np, "nan": math.nan, "inf": math.inf, name: function})


def plain(value: Any) -> Any:
    """A result as JSON can hold it: arrays become lists, and nan and inf their names."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    return value if value is None or isinstance(value, int | float | str) else repr(value)


def _same(got: Any, expected: Any) -> bool:
    if isinstance(got, list) and isinstance(expected, list):
        return len(got) == len(expected) and all(map(_same, got, expected))
    if isinstance(got, dict) and isinstance(expected, dict):
        return got.keys() == expected.keys() and all(_same(got[k], expected[k]) for k in got)
    if isinstance(got, int | float) and isinstance(expected, int | float):
        return math.isclose(got, expected, rel_tol=1e-6, abs_tol=1e-9)
    return bool(got == expected)


def _brief(value: Any) -> str:
    if isinstance(value, list):
        items = [_brief(item) for item in value[:8]] + ["…"] * (len(value) > 8)
        return f"[{', '.join(items)}]"
    return f"{value:.7g}" if isinstance(value, float) else str(value)[:200]
