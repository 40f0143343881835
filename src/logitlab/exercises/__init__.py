"""Exercises, as data: the page checks answers, and a notebook shows them folded.

An exercise's `name` is where readers' progress is stored: keep it when rewording. Texts are
Markdown, with maths. `wrong` pairs each foreseeable mistake with its diagnosis: like `dict()`, it
takes a list of pairs or a mapping.
"""

from logitlab.exercises.functions import code
from logitlab.exercises.questions import choice, numeric, step
from logitlab.exercises.tasks import task, variable

__all__ = ["choice", "code", "numeric", "step", "task", "variable"]
