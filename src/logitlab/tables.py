"""Tables with French numbers, for pages and notebooks alike."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from frenchtext import number, spaced
from lessonschema.output import Bundle
from logitlab.display import Wanted
from logitlab.display.palette import COLOURS, NEGATIVE, POSITIVE
from logitlab.metrics import Confusion

METRIC_NAMES = {
    "accuracy": "Exactitude",
    "recall": "Rappel",
    "precision": "Précision",
    "false_positive_rate": "Taux de faux positifs",
    "false_negative_rate": "Taux de faux négatifs",
    "specificity": "Spécificité",
    "f1": "F1",
    "negative_predictive_value": "Valeur prédictive négative",
    "balanced_accuracy": "Exactitude équilibrée",
    "mcc": "Coefficient de Matthews",
}


@dataclass(frozen=True, repr=False)
class Table:
    caption: str
    html: str

    def __repr__(self) -> str:
        return f"<Tableau : {self.caption}>"

    def _repr_mimebundle_(self, include: Wanted = None, exclude: Wanted = None) -> Bundle:
        return {"text/html": self.html}


def table(
    header: Sequence[str],
    rows: Iterable[Sequence[Any]],
    *,
    caption: str,
    formats: str | Sequence[str] = "",
    highlight: int | None = None,
) -> Table:
    """A table whose first column names the rows.

    `formats`, such as ".2f" or ".1%", is one for each column, or one for all that is not an
    integer. `highlight` is the number of a row to set off.
    """
    cells = [list(row) for row in rows]
    if any(len(row) != len(header) for row in cells):
        raise ValueError("Chaque ligne doit avoir autant de cases que l'en-tête.")
    # A column of words reads from the left; numbers line up on the right.
    sides = [
        ' class="words"' if column == 0 or all(_is_words(row[column]) for row in cells) else ""
        for column in range(len(header))
    ]

    def written(value: Any, column: int) -> str:
        if isinstance(value, str):
            return _text(value)
        if isinstance(formats, str):
            return number(value, "" if isinstance(value, int | np.integer) else formats)
        return number(value, formats[column])

    head = "".join(
        f'<th scope="col"{side}>{_text(name)}</th>' if name else "<td></td>"
        for name, side in zip(header, sides, strict=True)
    )
    body = "".join(
        ('<tr class="highlight-row">' if index == highlight else "<tr>")
        + f'<th scope="row">{written(row[0], 0)}</th>'
        + "".join(f"<td{sides[at]}>{written(row[at], at)}</td>" for at in range(1, len(row)))
        + "</tr>"
        for index, row in enumerate(cells)
    )
    return _assemble("lesson-table", caption, f"<tr>{head}</tr>", body)


def confusion(
    counts: Confusion,
    *,
    classes: tuple[str, str] = ("Négatif (0)", "Positif (1)"),
    caption: str = "",
) -> Table:
    """The confusion matrix, truth in rows. `classes` names the negative, then the positive class."""
    return _matrix(
        [[counts.tn, counts.fp], [counts.fn, counts.tp]],
        classes,
        caption or f"Matrice de confusion au seuil de {number(counts.threshold)}",
        [["VN", "FP"], ["FN", "VP"]],
    )


def matrix(counts: ArrayLike, classes: Sequence[str], *, caption: str) -> Table:
    """A confusion matrix for any number of classes, truth in rows."""
    return _matrix(np.asarray(counts).tolist(), classes, caption, None)


def scores(
    matrices: Confusion | Mapping[str, Confusion],
    names: Sequence[str] = ("accuracy", "recall", "precision", "false_positive_rate"),
    *,
    caption: str,
    digits: int = 2,
) -> Table:
    """The metrics of one confusion matrix, or of several side by side."""
    columns = {"Valeur": matrices} if isinstance(matrices, Confusion) else matrices
    rows = []
    for name in names:
        spec = f".{digits + 1}f" if name in ("f1", "mcc") else f".{digits}%"
        values = [number(getattr(counts, name), spec) for counts in columns.values()]
        rows.append([METRIC_NAMES[name], *values])
    return table(["Mesure", *columns], rows, caption=caption)


def _matrix(
    counts: list[list[int]], classes: Sequence[str], caption: str, names: list[list[str]] | None
) -> Table:
    head = (
        f'<tr><td></td><th scope="colgroup" colspan="{len(classes)}">Prédiction</th></tr>'
        '<tr><th scope="col">Réalité</th>'
        + "".join(f'<th scope="col">{_text(name)}</th>' for name in classes)
        + "</tr>"
    )
    body = ""
    for truth, row in enumerate(counts):
        # Each row has its class's colour in the charts, deeper where more of it falls.
        colour = COLOURS[POSITIVE if names and truth else NEGATIVE][0]
        body += f'<tr><th scope="row">{_text(classes[truth])}</th>'
        for predicted, count in enumerate(row):
            depth = round(16 + 90 * count / max(sum(row), 1))
            name = f"<small>{names[truth][predicted]}</small> " if names else ""
            body += f'<td style="background:{colour}{depth:02x}">{name}<b>{number(count)}</b></td>'
        body += "</tr>"
    return _assemble("lesson-table matrix", caption, head, body)


def _assemble(kind: str, caption: str, head: str, body: str) -> Table:
    return Table(
        caption,
        f'<table class="{kind}"><caption>{_text(caption)}</caption>'
        f"<thead>{head}</thead><tbody>{body}</tbody></table>",
    )


def _is_words(value: object) -> bool:
    return isinstance(value, str) and value[:1].isalpha()


def _text(text: str) -> str:
    return escape(spaced(text), quote=False)
