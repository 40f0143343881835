"""All that a reader sees of a run, as a record holds it.

Nothing here knows the fields of a description: it is kept whole, less what may vary.
"""

import itertools
import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from html import unescape
from typing import Any, NamedTuple

from lessonkit.drift.settings import by_setting
from lessonkit.drift.trees import DATA, Tree
from lessonkit.run.steps import Run, steps_of
from lessonschema import EXPLORABLE, FIGURE, PROBLEM
from lessonschema.output import Output

# What may vary. First, where a problem arose, which moves with the lines of the lesson; and a
# figure's pixels, for which its artists stand.
_UNRECORDED = {(PROBLEM, "trace"), (FIGURE, "image"), (FIGURE, "width"), (FIGURE, "height")}
_INCIDENTAL = [
    (re.compile(r"(Date:[\s|]*)(?:\w+\.?, \d\d \w+\.? \d{4}|[\d-]{10} [\d:]{5})"), r"\1(date)"),
    (re.compile(r"(Time:[\s|]*)\d\d:\d\d:\d\d"), r"\1(time)"),
    (re.compile(r"(?m)^Durée : [\d,\s]+[mµ]?s\b"), "Durée : (time)"),
    (re.compile(r" at 0x[0-9a-fA-F]+"), ""),
    (re.compile(r"\bT_[0-9a-f]{5}"), "T_"),  # pandas names each styled table at random
    # An integer's width is the machine's: 64 bits here, 32 in the browser.
    (re.compile(r"\b(u?int)(?:32|64)\b"), r"\1"),
]
_PER_LINE = 8
_TABLE_TAG = r"</?(?:table|caption|thead|tbody|tfoot|tr|th|td)\b[^>]*>"


class Entry(NamedTuple):
    kind: str  # "value", "cell" or "prose"
    label: str  # helps to find it in a diff; it is not compared
    shows: Tree
    line: int = 0  # in the lesson


def describe(outputs: list[Output]) -> Tree:
    shown = [
        {"printed": compact(each["text"])}
        if each["output_type"] == "stream"
        else _tree(each["data"])
        for each in outputs
    ]
    return shown[0] if len(shown) == 1 else shown


def entries_of(run: Run) -> list[Entry]:
    """With each cell's tags, which say whether readers see its code, and whether it is an answer."""
    entries, steps, in_answer = [], iter(run.steps()), False
    placed = Counter(each.cell for each in steps_of(run.page))
    for cell in run.page.cells:
        if "hide" not in cell.tags:
            if cell.kind == "prose" and "answer" in cell.tags and not in_answer:
                entries.append(Entry("prose", "answer", "behind the fold", cell.line))
            in_answer = cell.kind == "prose" and "answer" in cell.tags
        for (step, _, line), result in itertools.islice(steps, placed[cell]):
            if step.kind == "value":
                entries.append(Entry("value", step.source, compact(result["written"]), line))
            elif cell.runnable or ("hide" not in step.tags and result["outputs"]):
                shows = describe(result["outputs"])
                outputs = shows if isinstance(shows, dict) else {"outputs": shows}
                tags = {"tags": " ".join(step.tags)} if step.tags else {}
                entries.append(Entry("cell", label_of(step.source), tags | outputs, line))
    return entries


def compact(text: str) -> str:
    """Raw output, whose padding follows signs and lengths that noise can change."""
    for pattern, replacement in _INCIDENTAL:
        text = pattern.sub(replacement, text)
    return "\n".join(re.sub(" +", " ", line).strip() for line in _text(text).splitlines())


def _text(text: str) -> str:
    """Every kind of space is one: a diff could not show the difference."""
    return re.sub(r"(?m) +$", "", re.sub("[\u00a0\u202f]", " ", text)).rstrip("\n")


def label_of(source: str) -> str:
    statements = [line for line in source.splitlines() if re.match(r"[\w(\[]", line)]
    return (statements or [source])[-1][:70].strip()


def _tree(value: Any, key: str = "", part: Callable[[int], Tree] | None = None) -> Tree:
    """`key` is what holds the value, and `part` follows the references of an explorable."""
    if key == EXPLORABLE:
        return _explorable(value)
    if isinstance(value, dict):
        if part and value.keys() == {"ref"}:
            return part(value["ref"])
        kept = {name: each for name, each in value.items() if (key, name) not in _UNRECORDED}
        # An empty field shows nothing, and would only lengthen the record.
        return {_short(n): _tree(each, n, part) for n, each in kept.items() if each not in ("", [])}
    if isinstance(value, list | tuple):
        if value and all(each is None or type(each) in (int, float) for each in value):
            return _numbers(value)
        return [_tree(each, "", part) for each in value]
    if isinstance(value, str):
        if key == "text/html":
            return _html(value)
        return compact(value) if key in ("text/plain", "message") else _text(value)
    return float(f"{value:.8g}") if isinstance(value, float) else value


def _short(key: str) -> str:
    """A MIME type's own name: chart, html, plain…"""
    return re.sub(r"^(?:application/vnd\.lesson\.|text/)(\w+)(?:\+json)?$", r"\1", key)


def _numbers(values: Sequence[float | None]) -> str:
    written = ["-" if value is None else f"{value:.8g}" for value in values]
    starts = range(0, len(written), _PER_LINE)
    return "\n".join(DATA + " ".join(written[at : at + _PER_LINE]) for at in starts)


def _html(html: str) -> Tree:
    """A table's rows read `a | b | c`, and its tags stand apart, a line for each row."""
    # The page drops pandas' style sheet.
    html = " ".join(re.sub(r"(?s)<style scoped>.*?</style>", "", html).split())
    rows = re.split(r"(?<=</tr>)|(?<=</caption>)", html)
    cells = (re.sub(r"</t[dh]>\s*(?=<t[dh])", " | ", row) for row in rows)
    text = compact("\n".join(re.sub(_TABLE_TAG, "", row) for row in cells))
    # Not the signs of markup: a tag and its name written out must not read alike.
    text = re.sub(r"&(?!lt;|gt;|amp;)#?\w+;", lambda entity: unescape(entity[0]), text)
    tags = (" ".join(t for t in re.findall(_TABLE_TAG, row) if t[1] != "/") for row in rows)
    runs = [(row, len(list(run))) for row, run in itertools.groupby(map(compact, tags)) if row]
    markup = "\n".join(row + f" ×{count}" * (count > 1) for row, count in runs)
    return {"text": text, "markup": markup} if markup else text


def _explorable(explorable: dict[str, Any]) -> Tree:
    """Its `parts` and `frames` are only a way to store its views."""
    rest = dict(explorable)
    parts, frames = rest.pop("parts"), rest.pop("frames")

    @cache
    def part(index: int) -> Tree:
        return _tree(parts[index], "", part)

    views = [[list(map(part, row)) for row in frame] for frame in frames]
    return {**_tree(rest), "views": by_setting(views, rest["controls"])}
