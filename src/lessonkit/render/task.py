"""A lab's step: an empty cell, a field for words, and the course's answer behind a fold."""

import json
from dataclasses import dataclass, field
from html import escape

from lessonkit.render.markup import FEEDBACK, block, fenced, reason, span
from lessonkit.source.labs import starter_of
from lessonkit.source.page import Cell
from lessonkit.source.prose import tidied
from lessonschema.exercise import Task


@dataclass
class LabStep:
    code: Cell | None = None
    code_name: str = ""
    answer: list[str] = field(default_factory=list)  # the Markdown of its `answer` cells
    task: Task | None = None


def render_step(step: LabStep) -> str:
    parts, task = [], step.task
    if step.code:
        flags = ' data-raises="true"' * ("raises" in step.code.tags)
        opening = f'div class="lk-cell" data-name="{step.code_name}"{flags}'
        parts.append(
            block(opening, fenced(starter_of(step.code)), '<div class="lk-outputs"></div>')
        )
    attributes = 'class="lk-task" data-search-exclude="true"'
    if task:
        attributes += f' id="exercice-{task["name"]}" data-name="{task["name"]}"'
        attributes += f' data-variables="{escape(json.dumps(task["variables"]))}"'
        parts += [reason(wrong["message"]) for each in task["variables"] for wrong in each["wrong"]]
        parts.append(FEEDBACK)
    if task and task["words"]:
        name = f"texte-{task['name']}"
        parts.append(
            span('class="lk-words"', f'<label for="{name}">{tidied(task["words"])}</label>')
        )
        parts.append(f'<div><textarea id="{name}" rows="3" autocomplete="off"></textarea></div>')
    fold = block(
        'details class="success lk-correction"', "<summary>Voir le corrigé</summary>", *step.answer
    )
    # Not a div: Material's search would stop excluding at the first inner one's end.
    return block(f"section {attributes}", *parts, fold)
