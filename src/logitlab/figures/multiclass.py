"""The regions that linear scores give to three classes or more.

A score is a row (a, b, c) that stands for a + b·x + c·y, in the units of the chart's axes.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations, product

import numpy as np

from lessonschema.chart import Mark
from logitlab import charts
from logitlab.display import marks
from logitlab.display.axis import Axis
from logitlab.display.chart import Chart
from logitlab.display.palette import SERIES
from logitlab.inputs import Floats, Integers

Frame = tuple[tuple[float, float], tuple[float, float]]  # the limits of x, then of y


def highest_score(scores: Floats, frame: Frame) -> list[Mark]:
    """Colour and outline the region in which each class has the highest score."""
    drawn = []
    for index, own in enumerate(scores):
        if len(polygon := _where_positive(own - np.delete(scores, index, axis=0), frame)):
            drawn += [
                marks.area(*polygon.T, colour=SERIES[index], opacity=0.2),
                marks.segments(*polygon.T, *np.roll(polygon, 1, axis=0).T, colour="grey", width=1),
            ]
    return drawn


def most_votes(duels: Floats, classes: int, frame: Frame) -> list[Mark]:
    """Colour each place by the class that wins most duels, or as a tie.

    Duels come in the order (0, 1), (0, 2)… and a positive score votes for the second class.
    """
    pairs, drawn = np.array(list(combinations(range(classes), 2))), []
    for outcome in product((0, 1), repeat=len(pairs)):
        polygon = _where_positive(duels * (2 * np.array(outcome) - 1)[:, None], frame)
        if not len(polygon):
            continue
        votes = np.bincount(pairs[np.arange(len(pairs)), list(outcome)])
        if np.count_nonzero(votes == votes.max()) > 1:
            drawn.append(marks.area(*polygon.T, colour="purple", opacity=0.75, label="Égalité"))
        else:
            drawn.append(marks.area(*polygon.T, colour=SERIES[votes.argmax()], opacity=0.2))
    return drawn


def zero_lines(scores: Floats, frame: Frame) -> Mark:
    """The dashed line on which each score is zero, as far as it crosses the frame."""
    ends = []
    for score in scores:
        corners = _where_positive([score], frame)
        on_line = corners[np.abs(score[0] + corners @ score[1:]) < 1e-9]
        if len(on_line) == 2:
            ends.append(on_line.ravel())
    return marks.segments(*np.reshape(ends, (-1, 4)).T, colour="ink", dashed=True, width=1)


def bill_map(
    bills: Floats,
    species: Integers,
    names: Sequence[str],
    regions: Sequence[Mark],
    frame: Frame,
    *,
    caption: str,
) -> Chart:
    """The penguins within the frame, by bill length and depth, over a classifier's regions."""
    low, high = np.transpose(frame)
    inside = ((low <= bills) & (bills <= high)).all(axis=1)
    length, depth = bills[inside].T
    return Chart(
        [*regions, *charts.by_class(length, depth, species[inside], names, size=2.6)],
        Axis("Longueur du bec (mm)", frame[0]),
        Axis("Hauteur du bec (mm)", frame[1]),
        caption,
        "Le plan est partagé en trois régions aux bords droits, une par espèce : becs courts et "
        "hauts, becs longs et hauts, becs fins.",
        ratio=1.3,
    )


def _where_positive(scores: Iterable[Floats], frame: Frame) -> Floats:
    """The corners of the part of the frame where no score is negative (Sutherland-Hodgman)."""
    (left, right), (bottom, top) = frame
    polygon = np.array([[left, bottom], [right, bottom], [right, top], [left, top]], dtype=float)
    for score in scores:
        values, kept = score[0] + polygon @ score[1:], []
        for start, end, a, b in zip(
            polygon, np.roll(polygon, -1, axis=0), values, np.roll(values, -1), strict=True
        ):
            if a >= 0:
                kept.append(start)
            if a * b < 0:
                kept.append(start + (end - start) * a / (a - b))
        polygon = np.reshape(kept, (-1, 2))
    return polygon
