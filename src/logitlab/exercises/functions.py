"""Functions to write."""

import ast
import inspect
import re
import sys
import textwrap
from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Any

import numpy as np

from logitlab.exercises.draws import Arguments, Draw, like
from logitlab.exercises.exercise import Exercise, Explained, folded, pairs_of

Function = Callable[..., Any]

_DRAWS = 60


def code(
    name: str,
    solution: Function,
    *,
    inputs: Sequence[Arguments],
    wrong: Explained[Function],
    draw: Draw | None = None,
    equivalent: Sequence[str] = (),
    starter: Function | None = None,
) -> Exercise:
    """A function to write, tried on each tuple of `inputs`, then on hidden ones.

    `draw` makes one more tuple from a NumPy generator; without it, `inputs` are shuffled and mixed.
    The functions may use the libraries that the lesson has imported. Readers start from the
    solution's signature and docstring, or from `starter`.
    """
    function = solution.__name__

    def call(arguments: Arguments) -> str:
        if not isinstance(arguments, tuple | list):
            raise ValueError(f"Les arguments d'un essai forment un tuple, et non {arguments!r}.")
        return f"{function}({', '.join(map(_literal, arguments))})"

    calls, random = list(map(call, inputs)), np.random.default_rng(0)
    program = _program(solution, _source(solution, function))
    examples = "\n".join(
        f"- `{written}` : `{_rounded(_literal(solution(*deepcopy(arguments))))}`"
        for written, arguments in zip(calls, inputs, strict=True)
    )
    answer = folded(f"```python\n{program}\n```")
    return Exercise(
        {
            "name": name,
            "kind": "code",
            "function": function,
            "calls": calls,
            "draws": [call((draw or like(inputs))(random)) for _ in range(_DRAWS)],
            "equivalent": list(equivalent),
            "solution": program,
            "starter": _program(
                solution, _source(starter, function) if starter else _emptied(solution)
            ),
            "wrong": [
                {"source": _program(mistake, _source(mistake, function)), "message": message}
                for mistake, message in pairs_of(wrong)
            ],
            "markdown": f"Résultats attendus :\n\n{examples}\n\n{answer}",
        }
    )


def _source(function: Function, name: str) -> str:
    source = textwrap.dedent(inspect.getsource(function)).rstrip()
    if not source.startswith("def "):
        raise ValueError("Les fonctions d'un exercice s'écrivent avec def, sans décorateur.")
    return source.replace(function.__name__, name, 1)


def _emptied(function: Function) -> str:
    source = _source(function, function.__name__)
    definition = ast.parse(source).body[0]
    assert isinstance(definition, ast.FunctionDef)
    first = definition.body[0]
    kept = first.end_lineno if function.__doc__ else first.lineno - 1
    return "\n".join([*source.splitlines()[:kept], "    ..."])


def _program(function: Function, definition: str) -> str:
    """The definition, under the imports that this function relies on."""
    used = inspect.getsource(function)
    names = {
        node.id for node in ast.walk(ast.parse(textwrap.dedent(used))) if isinstance(node, ast.Name)
    }
    known = sorted(names & function.__globals__.keys() - set(function.__code__.co_varnames))
    lines = {
        "import numpy as np",
        *(_import_of(name, function.__globals__[name]) for name in known),
    }
    ordered = sorted(filter(None, lines), key=lambda line: (line.startswith("from"), line))
    return "\n".join([*ordered, "", "", definition])


def _import_of(name: str, value: Any) -> str:
    if inspect.ismodule(value):
        return f"import {value.__name__}" + f" as {name}" * (value.__name__ != name)
    parts = str(getattr(value, "__module__", "")).split(".")
    # The shortest path is the public one.
    for module in (".".join(parts[: count + 1]) for count in range(len(parts))):
        if module != "__main__" and getattr(sys.modules.get(module), name, None) is value:
            return f"from {module} import {name}"
    return ""


def _literal(value: Any) -> str:
    if hasattr(value, "iloc"):
        is_table, index = hasattr(value, "columns"), value.index.tolist()
        content = value.to_dict("list") if is_table else value.tolist()
        labels = "" if index == list(range(len(index))) else f", index={index!r}"
        return f"pd.{'DataFrame' if is_table else 'Series'}({content!r}{labels})"
    if isinstance(value, np.ndarray):
        return f"np.array({value.tolist()!r})"
    if isinstance(value, list):
        return f"[{', '.join(map(_literal, value))}]"
    if isinstance(value, tuple):
        return f"({', '.join(map(_literal, value))}{',' * (len(value) == 1)})"
    return repr(value.item() if isinstance(value, np.generic) else value)


def _rounded(text: str) -> str:
    return re.sub(r"\d+\.\d{7,}", lambda digits: f"{float(digits[0]):.6g}", text)
