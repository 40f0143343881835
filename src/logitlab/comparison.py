"""Compare ways of dealing with a rare class, by cross-validation.

Each is imbalanced-learn's `make_pipeline(StandardScaler(), sampler, LogisticRegression())`,
with that model's default penalty, which keeps it finite when a fold is separable.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from logitlab import estimability, inputs, metrics, models, resampling, validation
from logitlab.errors import DataError, quoted
from logitlab.inputs import Data, Floats, Integers

LABELS = {
    "aucune": "Aucune correction",
    "seuil": "Seuil à la prévalence",
    "poids": "Poids des classes",
    "sous-échantillonnage": "Sous-échantillonnage",
    "sur-échantillonnage": "Sur-échantillonnage",
    "smote": "SMOTE",
}
METHODS = tuple(LABELS)


@dataclass(frozen=True, eq=False)
class Classifier(models.Model):
    """A model in the units of the original columns, with the threshold that its method uses."""

    threshold: float


@dataclass(frozen=True, eq=False)
class Result:
    """A method's scores on each held-out fold, and the probability of each row when held out."""

    label: str
    auc: Floats
    average_precision: Floats
    brier: Floats
    mean_risk: Floats
    recall: Floats
    precision: Floats
    probabilities: Floats = field(repr=False)


def fit_with(
    method: str,
    X: Data,
    y: Data,
    *,
    ratio: float = 1.0,
    k: int = 5,
    seed: int = 0,
    penalty: float = 1.0,
) -> Classifier:
    """Standardise, rebalance by one of `METHODS`, and fit. Give it training rows only."""
    if method not in LABELS:
        raise DataError(f"La méthode « {method} » n'existe pas. Choisissez parmi {quoted(LABELS)}.")
    X, names = inputs.matrix(X)
    X, y = inputs.problem(X, y)
    estimability.check_outliers(X, names)
    mean, deviation = models.scaling(X)
    X, weights = (X - mean) / deviation, None
    if method == "poids":
        weights = resampling.class_weights(y, ratio=ratio)
    elif method == "sous-échantillonnage":
        X, y = resampling.undersample(X, y, ratio=ratio, seed=seed)
    elif method == "sur-échantillonnage":
        X, y = resampling.oversample(X, y, ratio=ratio, seed=seed)
    elif method == "smote":
        X, y = resampling.smote(X, y, ratio=ratio, k=k, seed=seed)
    model = models.fit(X, y, names=names, weights=weights, penalty=penalty)
    return Classifier(
        intercept=model.intercept - float(model.coefficients @ (mean / deviation)),
        coefficients=model.coefficients / deviation,
        names=names,
        log_likelihood=model.log_likelihood,
        null_log_likelihood=model.null_log_likelihood,
        covariance=None,
        threshold=float(y.mean()) if method == "seuil" else 0.5,
    )


def compare(
    X: Data,
    y: Data,
    *,
    methods: Sequence[str] = METHODS,
    ratio: float = 1.0,
    k: int = 5,
    folds: int = 5,
    seed: int = 0,
    penalty: float = 1.0,
) -> dict[str, Result]:
    """Score each method on the same stratified folds. Held-out rows are never resampled."""
    X, y = inputs.problem(X, y)
    parts = validation.folds(y, k=folds, seed=seed)
    results = {}
    for method in [methods] if isinstance(methods, str) else methods:
        probabilities, scores = np.empty(len(y)), []
        for train, test in parts:
            model = fit_with(
                method, X[train], y[train], ratio=ratio, k=k, seed=seed, penalty=penalty
            )
            probabilities[test] = model.probability(X[test])
            scores.append(_scores(y[test], probabilities[test], model.threshold))
        by_fold = {name: np.array([fold[name] for fold in scores]) for name in scores[0]}
        results[method] = Result(LABELS[method], probabilities=probabilities, **by_fold)
    return results


def _scores(y: Integers, p: Floats, threshold: float) -> dict[str, float]:
    decisions = metrics.confusion(y, p, threshold=threshold)
    return {
        "auc": metrics.auc(y, p),
        "average_precision": metrics.average_precision(y, p),
        "brier": metrics.brier(y, p),
        "mean_risk": float(p.mean()),
        "recall": decisions.recall,
        "precision": decisions.precision,
    }
