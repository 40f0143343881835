"""Explorables: a function of a few controls, computed for every setting when the site is built."""

import itertools
import json
import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from numbers import Real
from typing import Any, Literal

from frenchtext import number, spaced, to_tex
from lessonschema import CHART, EXPLORABLE, FORMULA
from lessonschema import explorable as described
from lessonschema.output import Bundle
from logitlab.display import Wanted

MAX_SETTINGS = 5_000

Kind = Literal["slider", "choice", "steps"]


@dataclass(frozen=True)
class Control:
    kind: Kind
    label: str
    values: Sequence[Any]
    texts: Sequence[str]
    start: int


def slider(
    label: str,
    low: float | Iterable[float],
    high: float | None = None,
    *,
    step: float = 1,
    value: float,
    spec: str = "",
) -> Control:
    """A slider from `low` to `high`, or along a list or an array. `spec` formats them."""
    if isinstance(low, Iterable):
        values = list(low)
    elif high is None or high <= low or step <= 0:
        raise ValueError(f"Le curseur « {label} » doit monter de low à high par pas positifs.")
    else:
        # Rounded, so that the position 0,07 is the very number that one types as 0.07.
        digits = max(len(f"{x:.10f}".rstrip("0").partition(".")[2]) for x in (low, step))
        count = math.floor((high - low) / step + 1e-9) + 1
        values = [round(low + index * step, digits) + 0 for index in range(count)]
        spec = spec or f".{digits}f"
    return _control("slider", label, values, [number(each, spec) for each in values], value)


def choice(label: str, options: Iterable[Any] | Mapping[str, Any], *, value: Any = None) -> Control:
    """One option among a few. A mapping goes from what readers see to what the function gets."""
    names = list(options)
    values = list(options.values()) if isinstance(options, Mapping) else names
    texts = [name if isinstance(name, str) else number(name) for name in names]
    return _control("choice", label, values, texts, values[0] if value is None else value)


def steps(label: str, names: int | Iterable[str], *, value: int = 0) -> Control:
    """« Précédent » and « Suivant » buttons. The function gets the step's number, from 0."""
    texts = list(map(str, names if isinstance(names, Iterable) else range(names)))
    return _control("steps", label, range(len(texts)), texts, value)


def _control(
    kind: Kind, label: str, values: Sequence[Any], texts: Sequence[str], value: Any
) -> Control:
    start = next((at for at, each in enumerate(values) if _same(each, value)), None)
    if start is None:
        raise ValueError(f"« {label} » ne passe pas par sa valeur de départ, {value}.")
    return Control(kind, spaced(label), values, [spaced(text) for text in texts], start)


def _same(one: Any, other: Any) -> bool:
    # np.linspace(0, 1, 11) holds 0.30000000000000004, and no 0.3.
    if isinstance(one, Real) and isinstance(other, Real):
        return math.isclose(one, other, rel_tol=1e-7, abs_tol=1e-15)
    return one is other or (one == other) is True


@dataclass(frozen=True)
class Formula:
    tex: str
    slots: Sequence[str]


def formula(tex: str, *values: str | float) -> Formula:
    """A formula whose every @ is filled with the next value. Keep `tex` the same throughout."""
    if tex.count("@") != len(values):
        raise ValueError(f"La formule a {tex.count('@')} cases @ pour {len(values)} valeurs.")
    return Formula(tex, [value if isinstance(value, str) else number(value) for value in values])


@dataclass(frozen=True, repr=False)
class Explorable:
    view: Callable[..., Any]
    controls: Mapping[str, Control]

    def rows(self, positions: Sequence[int]) -> list[list[Any]]:
        """The views at one setting, row by row."""
        pairs = zip(self.controls.items(), positions, strict=True)
        shown = self.view(**{name: control.values[at] for (name, control), at in pairs})
        rows = shown if isinstance(shown, tuple) else (shown,)
        return [row if isinstance(row, list) else [row] for row in rows]

    def describe(self) -> described.Explorable:
        ranges = [range(len(control.values)) for control in self.controls.values()]
        if (count := math.prod(map(len, ranges))) > MAX_SETTINGS:
            raise ValueError(f"{count} réglages, pour {MAX_SETTINGS} au plus : élargissez les pas.")
        parts = _Parts()
        frames = [
            [[parts.of_view(view) for view in row] for row in self.rows(positions)]
            for positions in itertools.product(*ranges)
        ]
        if len({tuple(map(len, frame)) for frame in frames}) > 1:
            raise ValueError("Un explorable doit montrer les mêmes vues à tous les réglages.")
        controls: list[described.Control] = [
            {
                "name": name,
                "kind": control.kind,
                "label": control.label,
                "texts": list(control.texts),
                "start": control.start,
                "values": [float(v) for v in control.values] if control.kind == "slider" else [],
            }
            for name, control in self.controls.items()
        ]
        return {"controls": controls, "parts": parts.stored, "frames": frames}

    def __repr__(self) -> str:
        return f"<Explorable : {', '.join(c.label for c in self.controls.values())}>"

    def _repr_mimebundle_(self, include: Wanted = None, exclude: Wanted = None) -> Bundle:
        if include and EXPLORABLE in include:
            return {EXPLORABLE: self.describe()}
        controls = self.controls.values()
        setting = " ; ".join(f"{c.label} : {c.texts[c.start]}" for c in controls)
        views = itertools.chain([setting], *self.rows([c.start for c in controls]))
        return {"text/html": "".join(_static(view) for view in views)}


def explorable(**controls: Control) -> Callable[[Callable[..., Any]], Explorable]:
    """Decorate a function that takes one argument for each control.

    It returns a view (a chart, a table, a sentence or a `formula`) or a tuple of them, shown
    one under the other. Views in a list stand side by side.
    """
    return lambda view: Explorable(view, controls)


class _Parts:
    """Stores once what several settings have in common."""

    def __init__(self) -> None:
        self.stored: list[Any] = []
        self._by_content: dict[str, int] = {}
        # Holding the value keeps its id from being reused.
        self._by_identity: dict[int, tuple[Any, int]] = {}

    def of_view(self, view: Any) -> int:
        if isinstance(view, str):
            return self._index({"text/html": _sentence(view)})
        if isinstance(view, Formula):
            return self._index({FORMULA: {"tex": self._ref(view.tex), "slots": view.slots}})
        if not hasattr(view, "_repr_mimebundle_"):
            raise TypeError(f"Un explorable ne sait pas montrer un {type(view).__name__}.")
        bundle = view._repr_mimebundle_(include=(CHART, "text/html"))
        if chart := bundle.get(CHART):
            chart.update(x=self._ref(chart["x"]), y=self._ref(chart["y"]))
            chart["marks"] = [self._ref(mark) for mark in chart["marks"]]
        return self._index(bundle)

    def _ref(self, value: Any) -> dict[str, int]:
        if id(value) not in self._by_identity:
            self._by_identity[id(value)] = value, self._index(value)
        return {"ref": self._by_identity[id(value)][1]}

    def _index(self, value: Any) -> int:
        index = self._by_content.setdefault(json.dumps(value), len(self.stored))
        if index == len(self.stored):
            self.stored.append(value)
        return index


def _sentence(text: str) -> str:
    bold = re.sub(r"\*\*(?=\S)(.+?)(?<=\S)\*\*", r"<b>\1</b>", escape(spaced(text), quote=False))
    return f"<p>{bold}</p>"


def _static(view: Any) -> str:
    if isinstance(view, str):
        return _sentence(view)
    if isinstance(view, Formula):
        slots = iter(view.slots)
        filled = re.sub("@", lambda _: f"{{{next(slots)}}}", view.tex)
        return f"<p>$${escape(to_tex(filled), quote=False)}$$</p>"
    return str(view._repr_mimebundle_()["text/html"])
