"""Options to pick, and numbers to find."""

import math
import zlib

from frenchtext import number
from lessonschema import exercise as described
from logitlab.exercises.exercise import Exercise, Explained, folded, pairs_of


def choice(
    name: str, *, right: Explained[str], wrong: Explained[str], sort: bool = False
) -> Exercise:
    """Multiple choice; each option comes with its reason. Several right ones make it checkboxes.

    Options are shuffled, or with `sort` listed in alphabetical order.
    """
    options = [
        described.Option(text=text, reason=reason, correct=correct)
        for group, correct in ((right, True), (wrong, False))
        for text, reason in pairs_of(group)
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
    markdown = f"{listed}\n\n{folded(reasons)}"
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
        "wrong": [{**quantity(of), "message": message} for of, message in pairs_of(wrong or ())],
    }


def numeric(name: str, *steps: described.NumericStep) -> Exercise:
    """One or several `step`s."""
    if not steps:
        raise ValueError("Il faut au moins un nombre à trouver.")
    asked = "\n".join(f"- {each['label']} : …" for each in steps)
    answers = "\n".join(f"- {each['label']} : {each['written']}" for each in steps)
    markdown = f"{asked}\n\n{folded(answers)}"
    return Exercise({"name": name, "kind": "numeric", "steps": list(steps), "markdown": markdown})
