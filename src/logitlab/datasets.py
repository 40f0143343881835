"""The course's data sets: as files, as columns, and as problems with two classes."""

import csv
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from logitlab import inputs
from logitlab.errors import DataError, quoted
from logitlab.inputs import Array, Floats, Integers

Columns = dict[str, Array]


@dataclass(frozen=True)
class Description:
    """A problem with two classes; `features` are the columns that `load` gives by default."""

    title: str
    features: tuple[str, ...]
    positive: str
    negative: str


class Source(NamedTuple):
    """An entry of `sources.toml`."""

    title: str
    description: str
    citation: str
    licence: str
    package: str = ""
    file: str = ""
    changes: str = ""
    sha256: str = ""


def folder() -> Path:
    """The data inside the package (a wheel, the browser), or else the checkout's."""
    package = Path(__file__).resolve().parent
    return package / "data" if (package / "data").is_dir() else package.parents[1] / "data"


def copy_here() -> None:
    """Copy the course's files to `data/`, where lessons read them. None is overwritten."""
    Path("data").mkdir(exist_ok=True)
    for file in folder().rglob("*"):
        copy = Path("data", file.relative_to(folder()))
        if file.is_dir():
            copy.mkdir(exist_ok=True)
        elif not copy.exists():
            copy.write_bytes(file.read_bytes())


def path(name: str) -> Path:
    """The CSV file of a data set, for `pd.read_csv`."""
    if name == "default_sample":
        raise DataError(
            "« default_sample » est extrait de « default » et n'a pas de fichier. "
            'Écrivez pd.DataFrame(datasets.columns("default_sample")).'
        )
    files = {file.stem: file for file in sorted(folder().glob("*.csv"))}
    _require(name, files, "Le jeu de données")
    return files[name]


def columns(name: str) -> Columns:
    """A data set's columns by name. Yes and No become 1 and 0; a missing text is empty.

    "default" is in dollars, like its file, and "default_sample" in thousands of dollars.
    """
    if name == "default_sample":
        return _rows(_in_thousands(columns("default")), columns("default_sample_rows")["row"])
    with path(name).open(encoding="utf-8-sig", newline="") as file:
        header, *rows = filter(None, csv.reader(file))
    return dict(zip(header, map(_typed, zip(*rows, strict=True)), strict=True))


def load(name: str, features: Sequence[str] | None = None) -> tuple[Floats, Integers]:
    """Predictors and classes of a problem that `describe` presents. Amounts are in thousands."""
    description = describe(name)
    table, positive = _PROBLEMS[name][1](columns(name))
    if features is None:
        features = description.features
    elif isinstance(features, str):
        features = [features]
    for feature in features:
        _require(feature, table, "La colonne")
    return inputs.matrix({name: table[name] for name in features})[0], inputs.labels(positive)


def describe(name: str) -> Description:
    """The title, predictors and class names of a problem."""
    _require(name, _PROBLEMS, "Le problème à deux classes")
    return _PROBLEMS[name][0]


def sources() -> dict[str, Source]:
    """The origin, citation and licence of each file."""
    import tomllib

    entries = tomllib.loads((folder() / "sources.toml").read_text(encoding="utf-8"))
    return {name: Source(**entry) for name, entry in entries.items()}


def _require(name: str, known: Collection[str], kind: str) -> None:
    if name not in known:
        raise DataError(f"{kind} « {name} » n'existe pas. Choisissez parmi {quoted(known)}.")


def _typed(cells: Sequence[str]) -> Array:
    if set(cells) <= {"Yes", "No"}:
        return np.array([int(cell == "Yes") for cell in cells])
    try:
        if all(map(str.isdecimal, cells)):
            return np.array(list(map(int, cells)))
        return np.array([np.nan if cell in ("", "NA") else float(cell) for cell in cells])
    except ValueError:
        return np.array(["" if cell == "NA" else cell for cell in cells])


def _rows(table: Columns, rows: Array) -> Columns:
    return {name: values[rows] for name, values in table.items()}


def _in_thousands(table: Columns) -> Columns:
    return table | {name: table[name] / 1000 for name in ("balance", "income")}


def _poor_wines(table: Columns) -> tuple[Columns, Array]:
    # A repeated row would land on both sides of a split.
    first_rows: dict[tuple[float, ...], int] = {}
    for index, row in enumerate(np.column_stack(list(table.values())).tolist()):
        first_rows.setdefault(tuple(row), index)
    table = _rows(table, np.array(list(first_rows.values())))
    return table, table["quality"] <= 4


def _chinstraps(table: Columns) -> tuple[Columns, Array]:
    table = _rows(table, (table["species"] != "Gentoo") & ~np.isnan(table["bill_length_mm"]))
    return table, table["species"] == "Chinstrap"


_ABALONE = (
    *("length", "diameter", "height"),
    *("whole_weight", "shucked_weight", "viscera_weight", "shell_weight"),
)
_WINE = (
    *("fixed_acidity", "volatile_acidity", "citric_acid", "residual_sugar", "chlorides"),
    *("free_sulfur_dioxide", "total_sulfur_dioxide", "density", "pH", "sulphates", "alcohol"),
)
_NUCLEUS = (
    *("radius", "texture", "perimeter", "area", "smoothness", "compactness", "concavity"),
    *("concave_points", "symmetry", "fractal_dimension"),
)
_TUMOUR = tuple(form.format(x) for form in ("mean_{}", "{}_error", "worst_{}") for x in _NUCLEUS)

# For each problem, how its data set gives the rows to use and those that are positive.
_PROBLEMS: dict[str, tuple[Description, Callable[[Columns], tuple[Columns, Array]]]] = {
    "default": (
        Description(
            "Défauts de paiement", ("balance", "income", "student"), "défaut", "pas de défaut"
        ),
        lambda table: (_in_thousands(table), table["default"]),
    ),
    "default_sample": (
        Description(
            "Défauts de paiement (échantillon)", ("income", "balance"), "défaut", "pas de défaut"
        ),
        lambda table: (table, table["default"]),
    ),
    "abalone": (
        Description("Ormeaux", _ABALONE, "ormeau âgé", "autre ormeau"),
        lambda table: (table, table["rings"] >= 17),
    ),
    "wine": (Description("Vins blancs", _WINE, "vin médiocre", "autre vin"), _poor_wines),
    "breast_cancer": (
        Description("Cancer du sein", _TUMOUR, "tumeur maligne", "tumeur bénigne"),
        lambda table: (table, table["benign"] == 0),
    ),
    "penguins": (
        Description(
            "Manchots", ("bill_length_mm", "bill_depth_mm"), "manchot à jugulaire", "manchot Adélie"
        ),
        _chinstraps,
    ),
}
