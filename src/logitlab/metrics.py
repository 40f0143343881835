"""How good predictions are. Positive means p ≥ threshold, and 0/0 gives NaN."""

import math
from dataclasses import dataclass

import numpy as np

from logitlab import curves, inputs
from logitlab.errors import DataError
from logitlab.inputs import Data, Floats


@dataclass(frozen=True)
class Confusion:
    """The four counts at a threshold, and the metrics that follow from them."""

    tn: int
    fp: int
    fn: int
    tp: int
    threshold: float = 0.5

    @property
    def n(self) -> int:
        return self.tn + self.fp + self.fn + self.tp

    @property
    def accuracy(self) -> float:
        return _ratio(self.tp + self.tn, self.n)

    @property
    def recall(self) -> float:
        return _ratio(self.tp, self.tp + self.fn)

    @property
    def precision(self) -> float:
        return _ratio(self.tp, self.tp + self.fp)

    @property
    def specificity(self) -> float:
        return _ratio(self.tn, self.tn + self.fp)

    @property
    def false_positive_rate(self) -> float:
        return _ratio(self.fp, self.tn + self.fp)

    @property
    def false_negative_rate(self) -> float:
        return _ratio(self.fn, self.tp + self.fn)

    @property
    def f1(self) -> float:
        return _ratio(2 * self.tp, 2 * self.tp + self.fp + self.fn)

    @property
    def negative_predictive_value(self) -> float:
        return _ratio(self.tn, self.tn + self.fn)

    @property
    def balanced_accuracy(self) -> float:
        return (self.recall + self.specificity) / 2

    @property
    def mcc(self) -> float:
        """Matthews' correlation between the truth and the decision."""
        tn, fp, fn, tp = self.tn, self.fp, self.fn, self.tp
        return _ratio(tp * tn - fp * fn, math.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)))

    def cost(self, *, fp: float = 1, fn: float = 1) -> float:
        """The total cost, given that of one false positive and of one false negative."""
        _check_costs(fp, fn)
        return fp * self.fp + fn * self.fn


def confusion(y: Data, p: Data, *, threshold: float = 0.5) -> Confusion:
    """Count right and wrong decisions. `p` holds probabilities, scores or 0/1 decisions."""
    y, p = inputs.scored(y, p)
    if not isinstance(np.asarray(threshold).tolist(), int | float):
        raise DataError(f"Le seuil doit être un nombre, comme 0.5, et non {threshold!r}.")
    inputs.thresholds(threshold, p)
    flagged, positive = p >= threshold, y == 1
    tp = int(np.count_nonzero(flagged & positive))
    fp = int(np.count_nonzero(flagged)) - tp
    fn = int(np.count_nonzero(positive)) - tp
    return Confusion(tn=len(y) - tp - fp - fn, fp=fp, fn=fn, tp=tp, threshold=float(threshold))


def auc(y: Data, p: Data) -> float:
    """The area under the ROC curve: the chance that a positive scores above a negative.

    A tie counts for half.
    """
    curve = curves.roc(y, p)
    return float(np.trapezoid(curve.recall, curve.false_positive_rate))


def auc_interval(
    y: Data, p: Data, *, seed: int = 0, draws: int = 1000, level: float = 0.95
) -> tuple[float, float]:
    """A percentile bootstrap interval. Each class is redrawn apart, so that none is ever empty."""
    y, p = inputs.scored(inputs.labels(y, both=True), p)
    tail = (1 - inputs.share(level, "level")) / 2
    random = inputs.generator(seed)
    classes = [np.flatnonzero(y == label) for label in (0, 1)]
    areas = []
    for _ in range(inputs.whole(draws, "draws", least=2)):
        rows = np.concatenate([random.choice(members, len(members)) for members in classes])
        areas.append(auc(y[rows], p[rows]))
    low, high = np.interp([tail, 1 - tail], np.linspace(0, 1, draws), np.sort(areas))
    return float(low), float(high)


def average_precision(y: Data, p: Data) -> float:
    """The mean of the precisions, each weighted by the recall gained at its threshold."""
    curve = curves.precision_recall(y, p)
    return float(np.sum(np.diff(curve.recall, prepend=0) * curve.precision))


def brier(y: Data, p: Data) -> float:
    """The mean squared gap between probability and outcome."""
    y, p = inputs.forecast(y, p)
    return float(np.mean((p - y) ** 2))


def log_loss(y: Data, p: Data) -> float:
    """The mean of −ln(probability given to the true class); infinite after a sure mistake."""
    y, p = inputs.forecast(y, p)
    with np.errstate(divide="ignore"):
        return float(np.mean(-np.log(np.where(y == 1, p, 1 - p))))


def thresholds(step: float = 0.01) -> Floats:
    """From 0 to 1, each value the very float that its decimals give when typed."""
    if not 1e-6 <= step <= 1 or not math.isclose(round(1 / step) * step, 1):
        raise DataError(
            f"step doit diviser 1 en parts égales (un million au plus), comme 0.01 ou 0.05, "
            f"et non {step!r}."
        )
    count = round(1 / step)
    grid: Floats = np.arange(count + 1.0) / count  # 7 / 100 is 0.07, but 7 * 0.01 is not
    return grid


def costs(y: Data, p: Data, thresholds: Data, *, fp: float = 1, fn: float = 1) -> Floats:
    """The total cost of the mistakes at each threshold."""
    y, p = inputs.scored(y, p)
    inputs.thresholds(thresholds, p)
    _check_costs(fp, fn)
    negatives, positives = np.sort(p[y == 0]), np.sort(p[y == 1])
    false_alarms = len(negatives) - np.searchsorted(negatives, thresholds)
    misses = np.searchsorted(positives, thresholds)
    return np.asarray(float(fp) * false_alarms + float(fn) * misses)


def best_threshold(y: Data, p: Data, *, fp: float = 1, fn: float = 1, step: float = 0.01) -> float:
    """The threshold of the grid that costs least; the lowest, if several do."""
    grid = thresholds(step)
    total = costs(*inputs.forecast(y, p), grid, fp=fp, fn=fn)
    return float(grid[np.argmax(total <= total.min() * (1 + 1e-12))])


def _ratio(part: float, whole: float) -> float:
    return part / whole if whole else math.nan


def _check_costs(fp: float, fn: float) -> None:
    if not (0 <= fp < math.inf and 0 <= fn < math.inf):
        raise DataError("Le coût d'une erreur doit être un nombre positif ou nul.")
