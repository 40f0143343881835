"""Link the first use of each of the glossary's terms, with its definition as a tooltip."""

import html
import re
from dataclasses import dataclass
from functools import lru_cache

from markdown import Markdown

from lessonkit.source.prose import PROTECTED, tidied

URI = "glossaire.md"

_MARKDOWN = Markdown()
_ENTRY = re.compile(
    r"(?m)^(?P<term>\w[^(\n{]*?) (?:\((?P<english>.*)\) )?\{ #(?P<anchor>[\w-]+)(?P<quiet> \.quiet)? \}\n"
    r": +(?P<definition>(?:.+\n?)+)"
)
# Headings, titles of boxes, tables and links take no other link.
_CLOSED = r"(?m:^ *(?:#|!!!|\?\?\?|===|\|).*$)|\[[^\]]*\]\([^)]*\)"


@dataclass(frozen=True)
class Term:
    pattern: str
    anchor: str
    tooltip: str
    quiet: bool  # too common to link, but it keeps a shorter term from matching inside it


def read_terms(glossary: str) -> tuple[Term, ...]:
    """A tooltip is the first sentence of a definition, which must hold no maths."""
    terms = []
    for entry in _ENTRY.finditer(glossary):
        definition = " ".join(entry["definition"].split())
        ends = (m.end() for m in re.finditer(rf"{PROTECTED}|\.(?= )", definition) if m[0] == ".")
        english = f" En anglais : {entry['english']}." if entry["english"] else ""
        words = [rf"{re.escape(word)}s?" for word in entry["term"].split()]
        tooltip = _as_title(definition[: next(ends, None)] + english)
        terms.append(Term(r"\s+".join(words), entry["anchor"], tooltip, bool(entry["quiet"])))
    return tuple(sorted(terms, key=lambda term: -len(term.pattern)))


@lru_cache(maxsize=1024)
def _as_title(text: str) -> str:
    """The words of some Markdown, with no sign left that Markdown would read a second time."""
    words = html.unescape(re.sub("<[^>]+>", "", _MARKDOWN.reset().convert(tidied(text))))
    return re.sub(r"[^\w ,.']|_", lambda sign: f"&#{ord(sign[0])};", words)


class Linker:
    """For one page, which it is given piece by piece."""

    def __init__(self, terms: tuple[Term, ...]) -> None:
        self._terms = terms
        self._met: set[Term] = set()
        names = "|".join(f"(?P<term{index}>{term.pattern})" for index, term in enumerate(terms))
        self._pattern = re.compile(rf"{PROTECTED}|{_CLOSED}|(?<![\w-])(?i:{names})(?![\w-])")

    def link(self, markdown: str) -> str:
        return self._pattern.sub(self._linked, markdown) if self._terms else markdown

    def _linked(self, match: re.Match[str]) -> str:
        if not (match.lastgroup or "").startswith("term"):
            return match[0]
        term = self._terms[int((match.lastgroup or "").removeprefix("term"))]
        first = term not in self._met
        self._met.add(term)
        # In bold, the lesson is defining it.
        above = re.sub(PROTECTED, "x", match.string[: match.start()].rpartition("\n\n")[2]) + "x"
        in_bold = len(re.findall(r"(?<=\S)\*\*|\*\*(?=\S)", above)) % 2
        if term.quiet or in_bold or not first:
            return match[0]
        return f'[{match[0]}](../{URI}#{term.anchor} "{term.tooltip}"){{ .lk-term }}'
