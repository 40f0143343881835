"""Results as JSON holds them, so that lists, NumPy and pandas can be compared with one another."""

import math
import zlib
from collections.abc import Iterable, Iterator, Mapping, Set
from numbers import Integral, Number
from typing import Any

_LONG = 40  # items, above which `read` keeps a sample


def plain(value: Any) -> Any:
    """Numbers, texts and lists. What has labels becomes a dictionary; a table, one for each row."""
    if hasattr(value, "toarray"):
        value = value.toarray()
    if hasattr(value, "iloc"):
        return _from_pandas(value)
    if hasattr(value, "tolist"):
        value = value.tolist()
    if value is None or isinstance(value, str | bool):
        return value
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, type):
        return [
            plain(item) for item in (sorted(value, key=str) if isinstance(value, Set) else value)
        ]
    if isinstance(value, Number) and not isinstance(value, complex):
        number = int(value) if isinstance(value, Integral) else float(value)  # type: ignore[arg-type]
        return number if isinstance(number, int) or math.isfinite(number) else str(number)
    return "nan" if repr(value) == "<NA>" else repr(value)


def _from_pandas(value: Any) -> Any:
    rows = [plain(row) for row in value.to_numpy(dtype=object).tolist()]
    labels = list(map(str, getattr(value, "columns", ())))
    if labels and len(set(labels)) == len(labels):
        rows = [dict(zip(labels, row, strict=True)) for row in rows]
    named = value.index.is_unique and all(isinstance(label, str) for label in value.index)
    return dict(zip(value.index, rows, strict=True)) if named and rows else rows


def read(name: str, value: Any, expression: str) -> Any:
    """What is compared of a lab's variable: this expression of it, in brief."""
    import numpy as np

    return _brief(plain(eval(expression, {"np": np, name: value})))


def _brief(value: Any) -> Any:
    """A plain value, with each long list reduced to its length, a sample and a weighted mean."""
    if isinstance(value, dict):
        return {key: _brief(item) for key, item in value.items()}
    if not isinstance(value, list):
        return value
    if len(value) <= _LONG:
        return list(map(_brief, value))
    # Weights that differ, so that an exchange of two items shows too.
    sizes = [(1 + at % 7) * abs(each) for at, item in enumerate(value) for each in _numbers(item)]
    sample = [_brief(item) for item in value[:: math.ceil(len(value) / 12)]]
    return {"length": str(len(value)), "mean": sum(sizes) / len(value), "sample": sample}


def _numbers(value: Any) -> Iterator[float]:
    if isinstance(value, list | dict):
        for item in _items(value):
            yield from _numbers(item)
    elif isinstance(value, int | float):
        yield value
    elif isinstance(value, str):
        yield zlib.crc32(value.encode()) % 100


def same(got: Any, expected: Any, tolerance: float = 1e-6) -> bool:
    """Labels are matched when both sides have the same ones; otherwise, positions are."""
    if isinstance(got, dict) and isinstance(expected, dict) and got.keys() == expected.keys():
        return all(same(got[key], expected[key], tolerance) for key in got)
    if isinstance(got, dict) and got.keys() == set(map(str, range(len(got)))):
        got = [got[str(at)] for at in range(len(got))]  # {1: b, 0: a} is [a, b]
    if isinstance(got, list | dict) or isinstance(expected, list | dict):
        ours, theirs = _items(got), _items(expected)
        return len(ours) == len(theirs) and all(
            same(one, other, tolerance) for one, other in zip(ours, theirs, strict=True)
        )
    if isinstance(got, int | float) and isinstance(expected, int | float):
        if isinstance(got, int) and isinstance(expected, int):
            return got == expected
        return math.isclose(got, expected, rel_tol=tolerance, abs_tol=tolerance / 1000)
    return bool(got == expected)


def _items(value: Any) -> list[Any]:
    """A lone value is a list of one, as `coef_[0]` and `coef_` say the same."""
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else [value]
