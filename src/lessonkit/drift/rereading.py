"""The sentences that may have stopped being true, once some of a page's results have moved."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lessonkit.drift.by_hand import typed_words
from lessonkit.drift.compare import Drift
from lessonkit.drift.trees import DATA
from lessonkit.source.page import Page
from lessonkit.source.prose import values_in

_PLAIN = r"(?<![\w.])\d+(?:[.,]\d+)?"
_GROUPED = r"(?<![\w.,])\d{1,3}(?:[ \u00a0\u202f]\d{3})+(?:,\d+)?(?!\d)"
_SENTENCE = re.compile(r"(?s)\S.*?(?:[.!?](?=\s)|(?=\n\s*\n)|\Z)")


class Doubt(NamedTuple):
    line: int
    sentence: str
    typed: str  # the old value of a result, if the sentence has it typed


def doubts(page: Page, drifts: Sequence[Drift]) -> Iterator[Doubt]:
    """The sentences that hold a value that has moved, or its former self typed by hand."""
    changes = [each for drift in drifts for each in drift.changes if not each.old.startswith(DATA)]
    # A 0 or a 1 in a sentence is a class, or part of a formula.
    gone = {n for each in changes for n in _numbers(each.old) - _numbers(each.new)} - {0, 1}
    moved = {drift.value for drift in drifts}
    for cell in page.cells:
        for first_line, words in typed_words(cell):
            source = cell.source if cell.kind == "prose" else words.replace("\0", "…")
            for sentence in _SENTENCE.finditer(words):
                written = " ".join(source[sentence.start() : sentence.end()].split())
                typed = re.finditer(f"{_GROUPED}|{_PLAIN}", sentence[0])
                stale = [(n.start(), n[0]) for n in typed if _value(n[0]) in gone]
                if not stale and any(value in moved for _, value in values_in(written)):
                    stale = [(0, "")]
                for offset, number in stale[:1]:
                    line = first_line + words.count("\n", 0, sentence.start() + offset)
                    yield Doubt(line, written, number)


def _numbers(line: str) -> set[float]:
    """« 10 000 » may be one number or two."""
    return {_value(text) for pattern in (_PLAIN, _GROUPED) for text in re.findall(pattern, line)}


def _value(text: str) -> float:
    return float("".join(text.split()).replace(",", "."))
