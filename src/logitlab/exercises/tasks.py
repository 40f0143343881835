"""A lab's steps: variables to compute, and words to write."""

from typing import Any

from lessonschema import exercise as described
from lessonschema import values
from logitlab.exercises.exercise import Exercise, Explained, pairs_of


def variable(
    name: str,
    value: Any,
    *,
    read: str = "",
    tolerance: float = 1e-4,
    wrong: Explained[Any] = (),
) -> described.Variable:
    """The reader's `name` must equal `value`, or do so once `read`, as in "modele.coef_".

    `read` may use that name and `np`; it applies to the wrong values too. `tolerance` is relative.
    """
    read = read or name
    expected, seen = values.read(name, value, read), list[described.WrongValue]()
    if " at 0x" in str(expected) or (hasattr(value, "get_params") and read == name):
        raise ValueError(f"« {name} » ne se compare pas tel quel : dites quoi en lire, avec read.")
    for mistake, message in pairs_of(wrong):
        got = values.read(name, mistake, read)
        if any(
            values.same(got, other, tolerance) for other in (expected, *(s["value"] for s in seen))
        ):
            raise ValueError(
                f"« {message} » ne serait jamais dit : « {name} » a déjà cette valeur."
            )
        seen.append(described.WrongValue(value=got, message=message))
    return {"name": name, "read": read, "expected": expected, "tolerance": tolerance, "wrong": seen}


def task(name: str, *variables: described.Variable, words: str = "") -> Exercise:
    """The step whose `answer` cells stand just above. `words` is a question to answer in writing."""
    if not variables and not words:
        raise ValueError("Une étape demande des variables, quelques mots, ou les deux.")
    return Exercise(
        {
            "name": name,
            "kind": "task",
            "variables": list(variables),
            "words": words,
            "markdown": words,
        }
    )
