"""Logistic regression, fitted by Newton-Raphson."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from logitlab import estimability, inputs
from logitlab.errors import ConvergenceError, DataError
from logitlab.inputs import Data, Floats, Integers

_MOST_STEPS = 200
_EXTREME_SCORE = 15.0  # a probability within 3e-7 of 0 or 1


def sigmoid(z: Data) -> Any:
    """σ(z) = 1 / (1 + exp(−z)), for a number or an array, written so that it cannot overflow."""
    z = np.asarray(z, dtype=np.float64)
    small = np.exp(-np.abs(z))
    return _plain(np.where(z >= 0, 1, small) / (1 + small))


def logit(p: Data) -> Any:
    """The log of the odds, ln(p / (1 − p)): the inverse of the sigmoid."""
    p = np.asarray(p, dtype=np.float64)
    if ((p < 0) | (p > 1)).any():
        raise DataError("Le logit s'applique à une probabilité, comprise entre 0 et 1.")
    with np.errstate(divide="ignore"):
        return _plain(np.log(p / (1 - p)))


def softmax(z: Data) -> Any:
    """Turn each row of scores, one for each class, into probabilities that add up to 1."""
    z = np.asarray(z, dtype=np.float64)
    exponentials = np.exp(z - z.max(axis=-1, keepdims=True))
    return exponentials / exponentials.sum(axis=-1, keepdims=True)


def scaling(X: Data) -> tuple[Floats, Floats]:
    """Each column's mean and standard deviation; 1 stands for that of a constant column."""
    table = inputs.matrix(X)[0]
    return table.mean(axis=0), np.where(np.ptp(table, axis=0) > 0, table.std(axis=0), 1.0)


def standardize(X: Data, *, like: Data = None) -> Floats:
    """Centre and scale the columns of `X`.

    With `like`, the result has that table's columns, in its order, with its means and deviations.
    """
    source = X if like is None else like
    reference, names = inputs.matrix(source)
    mean, deviation = scaling(reference)
    scaled = ((reference if like is None else inputs.matched(X, names)) - mean) / deviation
    return scaled.ravel() if np.ndim(X) == 1 else inputs.named_like(source, scaled)


@dataclass(frozen=True, eq=False)
class Model:
    """A fitted model. Errors, z values, p values and intervals list the intercept first."""

    intercept: float
    coefficients: Floats
    names: tuple[str, ...]
    log_likelihood: float = field(repr=False)
    null_log_likelihood: float = field(repr=False)
    covariance: Floats | None = field(repr=False)  # None under a penalty
    # The columns' own names, when `fit` was given others.
    aliases: tuple[str, ...] = field(default=(), repr=False, kw_only=True)

    def score(self, X: Data) -> Floats:
        """z = β₀ + Σ βⱼxⱼ for each row. Named columns may come in any order."""
        # Column by column: equal rows then get equal scores, which BLAS does not promise.
        terms = inputs.matched(X, self.names, self.aliases) * self.coefficients
        scores: Floats = self.intercept + terms.sum(axis=1)
        return scores

    def probability(self, X: Data) -> Floats:
        """The probability of the positive class for each row."""
        probabilities: Floats = sigmoid(self.score(X))
        return probabilities

    @property
    def parameters(self) -> Floats:
        """The intercept, then the coefficients."""
        return np.append(self.intercept, self.coefficients)

    @property
    def standard_errors(self) -> Floats:
        if self.covariance is None:
            raise DataError(
                "Les erreurs types, les p-valeurs et les intervalles ne valent que pour un modèle "
                "ajusté sans pénalité ni rééquilibrage des classes."
            )
        return np.sqrt(np.diag(self.covariance))

    @property
    def z_values(self) -> Floats:
        return self.parameters / self.standard_errors

    @property
    def p_values(self) -> Floats:
        """Two-sided, from Wald's test."""
        return np.array([math.erfc(abs(z) / math.sqrt(2)) for z in self.z_values])

    def intervals(self, level: float = 0.95) -> Floats:
        """Wald's confidence intervals: a row (low, high) for each parameter."""
        from statistics import NormalDist

        margin = NormalDist().inv_cdf((1 + inputs.share(level, "level")) / 2) * self.standard_errors
        return np.column_stack([self.parameters - margin, self.parameters + margin])

    @property
    def pseudo_r2(self) -> float:
        """McFadden's."""
        return 1 - self.log_likelihood / self.null_log_likelihood

    @property
    def likelihood_ratio(self) -> float:
        """The χ² statistic against the model that has an intercept alone."""
        return 2 * (self.log_likelihood - self.null_log_likelihood)


def fit(
    X: Data,
    y: Data,
    *,
    names: Sequence[str] | None = None,
    weights: Data = None,
    penalty: float = 0.0,
) -> Model:
    """Maximise the log-likelihood, less `penalty` × Σ βⱼ² / 2 (scikit-learn's 1/C).

    A row of weight 2 counts as two rows. Without a penalty, collinear columns raise
    `CollinearityError` and separated classes `SeparationError`.
    """
    own_names = inputs.column_names(X)
    X, names = inputs.matrix(X, names)
    X, y, weights = _weighted_rows(X, inputs.labels(y), weights)
    if not 0 <= penalty < math.inf:
        raise DataError(f"penalty doit être un nombre positif ou nul, et non {penalty}.")
    estimability.check_outliers(X, names)
    if not penalty:
        estimability.check_independent(X, names)

    # Work on columns of like size, so that the unit (cents or millions) makes no difference.
    centre, spread = np.partition(X, len(X) // 2, axis=0)[len(X) // 2], scaling(X)[1]
    design = np.vstack([np.ones(len(X)), ((X - centre) / spread).T]).T
    to_units = np.diag(np.append(1, 1 / spread))
    to_units[0, 1:] = -centre / spread

    may_diverge = not penalty
    for step in _newton(design, y, weights, ridge=np.append(0, penalty / spread**2)):
        beta, z, root = step
        # Separation drives scores to infinity, but a sound fit can have extreme ones too.
        if may_diverge and np.abs(z).max() > _EXTREME_SCORE:
            estimability.check_overlap(X, y, names)
            may_diverge = False

    half = to_units @ np.linalg.inv(root)
    parameters = to_units @ beta
    return Model(
        intercept=float(parameters[0]),
        coefficients=parameters[1:],
        names=names,
        aliases=() if set(names) <= set(own_names) else own_names,
        log_likelihood=-float(weights @ row_losses(y, z)),
        null_log_likelihood=-float(weights @ row_losses(y, logit(weights @ y / weights.sum()))),
        covariance=None if penalty else half @ half.T,
    )


def row_losses(y: Integers, z: Floats) -> Floats:
    """−ln of the probability that each score gives to the true class."""
    losses: Floats = np.logaddexp(0, (1 - 2 * y) * z)
    return losses


def derivatives(design: Floats, y: Integers, z: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """The loss's gradient Xᵀ(p − y) and Hessian Xᵀ diag(p(1 − p)) X, at the scores z."""
    # The probability of the wrong class is |p − y|, without the rounding of a subtraction.
    sign = 1 - 2 * y
    wrong = sigmoid(sign * z)
    return design.T @ (weights * sign * wrong), (
        design.T * (weights * wrong * (1 - wrong))
    ) @ design


def _newton(
    design: Floats, y: Integers, weights: Floats, *, ridge: Floats
) -> Iterator[tuple[Floats, Floats, Floats]]:
    """Yield the parameters, the scores and the Hessian's `_root` at each step, until they settle."""

    def loss(beta: Floats, z: Floats) -> float:
        return float(weights @ row_losses(y, z) + ridge @ beta**2 / 2)

    beta = np.zeros(design.shape[1])
    beta[0] = logit(weights @ y / weights.sum())
    z = design @ beta
    current, converged = loss(beta, z), False
    for _ in range(_MOST_STEPS):
        gradient, hessian = derivatives(design, y, z, weights)
        root = _root(hessian, design, z, weights, ridge)
        yield beta, z, root
        if converged:
            return
        try:
            step = np.linalg.solve(root, np.linalg.solve(root.T, gradient + ridge * beta))
        except np.linalg.LinAlgError:
            break
        shift = design @ step
        if not np.isfinite(shift).all():
            break
        converged = bool((np.abs(shift) < 1e-6 * (1 + np.abs(z))).all())
        # Far from the minimum, a whole step can overshoot.
        while (reached := loss(beta - step, z - shift)) > current * (1 + 1e-10):
            step, shift = step / 2, shift / 2
        beta, z, current = beta - step, z - shift, reached
    raise ConvergenceError(
        "L'ajustement ne converge pas : les classes sont presque séparées, ou des colonnes "
        "presque colinéaires. Retirez des colonnes ou augmentez la pénalité (penalty)."
    )


def _root(hessian: Floats, design: Floats, z: Floats, weights: Floats, ridge: Floats) -> Floats:
    """The triangle R for which RᵀR is the penalised Hessian."""
    with suppress(np.linalg.LinAlgError):
        root = np.asarray(np.linalg.cholesky(hessian + np.diag(ridge)).T, dtype=np.float64)
        if (np.diag(root) ** 2 > 1e-8 * np.diag(hessian)).all():
            return root
    # Forming the Hessian has lost too many digits, as when one row dwarfs the others.
    rows = design * np.sqrt(weights * sigmoid(z) * sigmoid(-z))[:, None]
    rows = np.vstack([rows, np.diag(np.sqrt(ridge))])
    largest_first = np.argsort(-np.abs(rows[:, 1:]).max(axis=1), kind="stable")
    return np.asarray(np.linalg.qr(rows[largest_first], mode="r"))


def _weighted_rows(X: Floats, y: Integers, weights: Data) -> tuple[Floats, Integers, Floats]:
    weights = np.ones(len(y)) if weights is None else inputs.vector(weights, "weights")
    inputs.same_length(X=X, y=y, weights=weights)
    if weights.min() < 0 or weights.max() == 0:
        raise DataError("Les poids doivent être positifs ou nuls, et pas tous nuls.", ["weights"])
    if weights.min() == 0:
        X, y, weights = X[weights > 0], y[weights > 0], weights[weights > 0]
    return X, inputs.labels(y, both=True), weights


def _plain(values: Floats) -> float | Floats:
    return values if values.ndim else float(values)
