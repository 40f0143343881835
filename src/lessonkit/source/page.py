"""A page as its author wrote it."""

import posixpath
from dataclasses import dataclass, field
from typing import Any, Literal
from urllib.parse import unquote

from lessonkit.errors import at

CODE_TAGS = {"hide", "hide-code", "standalone", "warns", "raises", "answer"}
PROSE_TAGS = {"exercise", "answer"}


@dataclass(frozen=True)
class Cell:
    kind: Literal["prose", "code"]
    source: str
    line: int  # of the source's first line, in the file
    tags: frozenset[str] = frozenset()

    @property
    def runnable(self) -> bool:
        """Whether readers see this code, and so can run it."""
        return self.kind == "code" and not self.tags & {"hide", "hide-code"}

    def line_at(self, offset: int) -> int:
        return self.line + self.source.count("\n", 0, offset)


@dataclass(frozen=True)
class Page:
    name: str  # "seuil" for a lesson, "docs/index" for a Markdown page
    path: str  # from the course's root
    uri: str  # among MkDocs's files, such as "lecons/seuil.md"
    text: str = field(repr=False)
    cells: tuple[Cell, ...] = field(repr=False)
    meta: dict[str, Any] = field(repr=False)

    @property
    def is_lesson(self) -> bool:
        return self.path.endswith(".py")

    def target(self, link: str) -> str:
        """The URI that one of this page's links leads to."""
        return posixpath.normpath(posixpath.join(posixpath.dirname(self.uri), unquote(link)))

    def cell_names(self) -> dict[Cell, str]:
        """Readers count the cells that they see."""
        code = [cell for cell in self.cells if cell.kind == "code"]
        seen = [cell for cell in code if cell.runnable]
        hidden = [cell for cell in code if not cell.runnable]
        return {cell: f"cellule {rank}" for rank, cell in enumerate(seen, 1)} | {
            cell: f"cellule masquée {rank}" for rank, cell in enumerate(hidden, 1)
        }

    def about(self, fragment: str, cause: str) -> str:
        """A message placed at the first line that holds the most of `fragment`'s beginning."""
        wanted = fragment.strip().partition("\n")[0]
        while wanted not in self.text:
            wanted = wanted[:-1]
        return at(self.path, self.text.count("\n", 0, self.text.index(wanted)) + 1, cause)
