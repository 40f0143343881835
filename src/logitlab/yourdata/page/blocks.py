"""The pieces that a report is made of. Their words are plain text, which the page escapes."""

from collections.abc import Iterable
from typing import Any

from frenchtext import spaced
from lessonschema import CHART
from logitlab.display.chart import Chart
from logitlab.explore import Explorable
from logitlab.tables import Table

Json = dict[str, Any]

# What a link to each lesson says.
LESSONS = {
    "vraisemblance": "la vraisemblance et la séparation",
    "inference": "la lecture des coefficients",
    "seuil": "le choix du seuil",
    "roc": "la courbe ROC",
    "calibration": "la calibration",
    "encodage": "l'encodage des variables",
    "desequilibre": "les classes déséquilibrées",
    "smote": "SMOTE",
    "multiclasse": "les problèmes à plusieurs classes",
}


def section(title: str, *blocks: Json | None) -> Json:
    return {"title": spaced(title), "blocks": [block for block in blocks if block]}


def paragraph(text: str, *, lesson: str | None = None) -> Json:
    link = lesson and {"lesson": lesson, "text": f"Voir la leçon sur {LESSONS[lesson]}"}
    return {"kind": "paragraph", "text": spaced(text), "link": link}


def warning(text: str, *, lesson: str | None = None) -> Json:
    return paragraph(text, lesson=lesson) | {"kind": "warning"}


def bullets(items: Iterable[str]) -> Json:
    return {"kind": "list", "items": [spaced(item) for item in items]}


def views(*shown: Chart | Table) -> Json:
    """Charts and tables, side by side where there is room."""
    return {"kind": "views", "bundles": [x._repr_mimebundle_(include=[CHART]) for x in shown]}


def interactive(explorable: Explorable) -> Json:
    return {"kind": "explorable", "data": explorable.describe()}
