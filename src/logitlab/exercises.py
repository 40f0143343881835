"""Exercises, as data: the page checks answers, and a notebook shows them folded.

An exercise's `name` is where readers' progress is stored: keep it when rewording. Texts are
Markdown, with maths. `wrong` pairs each foreseeable mistake with its diagnosis: like `dict()`, it
takes a list of pairs or a mapping.
"""

import ast
import inspect
import math
import re
import textwrap
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np

from frenchtext import number
from lessonschema import EXERCISE
from lessonschema import exercise as described
from lessonschema.output import Bundle
from logitlab.display import Wanted

Function = Callable[..., Any]
Answer = TypeVar("Answer")
Explained = Iterable[tuple[Answer, str]] | Mapping[Answer, str]


@dataclass(frozen=True, repr=False)
class Exercise:
    description: described.Exercise

    def __post_init__(self) -> None:
        name = self.description["name"]
        if not re.fullmatch(r"[a-z0-9-]+", name):
            raise ValueError(f"« {name} » : minuscules sans accent, chiffres et tirets seulement.")

    def __repr__(self) -> str:
        return f"<Exercice : {self.description['name']}>"

    def _repr_mimebundle_(self, include: Wanted = None, exclude: Wanted = None) -> Bundle:
        if include and EXERCISE in include:
            return {EXERCISE: self.description.copy()}
        return {"text/markdown": self.description["markdown"]}


def choice(
    name: str, *, right: Explained[str], wrong: Explained[str], sort: bool = False
) -> Exercise:
    """Multiple choice; each option comes with its reason. Several right ones make it checkboxes.

    Options are shuffled, or with `sort` listed in alphabetical order.
    """
    options = [
        described.Option(text=text, reason=reason, correct=correct)
        for group, correct in ((right, True), (wrong, False))
        for text, reason in _pairs(group)
    ]
    if len({option["correct"] for option in options}) < 2:
        raise ValueError("Il faut au moins une bonne réponse et une mauvaise.")
    texts = [option["text"] for option in options]
    if twice := [text for text in texts if texts.count(text) > 1]:
        raise ValueError(f"L'exercice « {name} » propose deux fois « {twice[0]} ».")
    # A fixed order that does not give the answer away.
    options.sort(key=lambda o: o["text"] if sort else zlib.crc32(f"{o['text']}{name}".encode()))
    listed = "\n".join(f"{at}. {option['text']}" for at, option in enumerate(options, 1))
    reasons = "\n".join(
        f"{at}. **{'Vrai' if option['correct'] else 'Faux'}.** {option['reason']}"
        for at, option in enumerate(options, 1)
    )
    markdown = f"{listed}\n\n{_folded(reasons)}"
    return Exercise({"name": name, "kind": "choice", "options": options, "markdown": markdown})


def step(
    label: str,
    answer: float,
    *,
    digits: int = 0,
    percent: bool = False,
    wrong: Explained[float] | None = None,
) -> described.NumericStep:
    """One number to find, to `digits` decimals; with `percent`, decimals of the percentage.

    A NaN answer expects « non défini ».
    """
    spec = f".{digits}{'%' if percent else 'f'}"

    def quantity(of: float) -> described.Quantity:
        if math.isinf(of):
            raise ValueError(f"« {label} » a une réponse infinie, que personne ne peut saisir.")
        return {"value": None if math.isnan(of) else float(of), "written": number(of, spec)}

    return {
        "label": label,
        **quantity(answer),
        "digits": digits,
        "percent": percent,
        "wrong": [{**quantity(of), "message": message} for of, message in _pairs(wrong or ())],
    }


def numeric(name: str, *steps: described.NumericStep) -> Exercise:
    """One or several `step`s."""
    if not steps:
        raise ValueError("Il faut au moins un nombre à trouver.")
    asked = "\n".join(f"- {each['label']} : …" for each in steps)
    answers = "\n".join(f"- {each['label']} : {each['written']}" for each in steps)
    markdown = f"{asked}\n\n{_folded(answers)}"
    return Exercise({"name": name, "kind": "numeric", "steps": list(steps), "markdown": markdown})


def code(
    name: str,
    solution: Function,
    *,
    inputs: Sequence[tuple[Any, ...]],
    wrong: Explained[Function],
    starter: Function | None = None,
) -> Exercise:
    """A function to write, tried on each tuple of `inputs`.

    The functions may use `np` and what they import themselves. Readers start from the
    solution's signature and docstring, or from `starter`.
    """
    function = solution.__name__
    calls = [f"{function}({', '.join(map(_literal, arguments))})" for arguments in inputs]
    program = _program(_source(solution, function))
    examples = "\n".join(
        f"- `{call}` : `{_rounded(_literal(solution(*arguments)))}`"
        for call, arguments in zip(calls, inputs, strict=True)
    )
    answer = _folded(f"```python\n{program}\n```")
    return Exercise(
        {
            "name": name,
            "kind": "code",
            "function": function,
            "calls": calls,
            "solution": program,
            "starter": _program(_source(starter, function) if starter else _emptied(solution)),
            "wrong": [
                {"source": _program(_source(mistake, function)), "message": message}
                for mistake, message in _pairs(wrong)
            ],
            "markdown": f"Résultats attendus :\n\n{examples}\n\n{answer}",
        }
    )


def _pairs(given: Explained[Answer]) -> list[tuple[Answer, str]]:
    """Unlike `dict()`, this keeps two equal answers, for the build to refuse."""
    pairs = list(given.items() if isinstance(given, Mapping) else given)
    for pair in pairs:
        sound = isinstance(pair, tuple | list) and len(pair) == 2 and isinstance(pair[1], str)
        if not (sound and pair[1].strip()):
            raise ValueError(f'Il faut un couple (réponse, "explication"), et non {pair!r}.')
    return pairs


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


def _program(definition: str) -> str:
    return f"import numpy as np\n\n\n{definition}"


def _literal(value: Any) -> str:
    if isinstance(value, np.ndarray):
        return f"np.array({value.tolist()!r})"
    if isinstance(value, tuple):
        return f"({', '.join(map(_literal, value))}{',' * (len(value) == 1)})"
    return repr(value.item() if isinstance(value, np.generic) else value)


def _rounded(text: str) -> str:
    return re.sub(r"\d+\.\d{7,}", lambda digits: f"{float(digits[0]):.6g}", text)


def _folded(markdown: str) -> str:
    return f"<details><summary>Réponse</summary>\n\n{markdown}\n\n</details>"
