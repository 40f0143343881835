"""What a reader takes away: the predictions, and code that gives the same model."""

import csv
import io

from logitlab import inputs
from logitlab.yourdata import choices
from logitlab.yourdata.analysis import Report
from logitlab.yourdata.preparation import Problem
from logitlab.yourdata.table import Column

_FORMULA_STARTS = ("=", "+", "-", "@")


def predictions_csv(report: Report, *, threshold: float = 0.5) -> bytes:
    """A line for each row analysed, as a French spreadsheet expects it.

    Probabilities are cross-validated whenever the report's are, and the header says so.
    """
    problem, target = report.problem, report.problem.table.columns[report.problem.target]
    if report.validation:
        origin, probabilities = "validation croisée", report.validation.probabilities
    else:
        origin, probabilities = "lignes d'ajustement", report.model.probability(problem.X)
    inputs.thresholds(threshold, probabilities)
    header = [
        "ligne du fichier",
        problem.target,
        f"probabilité de {problem.positive} ({origin})",
        f"décision au seuil de {_decimal(threshold)}",
    ]
    truths = {value: _inert(target.label(value)) for value in target.distinct.tolist()}
    decisions = _inert(problem.negative), _inert(problem.positive)

    text = io.StringIO()
    # Quoted, since a spreadsheet set to split on commas would start a new cell inside a label.
    writer = csv.writer(text, delimiter=";", quoting=csv.QUOTE_ALL)
    writer.writerow(map(_inert, header))
    writer.writerows(
        (line, truths[truth], _decimal(p), decisions[p >= threshold])
        for line, truth, p in zip(
            problem.table.lines[problem.rows].tolist(),
            target.values[problem.rows].tolist(),
            probabilities.tolist(),
            strict=True,
        )
    )
    return text.getvalue().encode("utf-8-sig")


def equivalent_code(report: Report, *, filename: str = "donnees.csv") -> str:
    """pandas and scikit-learn code that leaves the report's model in `coefficients`."""
    problem, table = report.problem, report.problem.table
    target = table.columns[problem.target]
    positive = target.distinct[list(choices.classes(target)).index(problem.positive)]
    terms = "\n".join(
        f"    {term.name!r}: {_expression(table.columns[term.column], term.level)},"
        for term in problem.terms
    )
    if report.penalised:
        penalty = "C = 1.0  # les classes sont séparées : sans pénalité, pas d'estimation finie"
    else:
        penalty = "C = 1e12  # un C immense revient à supprimer la pénalité"
    code = f"""\
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

{_reading(problem, filename)}
donnees = donnees.dropna(subset={[problem.target, *problem.predictors]!r})

y = {_expression(target, positive)}
X = pd.DataFrame({{
{terms}
}}).astype(float)

{penalty}
echelle = StandardScaler()
regression = LogisticRegression(C=C, solver="newton-cholesky", tol=1e-10)
modele = make_pipeline(echelle, regression).fit(X, y)

# Retour aux unités d'origine
coefficients = pd.Series(regression.coef_[0] / echelle.scale_, index=X.columns)
ordonnee = regression.intercept_[0] - coefficients @ echelle.mean_
print(ordonnee, coefficients, sep="\\n")
"""
    if report.validation is None:
        return code
    code += f"\nplis = StratifiedKFold({report.validation.folds}, shuffle=True, "
    code += f"random_state={report.seed})\n"
    if report.validation.penalised and not report.penalised:
        code += "regression.set_params(C=1.0)  # sans pénalité, un pli n'a pas d'estimation\n"
    return code + (
        'probabilites = cross_val_predict(modele, X, y, cv=plis, method="predict_proba")[:, 1]\n'
    )


def _reading(problem: Problem, filename: str) -> str:
    """pandas alone if it would read the same values, and else the course's reader."""
    table = problem.table
    used = [table.columns[name] for name in (problem.target, *problem.predictors)]
    marks = {column.decimal for column in used} - {""}
    if table.plain and len(marks) <= 1 and all(column.plain for column in used):
        texts = {column.name: "str" for column in used if column.kind != "number"}
        encoding = (table.encoding or "utf-8").removesuffix("le").removesuffix("be")
        return (
            f"donnees = pd.read_csv(\n    {filename!r}, sep={table.separator!r}, "
            f"decimal={min(marks, default='.')!r}, encoding={encoding!r},\n"
            f"    dtype={texts!r}, skipinitialspace=True,\n"
            "    keep_default_na=False, na_values=['', 'NA'],\n)"
        )
    option = f", decimal={table.decimal!r}" if table.decimal else ""
    return (
        "# Ce fichier demande un nettoyage, dont se charge la bibliothèque du cours.\n"
        "from logitlab.yourdata import read_table\n\n"
        f"donnees = pd.DataFrame(read_table({filename!r}{option}).as_dict())"
    )


def _expression(column: Column, level: float | None) -> str:
    if level is None:
        return f"donnees[{column.name!r}]"
    value = float(level) if column.kind == "number" else column.label(level)
    return f"donnees[{column.name!r}] == {value!r}"


def _inert(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running a label as a formula."""
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text


def _decimal(value: float) -> str:
    return repr(float(value)).replace(".", ",")
