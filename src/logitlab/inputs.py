"""Turn lists, arrays and pandas objects into checked NumPy arrays."""

from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any, TypeAlias

import numpy as np

from logitlab.errors import DataError, MissingValueError, OneClassError, TextError, quoted

# Not numpy.typing, whose import takes time in the browser.
Floats: TypeAlias = np.ndarray[Any, np.dtype[np.float64]]
Integers: TypeAlias = np.ndarray[Any, np.dtype[np.integer[Any]]]
Array: TypeAlias = np.ndarray[Any, np.dtype[Any]]
Data: TypeAlias = Any  # a list, an array or a pandas object

_LARGEST = 1e100  # a model squares its columns, and floating point ends at 1e308


class Named(np.ndarray[Any, Any]):
    """An array that remembers its columns' names, so that a model fitted on it can match them.

    Whatever is computed or cut from it has none.
    """

    names: tuple[str, ...] = ()

    def __array_wrap__(self, result: Any, context: Any = None, return_scalar: bool = False) -> Any:
        return np.asarray(result)[()] if return_scalar else np.asarray(result)

    def __getitem__(self, key: Any) -> Any:
        return np.asarray(self)[key]

    def __repr__(self) -> str:
        return repr(np.asarray(self))


def named_like(source: Data, table: Floats) -> Floats:
    """`table`, which has the columns of `source`, with their names if they have any."""
    if not (names := column_names(source)):
        return table
    named = table.view(Named)
    named.names = names
    return named


def vector(values: Data, name: str) -> Floats:
    """One finite number a row."""
    array = _array(values, name)
    if array.ndim == 2 and array.shape[1] == 1:
        array = array[:, 0]
    if array.ndim != 1:
        hint = " Avec predict_proba, gardez la colonne [:, 1]." if name == "p" else ""
        raise DataError(f"« {name} » doit contenir une seule valeur par ligne.{hint}", [name])
    if not len(array):
        raise DataError(f"« {name} » ne contient aucune ligne.", [name])
    try:
        numbers = np.asarray(array, dtype=np.float64)
    except OverflowError:
        raise DataError(
            f"« {name} » contient un nombre trop grand pour les calculs.", [name]
        ) from None
    except (TypeError, ValueError):
        numbers = np.array([_number(value, name) for value in array])
    missing = np.flatnonzero(~np.isfinite(numbers))
    if len(missing):
        raise MissingValueError(
            f"« {name} » contient une valeur manquante (NaN) ou infinie à l'indice {missing[0]} "
            f"({len(missing)} en tout). Retirez ces lignes ou complétez-les.",
            [name],
        )
    return numbers


def labels(y: Data, *, both: bool = False) -> Integers:
    """Classes as 0 and 1; with `both`, each must be there."""
    numbers = vector(y, "y")
    others = numbers[(numbers != 0) & (numbers != 1)]
    if len(others):
        raise DataError(
            f"« y » ne doit contenir que des 0 et des 1, or on y trouve {others[0]:g}. "
            "Donnez les vraies classes, avec 1 pour la classe positive.",
            ["y"],
        )
    if both and numbers.min() == numbers.max():
        raise OneClassError(
            f"« y » ne contient qu'une seule classe ({numbers[0]:.0f}) : "
            "il faut des cas positifs et des cas négatifs.",
            ["y"],
        )
    return numbers.astype(int)


def scored(y: Data, p: Data) -> tuple[Integers, Floats]:
    """Classes, with a score for each."""
    classes, scores = labels(y), vector(p, "p")
    same_length(y=classes, p=scores)
    return classes, scores


def forecast(y: Data, p: Data) -> tuple[Integers, Floats]:
    """Classes, with a probability for each."""
    classes, probabilities = scored(y, p)
    if probabilities.min() < 0 or probabilities.max() > 1:
        raise DataError(
            "« p » doit contenir des probabilités, comprises entre 0 et 1. "
            "Si ce sont des scores z, appliquez-leur d'abord la sigmoïde.",
            ["p"],
        )
    return classes, probabilities


def thresholds(values: Data, p: Floats) -> None:
    """Scores can be cut anywhere. An infinite threshold, the ROC curve's first, flags no one."""
    values = np.asarray(values, dtype=np.float64).ravel()
    if np.isnan(values).any():
        raise DataError("Le seuil doit être un nombre, et non NaN.")
    outside = values[np.isfinite(values) & ((values < 0) | (values > 1))]
    if len(outside) and p.min() >= 0 and p.max() <= 1:
        raise DataError(
            "Un seuil sur des probabilités est compris entre 0 et 1, or celui-ci vaut "
            f"{outside[0]:g}. Pour 30 %, écrivez 0.3."
        )


def matrix(X: Data, names: Sequence[str] | None = None) -> tuple[Floats, tuple[str, ...]]:
    """A table of finite numbers, and the names of its columns. A flat list is one column.

    `names` picks its columns from a table that has them all, and otherwise renames them.
    """
    labels, columns = _columns(_by_column(X))
    if names is None:
        names = labels or _numbered(len(columns))
    elif set(names) <= set(labels):
        if twice := [name for name in names if labels.count(name) > 1]:
            raise DataError(f"Deux colonnes de « X » s'appellent « {twice[0]} ».", twice[:1])
        columns = [columns[labels.index(name)] for name in names]
    if len(names) != len(columns):
        raise DataError(
            f"« X » n'a pas le bon nombre de colonnes : {len(columns)} au lieu de {len(names)}."
        )
    checked = [predictor(column, name) for name, column in zip(names, columns, strict=True)]
    same_length(**dict(zip(names, checked, strict=True)))
    # One memory layout, so that sums round the same way whatever the input was.
    return np.array(checked).T, tuple(names)


def matched(X: Data, names: Sequence[str], aliases: Sequence[str] = ()) -> Floats:
    """New rows for columns known by `names` or `aliases`: by name, unless one side has none."""
    X = _by_column(X)
    if not isinstance(X, Mapping) and (getattr(X, "ndim", None) or _array(X, "X").ndim) == 1:
        if not hasattr(X, "keys"):
            X = [X] if len(names) > 1 else X
        elif names[0] in X or (len(names) > 1 and X.name not in names):
            X = dict(X)  # a series that is one row, and not one column
    labels = column_names(X)
    for known in (names, aliases):
        if known and set(known) <= set(labels):
            return matrix(X, known)[0]
    nameless = (_numbered(len(names)), tuple(map(str, range(len(names)))))
    if labels and labels not in nameless and (tuple(names) not in nameless or {*names} & {*labels}):
        missing = [name for name in names if name not in labels]
        raise DataError(
            f"Il manque {'les colonnes' if missing[1:] else 'la colonne'} {quoted(missing)} : "
            f"« X » contient {quoted(labels)}.",
            missing,
        )
    return matrix(X, names)[0]


def column_names(X: Data) -> tuple[str, ...]:
    """Those of a table, a dictionary or a named series. A plain array has none."""
    if isinstance(X, Mapping) or hasattr(X, "columns"):
        return tuple(map(str, X if isinstance(X, Mapping) else X.columns))
    if isinstance(X, Named):
        return X.names
    name = getattr(X, "name", None)
    return () if name is None else (str(name),)


def predictor(values: Data, name: str) -> Floats:
    """A `vector` that a model can compute with."""
    numbers = vector(values, name)
    extreme = numbers[np.abs(numbers).argmax()]
    if extreme and not 1 / _LARGEST < abs(extreme) < _LARGEST:
        size = "trop grande" if abs(extreme) > 1 else "trop petite"
        raise DataError(
            f"« {name} » contient la valeur {extreme:g}, {size} pour les calculs. "
            "Corrigez-la, ou changez d'unité.",
            [name],
        )
    return numbers


def problem(X: Data, y: Data) -> tuple[Floats, Integers]:
    """Predictors and classes that one can learn from."""
    predictors, classes = matrix(X)[0], labels(y, both=True)
    same_length(X=predictors, y=classes)
    return predictors, classes


def same_length(**arrays: Array) -> None:
    (first, reference), *others = arrays.items()
    for name, array in others:
        if len(array) != len(reference):
            raise DataError(
                f"« {first} » et « {name} » n'ont pas le même nombre de lignes : "
                f"{len(reference)} et {len(array)}.",
                [first, name],
            )


def whole(value: object, name: str, *, least: int) -> int:
    """A setting that counts something."""
    if not isinstance(value, Integral) or int(value) < least:
        raise DataError(f"{name} doit être un entier au moins égal à {least}, et non {value!r}.")
    return int(value)


def share(value: float, name: str) -> float:
    """A setting strictly between 0 and 1."""
    if not 0 < value < 1:
        raise DataError(f"{name} doit être strictement compris entre 0 et 1, et non {value!r}.")
    return value


def generator(seed: int) -> "np.random.RandomState":
    """scikit-learn's generator, whose stream is the same on every version and platform."""
    return np.random.RandomState(whole(seed, "seed", least=0))


def _by_column(X: Data) -> Data:
    """Rows that have names, as `itertuples` and `to_dict("records")` give them, become columns."""
    rows = [X] if hasattr(X, "_asdict") else X if isinstance(X, list | tuple) else ()
    named = [row._asdict() if hasattr(row, "_asdict") else row for row in rows[:1]]
    if not named or not hasattr(named[0], "keys"):
        return X
    named = [row._asdict() if hasattr(row, "_asdict") else row for row in rows]
    return {name: [row.get(name) for row in named] for name in dict(named[0])}


def _columns(X: Data) -> tuple[tuple[str, ...], list[Data]]:
    if isinstance(X, Mapping):
        columns = [[each] if np.isscalar(each) else each for each in X.values()]
    else:
        array = _array(X, "X")
        if array.ndim > 2:
            raise DataError("« X » doit être un tableau à deux dimensions : lignes et colonnes.")
        columns = list(array.T) if array.ndim == 2 else [np.atleast_1d(array)]
    if not columns:
        raise DataError("« X » ne contient aucune colonne.")
    return column_names(X), columns


def _numbered(count: int) -> tuple[str, ...]:
    return tuple(f"x{rank}" for rank in range(1, count + 1))


def _array(values: Data, name: str) -> Array:
    try:
        return np.asarray(values)
    except ValueError:
        raise DataError(f"Les lignes de « {name} » n'ont pas toutes la même longueur.") from None


def _number(value: Any, name: str) -> float:
    try:
        return float(value)
    except TypeError:  # None, or pandas' NA
        return np.nan
    except ValueError:
        raise TextError(
            f"« {name} » contient du texte (« {value} »). Encodez-le d'abord en nombres, "
            "par exemple en 0 et 1.",
            [name],
        ) from None
