"""Rebalance two classes. `ratio` is the minority's size over the majority's, afterwards.

For a given seed the rows are those of imbalanced-learn, in the same order.
"""

from typing import NamedTuple

import numpy as np

from frenchtext import number
from logitlab import inputs
from logitlab.errors import DataError, TooFewRowsError
from logitlab.inputs import Data, Floats, Integers

_DISTANCES_AT_ONCE = 50_000


class Draws(NamedTuple):
    """For each new point, two rows of X, and how far it lies from the first to the second."""

    base: Integers
    neighbour: Integers
    gap: Floats


def oversample(X: Data, y: Data, *, ratio: float = 1.0, seed: int = 0) -> tuple[Floats, Integers]:
    """Add copies of minority rows, drawn at random, after the original rows."""
    source, (X, y) = X, inputs.problem(X, y)
    minority, majority = _classes(y, ratio)
    copies = inputs.generator(seed).choice(minority, _shortfall(minority, majority, ratio))
    rows = np.append(np.arange(len(y)), copies)
    return inputs.named_like(source, X[rows]), y[rows]


def undersample(X: Data, y: Data, *, ratio: float = 1.0, seed: int = 0) -> tuple[Floats, Integers]:
    """Keep the minority, and a random part of the majority. Class 0 comes first."""
    source, (X, y) = X, inputs.problem(X, y)
    minority, majority = _classes(y, ratio)
    kept = inputs.generator(seed).permutation(majority)[: int(len(minority) / ratio)]
    rows = np.append(kept, minority)
    rows = rows[np.argsort(y[rows], kind="stable")]
    return inputs.named_like(source, X[rows]), y[rows]


def smote(
    X: Data, y: Data, *, ratio: float = 1.0, k: int = 5, seed: int = 0
) -> tuple[Floats, Integers]:
    """Add points between minority rows and their neighbours, after the original rows."""
    source, (X, y) = X, inputs.problem(X, y)
    base, neighbour, gap = smote_draws(X, y, ratio=ratio, k=k, seed=seed)
    points = X[base] + gap[:, None] * (X[neighbour] - X[base])
    return inputs.named_like(source, np.vstack([X, points])), np.append(y, y[base])


def smote_draws(X: Data, y: Data, *, ratio: float = 1.0, k: int = 5, seed: int = 0) -> Draws:
    """SMOTE's three choices: a minority row, one of its k neighbours, a place between them."""
    X, y = inputs.problem(X, y)
    minority, majority = _classes(y, ratio)
    _check_k(k, len(minority), "La classe minoritaire")
    count = _shortfall(minority, majority, ratio)
    random = inputs.generator(seed)
    base, rank = np.divmod(random.randint(len(minority) * k, size=count), k)
    gap = random.uniform(size=count)

    drawn = np.flatnonzero(np.bincount(base))
    nearest = neighbours(X[minority], k, rows=drawn)[np.searchsorted(drawn, base), rank]
    return Draws(minority[base], minority[nearest], gap)


def neighbours(X: Data, k: int = 5, *, rows: Data = None) -> Integers:
    """For each row (or each of `rows`), the k other rows nearest to it, nearest first.

    At equal distances the earlier row wins.
    """
    X = inputs.matrix(X)[0]
    _check_k(k, len(X), "Le tableau")
    rows = np.arange(len(X)) if rows is None else np.asarray(rows)
    nearest = np.empty((len(rows), k), dtype=int)
    size = max(1, _DISTANCES_AT_ONCE // len(X))
    for start in range(0, len(rows), size):
        block = rows[start : start + size]
        # No matrix product: its rounding, and so its ties, would depend on the machine.
        distances = np.zeros((len(block), len(X)))
        for column in X.T:
            distances += (column[block, None] - column) ** 2
        taken = block  # a row is not its own neighbour
        for rank in range(k):
            distances[np.arange(len(block)), taken] = np.inf
            taken = nearest[start : start + size, rank] = distances.argmin(axis=1)
    return nearest


def class_weights(y: Data, *, ratio: float = 1.0) -> Floats:
    """A weight for each row, of mean 1; at ratio 1, scikit-learn's `class_weight="balanced"`."""
    y = inputs.labels(y, both=True)
    minority, majority = _classes(y, ratio)
    weights = np.full(len(y), len(y) / (1 + ratio) / len(majority))
    weights[minority] = len(y) * ratio / (1 + ratio) / len(minority)
    return weights


def _classes(y: Integers, ratio: float) -> tuple[Integers, Integers]:
    """The rows of the minority and of the majority, once sure that `ratio` can be reached."""
    minority, majority = sorted((np.flatnonzero(y == 1), np.flatnonzero(y == 0)), key=len)
    if not len(minority) / len(majority) <= ratio <= 1:
        raise DataError(
            "ratio est le rapport minorité/majorité à atteindre. Il doit être compris entre le "
            f"rapport actuel, {len(minority)}/{len(majority)} (environ "
            f"{number(len(minority) / len(majority), '.3g')}), et 1 ; or il vaut {number(ratio)}."
        )
    return minority, majority


def _shortfall(minority: Integers, majority: Integers, ratio: float) -> int:
    return int(len(majority) * ratio - len(minority))


def _check_k(k: int, count: int, subject: str) -> None:
    if inputs.whole(k, "k", least=1) < count:
        return
    if count == 1:
        raise TooFewRowsError(f"{subject} ne compte qu'une ligne, qui n'a donc aucun voisin.")
    raise TooFewRowsError(
        f"{subject} ne compte que {count} lignes : k peut valoir {count - 1} au plus, et non {k}."
    )
