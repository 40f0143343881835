"""What the lessons import: data, models, metrics, figures and exercises."""

from typing import Any

from logitlab import metrics as _metrics


def _as_table(counts: _metrics.Confusion, include: Any = None, exclude: Any = None) -> object:
    from logitlab import tables

    return tables.confusion(counts)._repr_mimebundle_(include, exclude)


# The statistics know nothing of display, so a result learns here how to show itself.
_metrics.Confusion._repr_mimebundle_ = _as_table  # type: ignore[attr-defined]
