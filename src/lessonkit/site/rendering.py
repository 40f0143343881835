"""The rendered pages of a course, kept from one build to the next under `mkdocs serve`."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from lessonkit.errors import CourseError
from lessonkit.project import Project, read_text
from lessonkit.render import glossary
from lessonkit.render.maths import Typesetter
from lessonkit.render.page import PageRenderer, Rendered
from lessonkit.render.tools import Tools, script_of
from lessonkit.run.pages import Failure
from lessonkit.run.steps import Run
from lessonkit.site.addresses import Addresses
from lessonkit.site.downloads import add_downloads
from lessonkit.site.exclusions import unlinked
from lessonkit.source.page import Page


@dataclass
class Built:
    page: Page
    rendered: Rendered
    problems: list[str] = field(default_factory=list)
    made_from: object = None


class Rendering:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.pages: dict[str, Built] = {}  # by URI
        self._start_tools()

    def _start_tools(self) -> None:
        self.tools = Tools(self.project)
        self.maths = Typesetter(self.tools)
        self.pages.clear()

    def refresh(
        self, runs: Iterable[Run | Failure], addresses: Addresses, excluded: frozenset[str]
    ) -> None:
        if not self.tools.alive or self.tools.script != script_of(self.project):
            self.tools.close()
            self._start_tools()
        path = self.project.docs / glossary.URI
        has_glossary = path.exists() and glossary.URI not in excluded
        terms = glossary.read_terms(read_text(path)) if has_glossary else ()
        self.pages = {run.page.uri: self._build(run, addresses, terms, excluded) for run in runs}

    def _build(
        self,
        run: Run | Failure,
        addresses: Addresses,
        terms: tuple[glossary.Term, ...],
        excluded: frozenset[str],
    ) -> Built:
        page = run.page
        try:
            if isinstance(run, Failure):
                raise CourseError(run.message)
            made_from = (page.text, run.stamp, addresses, terms, excluded)
            if page.uri in self.pages and self.pages[page.uri].made_from == made_from:
                return self.pages[page.uri]
            run = Run(unlinked(page, excluded), run.entry) if excluded else run
            rendered = PageRenderer(run, self.tools, self.maths, terms, excluded).render()
            if page.is_lesson:
                add_downloads(run, rendered, addresses)
            return Built(page, rendered, made_from=made_from)
        except CourseError as error:
            return Built(page, Rendered(f"# {page.name}\n"), [str(error)])
