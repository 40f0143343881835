"""More inputs for a code exercise whose author gives only examples."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

Arguments = tuple[Any, ...]
Draw = Callable[["np.random.Generator"], Arguments]


def like(examples: Sequence[Arguments]) -> Draw:
    """Draws that stay within the examples: their arrays' rows drawn again, their numbers mixed."""

    def draw(random: "np.random.Generator") -> Arguments:
        base = examples[int(random.integers(len(examples)))]
        others = [[each[at] for each in examples if at < len(each)] for at in range(len(base))]
        return tuple(_varied(value, seen, random) for value, seen in zip(base, others, strict=True))

    return draw


def _varied(value: Any, seen: list[Any], random: "np.random.Generator") -> Any:
    if isinstance(value, np.ndarray) and value.ndim:
        # A table's rows stay distinct, since two equal points have no nearest neighbour.
        return random.choice(value, len(value), replace=value.ndim == 1 and random.random() < 0.5)
    if not all(isinstance(each, int | float | np.number) for each in seen):
        return value
    if random.random() < 0.5 or isinstance(value, bool):
        return seen[random.integers(len(seen))]
    if all(isinstance(each, int | np.integer) for each in seen):
        return int(random.integers(min(seen), max(seen) + 1))
    return float(f"{random.uniform(min(seen), max(seen)):.3g}")
