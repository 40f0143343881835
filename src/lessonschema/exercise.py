"""The three kinds of exercise. Their texts are Markdown."""

from typing import Any, Literal, NotRequired, TypedDict


class Question(TypedDict):
    """Progress is stored under `name`. `markdown` is how it reads where nothing can check it."""

    name: str
    markdown: str


class Option(TypedDict):
    text: str
    reason: str
    correct: bool


class ChoiceExercise(Question):
    kind: Literal["choice"]
    options: list[Option]


class Quantity(TypedDict):
    """A `value` of None stands for « non défini »."""

    value: float | None
    written: str


class WrongQuantity(Quantity):
    message: str


class NumericStep(Quantity):
    label: str
    digits: int
    percent: bool
    wrong: list[WrongQuantity]


class NumericExercise(Question):
    kind: Literal["numeric"]
    steps: list[NumericStep]


class WrongCode(TypedDict):
    source: str
    message: str


class Case(TypedDict):
    call: str
    expected: Any


class WrongResults(TypedDict):
    message: str
    results: list[Any]


class Check(TypedDict):
    """All that the grader needs: what the function `name` must give, and what known mistakes give."""

    name: str
    cases: list[Case]
    mistakes: list[WrongResults]


class CodeExercise(Question):
    """The build adds `check`, by running the solution and the wrong answers."""

    kind: Literal["code"]
    function: str
    calls: list[str]
    solution: str
    starter: str
    wrong: list[WrongCode]
    check: NotRequired[Check]


Exercise = ChoiceExercise | NumericExercise | CodeExercise
