"""Whether the likelihood has one finite maximum, and if not, which columns are at fault."""

from bisect import bisect_left
from collections.abc import Sequence

import numpy as np

from logitlab.errors import CollinearityError, DataError, SeparationError, quoted
from logitlab.inputs import Floats, Integers

_DEPENDENT = 1e-6  # the share of a column's spread that the others leave unexplained
_MOST_PRUNED = 10
_FAR = 1e16  # times a column's usual distance to its median


def check_independent(X: Floats, names: Sequence[str]) -> None:
    """Raise `CollinearityError` for the first column that adds nothing to those before it."""
    for name, column in zip(names, X.T, strict=True):
        if np.ptp(column) <= 1e-14 * np.abs(column).max():
            raise CollinearityError(
                f"La colonne « {name} » est constante : elle fait double emploi avec "
                "l'ordonnée à l'origine, que le modèle contient déjà. Retirez-la.",
                [name],
            )
    centred = X - X.mean(axis=0)
    # One row far from the others makes all the columns look alike: ask again with it brought back.
    found = _first_dependent(centred) and _first_dependent(_levelled(_with_ones(X)))
    if not found:
        return
    last, recipe = found[0] - 1, found[1][1:]
    involved = [names[j] for j in range(last) if abs(recipe[j]) > _DEPENDENT] + [names[last]]
    if len(X) <= X.shape[1]:
        cause = f"avec {len(X)} lignes pour {X.shape[1]} colonnes, c'est inévitable"
    elif np.array_equal(X[:, last], X[:, np.abs(recipe).argmax()]):
        cause = "elles sont identiques"
    else:
        cause = "l'une se déduit " + ("de l'autre" if len(involved) == 2 else "des autres")
    raise CollinearityError(
        f"Les colonnes {quoted(involved)} sont colinéaires : {cause}. Leurs effets ne peuvent "
        f"pas être distingués. Retirez par exemple « {names[last]} ».",
        involved,
    )


def check_overlap(X: Floats, y: Integers, names: Sequence[str]) -> None:
    """Raise `SeparationError` if a boundary leaves no row on the wrong side.

    Rows may lie on the boundary itself: that is quasi-complete separation.
    """
    positives, negatives = X[y == 1], X[y == 0]
    alone = (positives.min(axis=0) >= negatives.max(axis=0)) | (
        positives.max(axis=0) <= negatives.min(axis=0)
    )
    at_fault = [names[j] for j in np.flatnonzero(alone).tolist()]
    if len(at_fault) == 1:
        cause = f"La colonne {quoted(at_fault)} sépare"
    elif at_fault:
        cause = f"Chacune des colonnes {quoted(at_fault)} sépare"
    else:
        at_fault = [names[j] for j in _separating_columns(X, y)]
        cause = f"Ensemble, les colonnes {quoted(at_fault)} séparent"
    if at_fault:
        raise SeparationError(
            f"{cause} les deux classes (séparation complète ou quasi complète) : la vraisemblance "
            "augmente toujours quand les coefficients grandissent, et il n'existe pas "
            "d'estimation finie. Retirez une colonne en cause ou ajoutez une pénalité (penalty=1).",
            at_fault,
        )


def check_outliers(X: Floats, names: Sequence[str]) -> None:
    """Raise `DataError` if a value is so far from the others that their digits would be lost."""
    if np.abs(X).max() < _FAR:
        return
    distances = np.abs(_with_ones(X)[:, 1:])
    row, column = divmod(int(distances.argmax()), X.shape[1])
    if distances[row, column] > _FAR:
        raise DataError(
            f"« {names[column]} » contient la valeur {X[row, column]:g}, si loin des autres que "
            "les calculs ne les distinguent plus. Corrigez-la ou retirez sa ligne.",
            [names[column]],
        )


def _with_ones(X: Floats) -> Floats:
    """Ones, then the columns scaled by medians, so that no outlier squashes the other rows."""
    centred = X - np.partition(X, len(X) // 2, axis=0)[len(X) // 2]
    distances = (np.sort(np.abs(column[column != 0])) for column in centred.T)
    typical = [distance[(len(distance) - 1) // 2] if len(distance) else 1 for distance in distances]
    return np.column_stack([np.ones(len(X)), centred / typical])


def _levelled(rows: Floats) -> Floats:
    """Each row at length 1, which changes neither collinearity nor separation."""
    shortened = rows / np.abs(rows).max(axis=1, keepdims=True)
    levelled: Floats = shortened / np.linalg.norm(shortened, axis=1, keepdims=True)
    return levelled


def _first_dependent(columns: Floats) -> tuple[int, Floats] | None:
    """The first column that follows from those before it, and the weight of each of them in it."""
    triangle = np.asarray(np.linalg.qr(columns / np.linalg.norm(columns, axis=0), mode="r"))
    unexplained = np.append(np.abs(np.diag(triangle)), np.zeros(columns.shape[1] - len(triangle)))
    for last in np.flatnonzero(unexplained < _DEPENDENT).tolist():
        return last, np.linalg.solve(triangle[:last, :last], triangle[:last, last])
    return None


def _separating_columns(X: Floats, y: Integers) -> list[int]:
    """A small set of columns that separate the classes together; none if the classes overlap."""
    signed = _with_ones(X) * (2 * y - 1)[:, None]

    def direction(columns: list[int]) -> Floats | None:
        return _common_direction(_levelled(signed[:, [0, *(j + 1 for j in columns)]]))

    found = direction(list(range(X.shape[1])))
    if found is None:
        return []
    ranked = np.argsort(-np.abs(found[1:]), kind="stable").tolist()
    size = bisect_left(range(len(ranked)), True, key=lambda n: direction(ranked[:n]) is not None)
    kept: list[int] = ranked[:size]
    for column in kept[::-1][:_MOST_PRUNED]:
        others = [j for j in kept if j != column]
        if direction(others) is not None:
            kept = others
    return sorted(kept)


def _common_direction(rows: Floats) -> Floats | None:
    """A direction that some rows point along and none against, if there is one.

    There is none exactly when the rows cancel out with weights that are all positive (Stiemke's
    lemma). So look for the shortest sum with weights of at least 1, by Lawson and Hanson's
    non-negative least squares: it is either zero or such a direction.
    """
    total = rows.sum(axis=0)
    active, extra = np.empty(0, dtype=int), np.empty(0)  # the rows that weigh more than 1
    for _ in range(100 * rows.shape[1]):
        shortest: Floats = total + extra @ rows[active]
        noise = 1e-14 * (len(rows) + extra.sum())
        if np.linalg.norm(shortest) < 1e3 * noise:
            return None
        agreement = rows @ shortest
        agreement[active] = 0
        if agreement.min() > -noise:
            break
        active, extra = np.append(active, agreement.argmin()), np.append(extra, 0.0)
        while True:
            best = np.linalg.lstsq(rows[active].T, -total)[0]
            if (best >= 0).all():
                extra = best
                break
            # Go towards the best weights until one reaches its floor, and let that row go.
            falling = np.flatnonzero(best < 0)
            room = extra[falling] / (extra - best)[falling]
            extra = np.maximum(extra + room.min() * (best - extra), 0)
            leaving = falling[room.argmin()]
            active, extra = np.delete(active, leaving), np.delete(extra, leaving)
    return shortest
