"""The sentences that may have stopped being true, once some of a page's results have moved."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lessonkit.drift.by_hand import typed_words, without_numbering
from lessonkit.drift.compare import Drift
from lessonkit.drift.trees import DATA, Tree
from lessonkit.source.page import Page
from lessonkit.source.prose import values_in

# Typed decimals are givens, so only whole numbers can go stale.
_PLAIN = r"(?<![\w.,/#])\d+(?![.,]\d|[\w/])"
_GROUPED = r"(?<![\w.,])\d{1,3}(?:[ \u00a0\u202f]\d{3})+(?![.,]?\d)"
_RESULTS = {"alt", "caption", "html", "plain", "printed", "text", "texts", "tips", "written"}
_SENTENCE = re.compile(r"(?s)\S.*?(?:[.!?](?=\s)|(?=\n\s*\n)|\Z)")


class Doubt(NamedTuple):
    line: int
    sentence: str
    typed: str  # the old value of a result, if the sentence has it typed


def doubts(page: Page, drifts: Sequence[Drift]) -> Iterator[Doubt]:
    """The sentences that hold a value that has moved, or its former self typed by hand."""
    pairs = [drift.moved for drift in drifts if drift.moved]
    gone = {n for old, new in pairs for n in set(_counts(old.shows)) - set(_counts(new.shows))}
    moved = {new.label for _, new in pairs if new.kind == "value"}
    for cell in page.cells:
        for first_line, words in typed_words(cell):
            source = cell.source if cell.kind == "prose" else words.replace("\0", "…")
            for sentence in _SENTENCE.finditer(words):
                written = " ".join(source[sentence.start() : sentence.end()].split())
                typed = re.finditer(f"{_GROUPED}|{_PLAIN}", without_numbering(sentence[0]))
                stale = [(n.start(), n[0]) for n in typed if _value(n[0]) in gone]
                if not stale and any(value in moved for _, value in values_in(written)):
                    stale = [(0, "")]
                for offset, number in stale[:1]:
                    line = first_line + words.count("\n", 0, sentence.start() + offset)
                    yield Doubt(line, written, number)


def _counts(shown: Tree, key: str = "text") -> Iterator[int]:
    """The whole numbers that a sentence could quote. An explorable's settings run through them all."""
    if isinstance(shown, dict):
        for name, each in shown.items():
            is_bar = shown.get("type") in ("bars", "Rectangle") and name in ("x", "y")
            yield from _counts(each, "bar" if is_bar else name) if name[0] != "@" else ()
    elif isinstance(shown, list):
        yield from (count for each in shown for count in _counts(each, key))
    elif isinstance(shown, str) and key in (*_RESULTS, "bar") and "\n@ " not in shown:
        # « 10 000 » may be one number or two. A small one is as likely a rank or a class.
        lines = (line for line in shown.splitlines() if key == "bar" or not line.startswith(DATA))
        found = (n for line in lines for form in (_PLAIN, _GROUPED) for n in re.findall(form, line))
        yield from (n for n in map(_value, found) if n > (2 if key in ("text", "printed") else 9))


def _value(text: str) -> int:
    return int("".join(text.split()))
