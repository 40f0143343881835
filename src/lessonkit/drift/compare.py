"""Pair a page's results with those of its record, and say what has moved."""

import difflib
import itertools
from collections.abc import Iterator
from typing import NamedTuple

from lessonkit.drift.shown import Entry
from lessonkit.drift.trees import Difference, differences, lines_in, same

_SHOWN_PER_ENTRY = 4


class Drift(NamedTuple):
    line: int
    message: str
    moved: tuple[Entry, Entry] | None = None  # as it was and as it is, if it is still shown


def compare(recorded: list[Entry], current: list[Entry]) -> Iterator[Drift]:
    """Labels only serve to pair entries up when some were added or removed."""
    shown = [[entry.shows for entry in entries] for entries in (recorded, current)]
    if len(recorded) == len(current) and all(map(same, *shown)):
        return
    before, after = ([entry[:2] for entry in entries] for entries in (recorded, current))
    for _, a, b, c, d in difflib.SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        nearby = current[min(c, len(current) - 1)].line if current else 1
        for old, new in itertools.zip_longest(recorded[a:b], current[c:d]):
            if old is None and before.count(new[:2]) == after.count(new[:2]):
                yield Drift(new.line, f"{_name(new)} has changed places with another result")
            elif old is None:
                yield Drift(new.line, f"{_name(new)} is not recorded: {_first(new)}")
            elif new is None:
                if after.count(old[:2]) < before.count(old[:2]):
                    yield Drift(nearby, f"{_name(old)} is no longer shown; it was: {_first(old)}")
            elif not (changes := list(differences(old.shows, new.shows))):
                continue
            elif new.kind == "value":
                message = f"{_name(new)} was {_first(old)}, is now {_first(new)}"
                yield Drift(new.line, message, (old, new))
            else:
                yield Drift(new.line, f"{_name(new)} changed\n{_listed(changes)}", (old, new))


def _name(entry: Entry) -> str:
    return f"{{{{ {entry.label} }}}}" if entry.kind == "value" else f"`{entry.label}`"


def _first(entry: Entry) -> str:
    return "".join(lines_in(entry.shows)[:1])


def _listed(changes: list[Difference]) -> str:
    report = []
    for path, group in itertools.groupby(changes[:_SHOWN_PER_ENTRY], lambda change: change.path):
        report += [f"    in   {' > '.join(path)}"] * bool(path)
        report += [f"    was  {change.old}\n    now  {change.new}" for change in group]
    if len(changes) > _SHOWN_PER_ENTRY:
        report.append(f"    and {len(changes) - _SHOWN_PER_ENTRY} more lines")
    return "\n".join(report)
