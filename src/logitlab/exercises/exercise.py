"""What all kinds of exercise share."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from lessonschema import EXERCISE
from lessonschema import exercise as described
from lessonschema.output import Bundle
from logitlab.display import Wanted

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


def pairs_of(given: Explained[Answer]) -> list[tuple[Answer, str]]:
    """Unlike `dict()`, this keeps two equal answers, for the build to refuse."""
    pairs = list(given.items() if isinstance(given, Mapping) else given)
    for pair in pairs:
        sound = isinstance(pair, tuple | list) and len(pair) == 2 and isinstance(pair[1], str)
        if not (sound and pair[1].strip()):
            raise ValueError(f'Il faut un couple (réponse, "explication"), et non {pair!r}.')
    return pairs


def folded(markdown: str) -> str:
    return f"<details><summary>Réponse</summary>\n\n{markdown}\n\n</details>"
