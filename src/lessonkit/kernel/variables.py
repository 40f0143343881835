"""Check the variables that a reader has computed in a lab's step."""

from collections.abc import Mapping, Sequence
from typing import Any

from lessonschema.exercise import Variable
from lessonschema.output import Grade
from lessonschema.values import read, same


def verify(namespace: Mapping[str, Any], variables: Sequence[Variable]) -> Grade:
    """The verdict is about the first variable that is not right. It never gives a value."""
    fault = next(filter(None, (_fault(namespace, variable) for variable in variables)), None)
    names = ", ".join(dict.fromkeys(variable["name"] for variable in variables))
    return {"correct": not fault, "message": fault or f"Vérifié : {names}.", "outputs": []}


def _fault(namespace: Mapping[str, Any], variable: Variable) -> str | None:
    name, tolerance = variable["name"], variable["tolerance"]
    if name not in namespace:
        return f"Il reste à créer « {name} »."
    try:
        got = read(name, namespace[name], variable["read"])
    except Exception:
        kind = type(namespace[name]).__name__
        return f"« {name} » (de type {kind}) n'est pas encore l'objet que l'énoncé demande."
    if same(got, variable["expected"], tolerance):
        return None
    for wrong in variable["wrong"]:
        if same(got, wrong["value"], tolerance):
            return wrong["message"]
    if not same(_shape(got), _shape(variable["expected"])):
        return f"« {name} » n'a pas la taille ou la forme attendue. Affichez son contenu."
    return (
        f"« {name} » n'a pas la valeur attendue. Relisez l'énoncé, réglages et graines compris, "
        "et n'arrondissez qu'à l'affichage."
    )


def _shape(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: each if key == "length" else _shape(each) for key, each in value.items()}
    return list(map(_shape, value)) if isinstance(value, list) else 0
