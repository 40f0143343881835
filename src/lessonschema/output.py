"""What a cell shows, in the shape of Jupyter's outputs."""

from typing import Any, Literal, NotRequired, TypedDict

from lessonschema.chart import Chart
from lessonschema.exercise import Exercise
from lessonschema.explorable import Explorable, Formula


class Place(TypedDict):
    cell: str
    line: int
    code: str


class Problem(TypedDict):
    """An error, a warning, or output cut short. `lesson` names the one that says more, if any."""

    kind: Literal["error", "warning", "limit"]
    name: str
    message: str
    trace: NotRequired[list[Place]]
    explanation: NotRequired[str]
    lesson: NotRequired[str]


class Figure(TypedDict):
    """Matplotlib's: an SVG `image`, its size in CSS pixels, and what its artists hold."""

    alt: str
    image: str
    width: int
    height: int
    artists: dict[str, Any]


class WrittenFile(TypedDict):
    """A file that a cell has written, by its path in the working folder."""

    name: str


# One thing to show, by MIME type.
Bundle = TypedDict(
    "Bundle",
    {
        "application/vnd.lesson.chart+json": Chart,
        "application/vnd.lesson.exercise+json": Exercise,
        "application/vnd.lesson.explorable+json": Explorable,
        "application/vnd.lesson.figure+json": Figure,
        "application/vnd.lesson.file+json": WrittenFile,
        "application/vnd.lesson.formula+json": Formula,
        "application/vnd.lesson.problem+json": Problem,
        "text/html": str,
        "text/markdown": str,
        "text/plain": str,
    },
    total=False,
)


class Printed(TypedDict):
    output_type: Literal["stream"]
    name: str
    text: str


class Displayed(TypedDict):
    output_type: Literal["display_data"]
    data: Bundle


Output = Printed | Displayed


class Grade(TypedDict):
    """The verdict on a reader's code, with what that code showed."""

    correct: bool
    message: str
    outputs: list[Output]
