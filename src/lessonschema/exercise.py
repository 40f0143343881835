"""The kinds of exercise. Their texts are Markdown."""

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
    """All that the grader needs: what the function `name` must give, and what known mistakes give.

    Feedback may quote `cases`, and never `hidden`. A mistake has results for both, in that order.
    """

    name: str
    cases: list[Case]
    hidden: list[Case]
    mistakes: list[WrongResults]


class CodeExercise(Question):
    """The build adds `check`, from the solution, the wrong answers and some of `draws`.

    It then empties `draws`. `equivalent` lists the mutations of the solution that are right too.
    """

    kind: Literal["code"]
    function: str
    calls: list[str]
    draws: list[str]
    equivalent: list[str]
    solution: str
    starter: str
    wrong: list[WrongCode]
    check: NotRequired[Check]


class WrongValue(TypedDict):
    value: Any
    message: str


class Variable(TypedDict):
    """The reader's variable `name` is right if the expression `read` of it gives `expected`."""

    name: str
    read: str
    expected: Any
    tolerance: float
    wrong: list[WrongValue]


class Task(Question):
    """A lab's step: the variables to compute and, unless `words` is empty, a question to answer."""

    kind: Literal["task"]
    variables: list[Variable]
    words: str


Exercise = ChoiceExercise | NumericExercise | CodeExercise | Task
