"""From a table and the reader's choices to numbers that a model can be fitted on."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from frenchtext import number
from logitlab import estimability, inputs
from logitlab.errors import CollinearityError, DataError, OneClassError, quoted
from logitlab.inputs import Floats, Integers
from logitlab.yourdata import choices, diagnoses
from logitlab.yourdata.cells import folded
from logitlab.yourdata.diagnoses import Diagnosis
from logitlab.yourdata.table import Column, Table, counted, unique_names

MAX_TERMS = 60


@dataclass(frozen=True)
class Term:
    """A column of X: a number, or the indicator of one `level` against the `reference`."""

    name: str
    column: str
    step: float = 1.0  # a round change, of the order of the column's spread
    level: float | None = None  # one of the column's `values`
    reference: str | None = None


@dataclass(frozen=True, eq=False)
class Problem:
    table: Table = field(repr=False)
    target: str
    positive: str
    negative: str
    predictors: tuple[str, ...]  # the columns that a row needs in order to be kept
    terms: tuple[Term, ...]
    X: Floats = field(repr=False)
    y: Integers = field(repr=False)
    rows: Integers = field(repr=False)  # the positions in the table of the rows kept
    dropped: str | None  # how many rows were not kept and why, in French
    diagnoses: tuple[Diagnosis, ...]


def prepare(
    table: Table,
    *,
    target: str | None = None,
    positive: str | None = None,
    predictors: Sequence[str] | None = None,
    categorical: Collection[str] = (),
) -> Problem:
    """Keep the complete rows and encode text. What is not given comes from `choices`.

    `categorical` names columns of numbers that are codes, to be encoded like text.
    """
    outcome = table.column(choices.default_target(table) if target is None else target)
    labels = list(choices.classes(outcome))
    positive = choices.default_positive(outcome) if positive is None else positive
    if positive not in labels:
        raise DataError(
            f"« {positive} » n'est pas une classe de « {outcome.name} ». "
            f"Choisissez parmi {quoted(labels)}.",
            [outcome.name],
        )
    found = [diagnoses.many_classes(outcome, positive)] if len(labels) > 2 else []
    codes = [table.column(name) for name in categorical]
    columns = _usable(table, outcome, predictors, codes, found)

    rows = np.flatnonzero(~np.any([np.isnan(x.values) for x in (outcome, *columns)], axis=0))
    dropped = _dropped(table, rows, [outcome, *columns])
    y = (outcome.values[rows] == outcome.distinct[labels.index(positive)]).astype(int)
    events = int(min(y.sum(), len(y) - y.sum()))
    if not events:
        raise OneClassError(
            f"Il ne reste pas deux classes dans « {outcome.name} ». {dropped} "
            "Retirez du modèle les colonnes trop incomplètes.",
            [outcome.name],
        )

    terms = [term for x in columns for term in _terms(x, x.values[rows], coded=x in codes)]
    if len(terms) > MAX_TERMS:
        raise DataError(
            f"Une fois encodées, ces variables demandent {len(terms)} coefficients, et la limite "
            f"est de {MAX_TERMS}. Choisissez moins de variables explicatives."
        )
    names = unique_names(term.name for term in terms)
    terms = [replace(term, name=name) for term, name in zip(terms, names, strict=True)]
    terms, X = _independent(table, rows, terms, found)
    if events < diagnoses.EVENTS_PER_COEFFICIENT * len(terms):
        found.append(diagnoses.few_events(outcome, events, len(terms)))

    labels.remove(positive)
    return Problem(
        table=table,
        target=outcome.name,
        positive=positive,
        negative=labels[0] if len(labels) == 1 else f"autre que {positive}",
        predictors=tuple(column.name for column in columns),
        terms=tuple(terms),
        X=X,
        y=y,
        rows=rows,
        dropped=dropped,
        diagnoses=tuple(found),
    )


def columns_of(terms: Sequence[Term], names: Collection[str]) -> tuple[str, ...]:
    """The table's columns behind the named terms."""
    return tuple(dict.fromkeys(term.column for term in terms if term.name in names))


def _usable(
    table: Table,
    outcome: Column,
    chosen: Sequence[str] | None,
    codes: list[Column],
    found: list[Diagnosis],
) -> list[Column]:
    """The predictors that can be used; the others add a diagnosis to `found`."""
    usable = []
    for column in map(table.column, table.columns if chosen is None else dict.fromkeys(chosen)):
        if column is outcome:
            continue
        if objection := choices.objection(column, chosen=chosen is not None):
            found.append(objection)
        elif column in codes and len(column.distinct) > choices.MAX_LEVELS:
            found.append(choices.too_many_levels(column))
        else:
            usable.append(column)
            if choices.is_identifier(column):
                found.append(diagnoses.identifier(column, used=True))
    if not usable:
        raise _no_predictor(found)
    return usable


def _terms(column: Column, values: Floats, *, coded: bool) -> list[Term]:
    if np.ptp(inputs.predictor(values, column.name)) == 0:
        return [Term(column.name, column.name)]
    if column.kind == "number" and not coded:
        step = 10.0 ** math.floor(math.log10(values.std()) + 1e-9)
        return [Term(column.name, column.name, step if (values % 1).any() else max(step, 1.0))]
    counts = {x: count for x in column.distinct.tolist() if (count := (values == x).sum())}
    reference = max(counts, key=lambda x: (folded(column.label(x)) in choices.NO, counts[x]))
    return [
        Term(f"{column.name} = {column.label(x)}", column.name, 1.0, x, column.label(reference))
        for x in counts
        if x != reference
    ]


def _independent(
    table: Table, rows: Integers, terms: list[Term], found: list[Diagnosis]
) -> tuple[list[Term], Floats]:
    """Encode the terms, without those that follow from the ones before them."""
    X = np.empty((len(rows), len(terms)), order="F")
    for j, term in enumerate(terms):
        values = table.columns[term.column].values[rows]
        X[:, j] = values if term.level is None else values == term.level
    while terms:
        names = [term.name for term in terms]
        try:
            estimability.check_independent(X, names)
        except CollinearityError as error:
            found.append(diagnoses.collinearity(error.columns, columns_of(terms, error.columns)))
            removed = names.index(error.columns[-1])
            terms, X = terms[:removed] + terms[removed + 1 :], np.delete(X, removed, axis=1)
        else:
            return terms, X
    raise _no_predictor(found)


def _no_predictor(found: list[Diagnosis]) -> DataError:
    reasons = [diagnosis.message for diagnosis in found if diagnosis.kind != "many_classes"]
    return DataError(" ".join(["Il faut au moins une variable explicative utilisable.", *reasons]))


def _dropped(table: Table, rows: Integers, columns: list[Column]) -> str | None:
    if len(rows) == len(table):
        return None
    causes = ", ".join(
        f"« {x.name} » ({counted(x.missing, 'ligne')})" for x in columns if x.missing
    )
    first = np.delete(table.lines, rows)[0]
    return (
        f"{counted(len(table) - len(rows), 'ligne écartée')} sur {number(len(table))}, faute de "
        f"valeur dans {causes}. Voyez par exemple la ligne {first} du fichier."
    )
