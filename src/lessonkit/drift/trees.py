"""What a record is made of, and when two of them differ by more than floating-point noise."""

import difflib
import itertools
import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

Tree = Any  # dictionaries and lists, down to texts, numbers, booleans and None

DATA = "~ "  # starts a line of unrounded numbers
NOTHING = "(nothing)"
RELATIVE = 1e-6
FLOOR = 1e-9
_BELOW_NOISE = 1e-20  # what is left of a subtraction is zero, or larger than this
# With the spaces around it: NumPy pads its columns according to signs that noise can change.
_NUMBER = re.compile(r" *(-?\d+\.?\d*(?:e[-+]?\d+)?) *")


class Difference(NamedTuple):
    path: tuple[str, ...]
    old: str
    new: str


def differences(old: Tree, new: Tree, path: tuple[str, ...] = ()) -> Iterator[Difference]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in {**new, **old}:
            yield from differences(old.get(key), new.get(key), (*path, key))
    elif isinstance(old, list) and isinstance(new, list):
        for rank, (before, after) in enumerate(itertools.zip_longest(old, new), 1):
            yield from differences(before, after, (*path, str(rank)))
    elif old != new:
        was, now = lines_in(old), lines_in(new)
        spans = [(0, len(was), 0, len(now))]
        if len(was) != len(now):  # the lines after an added or a removed one are merely out of step
            spans = [each[1:] for each in difflib.SequenceMatcher(None, was, now).get_opcodes()]
        for a, b, c, d in spans:
            pairs = itertools.zip_longest(was[a:b], now[c:d], fillvalue=NOTHING)
            yield from (Difference(path, *pair) for pair in pairs if not same_line(*pair))


def same(old: Tree, new: Tree) -> bool:
    return old == new or not any(differences(old, new))


def lines_in(tree: Tree) -> list[str]:
    if isinstance(tree, dict):
        return [f"{key}: {line}" for key, each in tree.items() for line in lines_in(each)]
    if isinstance(tree, list):
        return [line for each in tree for line in lines_in(each)]
    if isinstance(tree, str):
        return tree.split("\n")
    return [] if tree is None else [str(tree) if isinstance(tree, bool) else f"{DATA}{tree:.8g}"]


def same_line(old: str, new: str) -> bool:
    if old == new:
        return True
    before, after = _NUMBER.split(old), _NUMBER.split(new)
    if before[::2] != after[::2]:
        return False
    data = old.startswith(DATA)
    return all(_same_number(a, b, data) for a, b in zip(before[1::2], after[1::2], strict=True))


def _same_number(old: str, new: str, data: bool) -> bool:
    if old == new:
        return True
    decimals = [len(re.split("[.e]", text)[1]) if "." in text else 0 for text in (old, new)]
    a, b = float(old), float(new)
    if data:
        return math.isclose(a, b, rel_tol=RELATIVE, abs_tol=FLOOR)
    if 0 < min(abs(a), abs(b)) < _BELOW_NOISE:  # a p-value, say
        return math.isclose(a, b, rel_tol=RELATIVE) and max(decimals) >= 7
    # Nobody rounds to seven decimals: Python printed the number as it came, cut at the eighth.
    if max(decimals) >= 7:
        return math.isclose(a, b, rel_tol=RELATIVE, abs_tol=FLOOR if "e" in old else 1.5e-8)
    return a == b == 0 and "." in old
