"""Set rows aside to judge a model, keeping the share of each class.

For a given seed the rows are those of scikit-learn's `train_test_split(stratify=y)` and
`StratifiedKFold(shuffle=True)`.
"""

import math

import numpy as np

from logitlab import inputs, models
from logitlab.errors import TooFewRowsError
from logitlab.inputs import Data, Floats, Integers


def split(
    X: Data, y: Data, *, test_size: float = 0.25, seed: int = 0
) -> tuple[Floats, Floats, Integers, Integers]:
    """X_train, X_test, y_train, y_test."""
    source, (X, y) = X, inputs.problem(X, y)
    test_rows = math.ceil(inputs.share(test_size, "test_size") * len(y))
    train, test = _draw(y, len(y) - test_rows, seed)
    if any(len(set(y[rows].tolist())) < 2 for rows in (train, test)):
        raise TooFewRowsError(
            f"Avec test_size={test_size}, une classe manquerait à l'entraînement ou au test : "
            f"l'effectif de la plus rare n'est que de {np.bincount(y).min()}."
        )
    return (
        inputs.named_like(source, X[train]),
        inputs.named_like(source, X[test]),
        y[train],
        y[test],
    )


def subsample(y: Data, size: int, *, seed: int = 0) -> Integers:
    """The indices, in order, of `size` rows; of all the rows if there are no more than that."""
    y = inputs.labels(y, both=True)
    return np.sort(_draw(y, min(inputs.whole(size, "size", least=1), len(y)), seed)[0])


def folds(y: Data, *, k: int = 5, seed: int = 0) -> list[tuple[Integers, Integers]]:
    """The (train, test) indices of k folds. Each row is tested once."""
    y = inputs.labels(y, both=True)
    rarest = np.bincount(y).min()
    if inputs.whole(k, "Le nombre de plis", least=2) > rarest:
        raise TooFewRowsError(
            f"L'effectif de la classe la plus rare n'est que de {rarest} : "
            f"c'est trop peu pour en placer un cas dans chacun des {k} plis."
        )
    random = inputs.generator(seed)
    # Deal the rows out like cards, one class after the other, then shuffle within each class.
    dealt = np.arange(len(y)) % k
    first = y == y[0]
    fold = np.empty(len(y), dtype=int)
    for members, hand in zip((first, ~first), np.split(dealt, [first.sum()]), strict=True):
        fold[members] = random.permutation(np.sort(hand))
    return [(np.flatnonzero(fold != i), np.flatnonzero(fold == i)) for i in range(k)]


def cross_probabilities(
    X: Data, y: Data, *, k: int = 5, seed: int = 0, penalty: float = 0.0
) -> Floats:
    """Each row's probability, from a model fitted on the other folds."""
    X, names = inputs.matrix(X)
    X, y = inputs.problem(X, y)
    probabilities = np.empty(len(y))
    for train, test in folds(y, k=k, seed=seed):
        model = models.fit(X[train], y[train], names=names, penalty=penalty)
        probabilities[test] = model.probability(X[test])
    return probabilities


def _draw(y: Integers, size: int, seed: int) -> tuple[Integers, Integers]:
    """`size` rows in which each class has its share, and the other rows."""
    random = inputs.generator(seed)
    exact = np.bincount(y) / len(y) * size
    quotas = np.floor(exact).astype(int)
    remainders = exact - quotas
    # A row left over goes to the larger remainder, or by lot.
    tied = remainders[0] == remainders[1] > 0
    order = random.permutation(2) if tied else np.argsort(-remainders, kind="stable")
    quotas[order[: size - quotas.sum()]] += 1

    shuffled = [random.permutation(np.flatnonzero(y == label)) for label in (0, 1)]
    drawn = np.append(shuffled[0][: quotas[0]], shuffled[1][: quotas[1]])
    others = np.append(shuffled[0][quotas[0] :], shuffled[1][quotas[1] :])
    return random.permutation(drawn), random.permutation(others)
