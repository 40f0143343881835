"""What the editor asks while a reader types. Nothing of theirs is called to find out."""

import builtins
import inspect
import keyword
import re
import warnings
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from importlib import import_module
from typing import Any

_IMPORT = re.compile(r"(?m)^(?:from [\w.]+ import (?:\([^)]*\)|[^(\n]+)|import [\w., ]+)$")


def scope(namespace: dict[str, Any], sources: Sequence[str]) -> dict[str, Any]:
    """The session's names, with those that the code imports but has not run yet."""
    names = {**vars(builtins), **namespace}
    for statement in _IMPORT.findall("\n".join(sources)):
        with suppress(Exception), warnings.catch_warnings(action="ignore"), redirect_stdout(None):
            exec(statement, names)
    return names


def names_after(names: dict[str, Any], owner: str, called: str, module: str) -> list[str]:
    """What may follow `owner.`, or `from module import`, or else stand alone in a call to `called`."""
    found: list[str] = []
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        if module:
            found = dir(import_module(module))
        elif owner:
            found = dir(_resolve(names, owner))
        else:
            found = [*names, *keyword.kwlist]
            parameters = inspect.signature(_resolve(names, called)).parameters.values()
            found += [f"{p.name}=" for p in parameters if p.default is not p.empty]
    return [name for name in found if not name.startswith("_")]


def hint(names: dict[str, Any], called: str) -> str:
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        return signature_of(_resolve(names, called))
    return ""


def signature_of(value: Any) -> str:
    """Without its annotations, which fill a phone's screen."""
    try:
        signature, name = inspect.signature(value), value.__name__
    except (TypeError, ValueError, AttributeError):
        return ""
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    return f"{name}{signature.replace(parameters=bare, return_annotation=signature.empty)}"


def _resolve(names: dict[str, Any], dotted: str) -> Any:
    first, *attributes = dotted.split(".")
    value = names[first]
    for attribute in attributes:
        value = getattr(value, attribute)
    return value
