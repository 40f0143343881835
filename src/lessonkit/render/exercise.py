"""An exercise: its statement, its form, then its hints and solution."""

import json
import re
import textwrap
from html import escape

from lessonkit.errors import CourseError
from lessonkit.render.markup import FEEDBACK, block, fenced, reason, span
from lessonkit.source.prose import tidied
from lessonschema.exercise import ChoiceExercise, CodeExercise, NumericExercise

_SUBMIT = '<div><button class="lk-button lk-primary">Vérifier</button></div>'


def render_exercise(
    exercise: ChoiceExercise | CodeExercise | NumericExercise, prose: str, rank: int
) -> str:
    """`prose` is the statement, followed by `??? tip` hints and a `??? success` solution."""
    statement, aids = split_aids(prose)
    if not aids or not aids[-1].startswith("??? success"):
        raise CourseError('an exercise ends with its worked solution: `??? success "Solution"`')
    if exercise["kind"] == "code":
        aids[-1] += "\n\n" + textwrap.indent(fenced(exercise["solution"]), "    ")
        form = _code(exercise)
    else:
        form = _choice(exercise) if exercise["kind"] == "choice" else _numeric(exercise)
    name = exercise["name"]
    return block(
        f'div class="lk-exercise" id="exercice-{name}" data-name="{name}" '
        f'data-kind="{exercise["kind"]}" role="group" aria-label="Exercice {rank}"',
        f'<div class="lk-title" data-search-exclude="true">Exercice {rank}</div>',
        statement,
        form,
        block('section class="lk-aids" data-search-exclude="true"', "".join(aids)),
    )


def split_aids(prose: str) -> tuple[str, list[str]]:
    statement, *aids = re.split(r"(?m)^(?=\?\?\? )", prose)
    return statement, aids


def _form(*content: str) -> str:
    return block('form autocomplete="off" data-search-exclude="true"', *content)


def _choice(exercise: ChoiceExercise) -> str:
    several = sum(option["correct"] for option in exercise["options"]) > 1
    field = f'<input type="{"checkbox" if several else "radio"}" name="choix">'
    options = [
        block(
            'div class="lk-option"' + ' data-correct="true"' * option["correct"],
            span("", f"<label>{field} {tidied(option['text'])}</label>"),
            reason(option["reason"]),
        )
        for option in exercise["options"]
    ]
    legend = "Plusieurs réponses sont justes." if several else "Une seule réponse est juste."
    return _form(block("fieldset", f"<legend>{legend}</legend>", *options), _SUBMIT, FEEDBACK)


def _numeric(exercise: NumericExercise) -> str:
    steps = []
    for index, step in enumerate(exercise["steps"]):
        identifier = f"{exercise['name']}-{index}"
        digits = step["digits"]
        rounding = f"à {digits} décimale{'s' * (digits > 1)}" if digits else "sans décimale"
        # No inputmode: a phone's decimal pad has no minus sign and no slash.
        field = (
            f'<label for="{identifier}">{tidied(step["label"])}</label> '
            f'<span><input id="{identifier}" type="text" spellcheck="false" '
            f'aria-describedby="{identifier}-arrondi">{"&nbsp;%" * step["percent"]}</span> '
            f'<span class="lk-rounding" id="{identifier}-arrondi">{rounding}</span>'
        )
        wrong = [{"value": mistake["value"]} for mistake in step["wrong"]]
        checked = {key: step[key] for key in ("value", "digits", "percent")} | {"wrong": wrong}
        steps.append(
            block(
                f'div class="lk-step" data-step="{escape(json.dumps(checked))}"',
                span('class="lk-field"', field),
                *(reason(mistake["message"]) for mistake in step["wrong"]),
                FEEDBACK,
            )
        )
    return _form(*steps, _SUBMIT)


def _code(exercise: CodeExercise) -> str:
    check = escape(json.dumps(exercise["check"]))
    return block(
        f'div class="lk-answer" data-check="{check}" data-search-exclude="true"',
        fenced(exercise["starter"]),
        *(reason(mistake["message"]) for mistake in exercise["wrong"]),
    )
