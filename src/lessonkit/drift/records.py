"""The files of `tests/numbers/`: one a page, made to be read in a diff."""

import unicodedata
from pathlib import Path
from typing import NamedTuple

import yaml

from lessonkit.cache import write_whole
from lessonkit.drift import format1, shown
from lessonkit.drift.compare import Drift, compare
from lessonkit.drift.shown import Entry
from lessonkit.drift.trees import Tree
from lessonkit.errors import CourseError
from lessonkit.project import Project
from lessonkit.run.steps import Run

FORMAT = 2
# For each format, what it holds of a run.
_HOLDS = {1: format1.entries_of, FORMAT: shown.entries_of}
_NOTICE = "# What readers see. Written by `lessonkit accept`, compared by `lessonkit check`.\n"
_SHORT = 70  # characters, for a list to stand on one line
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class NewerFormatError(CourseError):
    """A record that must not be overwritten, since it may hold what this version cannot see."""


class Record(NamedTuple):
    format: int
    entries: list[Entry]

    def drifts(self, run: Run) -> list[Drift]:
        return list(compare(self.entries, _HOLDS[self.format](run)))


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True

    def text(self, text: str) -> yaml.ScalarNode:
        style = "|" if "\n" in text else None
        return yaml.ScalarNode("tag:yaml.org,2002:str", text, style=style)

    def items(self, items: list[Tree]) -> yaml.SequenceNode:
        flat = not any(isinstance(item, dict) or "\n" in str(item) for item in items)
        in_line = flat and len(str(items)) <= _SHORT
        node: yaml.SequenceNode = self.represent_sequence("tag:yaml.org,2002:seq", items, in_line)
        return node


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(list, _Dumper.items)


def path_of(project: Project, name: str) -> Path:
    return project.records / f"{name}.yml"


def recorded_names(project: Project) -> set[str]:
    paths = (path.relative_to(project.records) for path in project.records.rglob("*.yml"))
    return {unicodedata.normalize("NFC", path.with_suffix("").as_posix()) for path in paths}


def read(path: Path) -> Record:
    try:
        record = yaml.load(path.read_bytes(), _Loader)
        if not isinstance(record, dict):
            raise TypeError("it holds no record")
        if record["format"] not in _HOLDS:
            raise NewerFormatError(
                f"{path} is in format {record['format']}: upgrade lessonkit to read it"
            )
        entries = [
            Entry(kind, item[kind], item["shows"])
            for item in record["shown"]
            for kind in item.keys() - {"shows"}
        ]
    except (yaml.YAMLError, AttributeError, KeyError, TypeError) as error:
        raise CourseError(f"{path} is damaged, by a merge perhaps: {error}") from None
    return Record(record["format"], entries)


def write(path: Path, entries: list[Entry]) -> None:
    listed = [{entry.kind: entry.label, "shows": entry.shows} for entry in entries]
    record = {"format": FORMAT, "shown": listed}
    text = yaml.dump(record, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10_000)
    write_whole(path, _NOTICE + text)
