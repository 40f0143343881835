"""The part of a run that a record in format 1 holds, written as it was there."""

import itertools
import re
from collections.abc import Iterator
from html import unescape
from typing import Any

from lessonkit.drift.shown import Entry, compact, label_of
from lessonkit.run.steps import Run
from lessonschema import CHART, EXERCISE, EXPLORABLE, FORMULA, PROBLEM
from lessonschema.output import Output

_PER_LINE = 8


def entries_of(run: Run) -> list[Entry]:
    entries = []
    for (step, _, line), result in run.steps():
        if step.kind == "value":
            entries.append(Entry("value", step.source, compact(result["written"]), line))
        elif "hide" not in step.tags and (shows := _describe(result["outputs"])):
            entries.append(Entry("cell", label_of(step.source), shows, line))
    return entries


def _describe(outputs: list[Output]) -> str:
    text = compact("\n".join(line for output in outputs for line in _output(output)))
    return "\n".join(filter(None, text.splitlines()))


def _output(output: Output) -> Iterator[str]:
    if output["output_type"] == "stream":
        yield output["text"]
    else:
        yield from _bundle(output["data"])


def _bundle(bundle: Any) -> Iterator[str]:
    if EXPLORABLE in bundle:
        yield from _explorable(bundle[EXPLORABLE])
    elif EXERCISE in bundle:
        yield from _exercise(bundle[EXERCISE])
    elif CHART in bundle:
        chart = bundle[CHART]
        yield from _chart_words(chart)
        yield from (_axis(name, chart[name]) for name in "xy")
        for mark in chart["marks"]:
            yield from _mark(mark)
    elif PROBLEM in bundle:
        problem = bundle[PROBLEM]
        yield f"{problem['kind']}: {problem.get('name', '')}: {problem['message']}"
    elif "text/html" in bundle:
        yield from _html(bundle["text/html"])
    else:
        yield bundle.get("text/plain", "picture")


def _html(html: str) -> list[str]:
    text = " ".join(re.sub(r"(?s)<style.*?</style>", "", html).split())
    text = re.sub(r"</(?:tr|caption|p|div)>|<br/?>", "\n", text)
    text = re.sub(r"<[^>]+>", "", re.sub(r"</t[dh]>\s*(?=<t[dh])", " | ", text))
    return [unescape(text)]


def _chart_words(chart: Any) -> list[str]:
    return [f"figure: {chart['caption']}", f"alt: {chart['alt']}"]


def _axis(name: str, axis: Any) -> str:
    ticks = " ; ".join(text for _, text in axis["ticks"])
    return f"{name} axis: {axis['label']} [{ticks}]\n~ range {axis['min']:.8g} {axis['max']:.8g}"


def _mark(mark: Any) -> Iterator[str]:
    yield " ".join(filter(None, [f"{mark['type']}:", mark["label"], mark.get("text")]))
    if mark["type"] == "bars":
        yield f"~ width {mark['width']:.8g}"
    for name in "xy":
        values = ["-" if value is None else f"{value:.8g}" for value in mark.get(name, [])]
        for start in range(0, len(values), _PER_LINE):
            yield f"~ {name} {' '.join(values[start : start + _PER_LINE])}"
    yield from (*mark.get("texts", []), *mark.get("tips", []))
    for row in mark.get("rows", []):
        yield " ".join(f"{level}*{len(list(run))}" for level, run in itertools.groupby(row))


def _exercise(exercise: Any) -> Iterator[str]:
    yield f"exercise: {exercise['name']}"
    for option in exercise.get("options", []):
        yield f"{'right' if option['correct'] else 'wrong'}: {option['text']} -> {option['reason']}"
    for step in exercise.get("steps", []):
        yield f"{step['label']}: {step['written']}"
        yield from (f"wrong: {wrong['written']} -> {wrong['message']}" for wrong in step["wrong"])
    if check := exercise.get("check"):
        yield from (f"{case['call']} -> {case['expected']}" for case in check["cases"])
        yield from (f"wrong: {mistake['message']}" for mistake in check["mistakes"])


def _explorable(explorable: Any) -> Iterator[str]:
    """Each piece of each view, listed only along the controls that change it."""
    controls, parts = explorable["controls"], explorable["parts"]
    for control in controls:
        yield f"control: {control['label']}, from {control['texts'][control['start']]}"
    settings = list(itertools.product(*(range(len(control["texts"])) for control in controls)))
    described: dict[int, list[str]] = {}
    views = [
        [_pieces(index, parts, described) for row in frame for index in row]
        for frame in explorable["frames"]
    ]
    for view in zip(*views, strict=True):
        for piece in zip(*_padded(view), strict=True):
            at = dict(zip(settings, piece, strict=True))
            moving = [
                axis
                for axis in range(len(controls))
                if any(text != at[(*s[:axis], 0, *s[axis + 1 :])] for s, text in at.items())
            ]
            for setting, text in at.items():
                if text and not any(p for axis, p in enumerate(setting) if axis not in moving):
                    named = [
                        f"{controls[a]['label']} {controls[a]['texts'][setting[a]]}" for a in moving
                    ]
                    yield f"@ {', '.join(named) or 'always'}\n{text}"


def _padded(rows: tuple[list[str], ...]) -> list[list[str]]:
    longest = max(map(len, rows))
    return [row + [""] * (longest - len(row)) for row in rows]


def _pieces(index: int, parts: list[Any], described: dict[int, list[str]]) -> list[str]:
    if index in described:
        return described[index]
    part = parts[index]
    if CHART in part:
        chart = part[CHART]
        pieces = [*_chart_words(chart), *(_axis(n, parts[chart[n]["ref"]]) for n in "xy")]
        for mark in chart["marks"]:
            pieces += _pieces(mark["ref"], parts, described)
    elif FORMULA in part:
        pieces = [parts[part[FORMULA]["tex"]["ref"]], " ; ".join(part[FORMULA]["slots"])]
    else:
        pieces = ["\n".join(_mark(part) if "type" in part else _bundle(part))]
    described[index] = pieces
    return pieces
