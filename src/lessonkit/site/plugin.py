"""The MkDocs plugin."""

import json
import logging
import re
from html import escape
from itertools import chain
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config import config_options as options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents

from lessonkit.cache import cached_folder, digest, write_whole
from lessonkit.errors import CourseError
from lessonkit.notebooks import wheel
from lessonkit.project import Project
from lessonkit.render.leftovers import leftovers
from lessonkit.render.maths import formulas_in
from lessonkit.render.page import with_outputs
from lessonkit.run.pages import Failure, run_pages, warm_up
from lessonkit.run.steps import Run
from lessonkit.runtime import own_code, served, settings
from lessonkit.site import assets, downloads, exclusions, jupyter, search
from lessonkit.site.addresses import LOCAL_SITE, Addresses
from lessonkit.site.conversions import Conversions
from lessonkit.site.links import DeadLinks
from lessonkit.site.rendering import Built, Rendering
from lessonkit.source.parse import blank_page, sources

log = logging.getLogger("mkdocs.lessonkit")


class Settings(Config):  # type: ignore[no-untyped-call]
    notebooks_require = options.ListOfItems(options.Type(str), default=[])
    colab_url = options.Type(str, default="")


class LessonPlugin(BasePlugin[Settings]):  # type: ignore[no-untyped-call]
    rendering: Rendering
    addresses: Addresses
    runtime: served.Runtime | None = None

    def __init__(self) -> None:
        self.done: dict[str, Run | Failure] = {}  # by URI: pages that the gate has just run
        self._serving = False
        self._links = DeadLinks()
        self._conversions = Conversions(self._links)
        self._notebooks: dict[str, Built] = {}  # the labs, by their worked notebook's URI
        self._page_config: dict[str, Any] = {}
        self._surroundings = ""  # what a page's HTML depends on, besides its own text

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._serving = command == "serve"

    def on_shutdown(self) -> None:
        if hasattr(self, "rendering"):
            self.rendering.tools.close()
            del self.rendering

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> None:
        project = self.rendering.project
        for folder in (project.lessons, project.data, project.src):
            if folder.exists():
                server.watch(str(folder))
        warm_up(project)

    # Before mkdocs-jupyter, which looks among the files for notebooks.
    @event_priority(50)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        project = Project(Path(config.config_file_path).resolve().parent)
        self._links.listen()
        try:
            self._render(project, config)
            code = [each for built in self.rendering.pages.values() for each in built.rendered.code]
            own = own_code.published(project, code)
            library = wheel.build(project, own, self.config.notebooks_require)
            web = assets.build(project)
            python = self.runtime = served.build(project, own)
        except CourseError as error:
            raise PluginError(str(error)) from None

        def add(uri: str, **source: Any) -> None:
            if replaced := files.get_file_from_path(uri):
                files.remove(replaced)
            files.append(File.generated(config, uri, **source))

        for uri, path in (web.files | python.files | {self.addresses.wheel: library}).items():
            add(uri, abs_src_path=str(path))
        exercises, self._notebooks = {}, {}
        for uri, built in self.rendering.pages.items():
            rendered = built.rendered
            if built.page.is_lesson:
                add(uri, content="")
            for name, content in rendered.files.items():
                add(name, content=content)
            exercises[self.addresses.of_page(uri)] = rendered.exercises
            if rendered.notebook:
                self._notebooks[downloads.notebook_uri(uri)] = built
                files.append(_notebook(project, downloads.notebook_uri(uri), built, config))
        lessons = [uri for uri, built in self.rendering.pages.items() if built.page.is_lesson]
        listed = json.dumps(config.nav, ensure_ascii=False)
        if config.nav and (unlisted := [uri for uri in lessons if uri not in listed]):
            config.nav.append({"Autres leçons": unlisted})
        search.load_on_demand(files)
        script = options.ExtraScriptValue(web.script)
        script.type = "module"
        config.extra_javascript.append(script)
        config.extra_css.append(web.styles)
        self._page_config = {"exercises": exercises, "python": python.manifest}
        linkable = [
            uri
            for uri in files.src_uris
            if not uri.startswith(("assets/python", "assets/explorables"))
        ]
        self._surroundings = digest(Path(config.config_file_path).read_bytes(), *sorted(linkable))
        return files

    def _render(self, project: Project, config: MkDocsConfig) -> None:
        self.addresses = Addresses(
            config.site_url or LOCAL_SITE,
            self.config.colab_url,
            f"{downloads.FOLDER}/{wheel.file_name(project)}",
            settings.read(project).data_package,
            config.use_directory_urls,
        )
        paths = {blank_page(project, path).uri: path for path in sources(project)}
        excluded = frozenset(
            uri for uri in paths if exclusions.is_excluded(uri, config, serving=self._serving)
        )
        config.nav = exclusions.pruned(config.nav, excluded)
        done = [run for uri, run in self.done.items() if uri not in excluded]
        due = [path for uri, path in paths.items() if uri not in excluded and uri not in self.done]
        self.rendering = getattr(self, "rendering", None) or Rendering(project)
        self.rendering.refresh(chain(done, run_pages(project, due)), self.addresses, excluded)

    # After mkdocs-jupyter, which puts its own conversion in place.
    @event_priority(-50)
    def on_pre_page(self, page: Page, /, **_: Any) -> Page:
        if self._serving:
            self._conversions.reuse(page, self._surroundings)
        return page

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        built = self.rendering.pages.get(page.file.src_uri)
        if built is None:
            return markdown
        page.meta = {**built.page.meta, **page.meta}
        return built.rendered.markdown

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        lab = self._notebooks.get(page.file.src_uri)
        if lab is None:
            return html
        title = re.match(r"# (.*)", lab.rendered.markdown)
        page.title = f"{title[1] if title else lab.page.name} (corrigé)"
        page.meta["search"], page.toc = {"exclude": True}, TableOfContents([])
        return jupyter.tidy(html)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> Environment:
        pages = [file.page for file in files.documentation_pages() if file.page]
        for page in pages:
            page.validate_anchor_links(files=files, log_level=logging.WARNING)
        problems = [problem for page in pages for problem in self._finish(page)]
        for problem in problems:
            log.error(problem)
        if problems and not self._serving:
            raise Abort("The site was not built: mend what is listed above.")
        return env

    def _finish(self, page: Page) -> list[str]:
        """Typeset the page's headings, and put what is wrong with it at its top."""
        built, maths = self.rendering.pages.get(page.file.src_uri), self.rendering.maths
        if built is None:
            return []
        html = page.content or ""
        faults = maths.learn(formulas_in(html)) | leftovers(html) | self._links.on(built.page.uri)
        problems = built.problems + [built.page.about(*fault) for fault in faults.items()]
        if problems:
            listed = escape("\n".join(problems))
            page.content = (
                '<div class="lk-problem lk-error" role="alert"><b>Cette page contient une erreur.'
                f'</b><pre lang="en">{listed}</pre></div>{page.content}'
            )
        page.title = maths.as_text(page.title or "")
        headings: list[AnchorLink] = list(page.toc)
        for heading in headings:
            heading.title = maths.typeset_heading(heading.title)
            headings += heading.children
        return problems

    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        uri = page.file.src_uri
        output = self.rendering.maths.typeset(output)
        if built := self.rendering.pages.get(uri) or self._notebooks.get(uri):
            output = with_outputs(output, built.rendered, self.addresses.base_of(uri))
        return self._configured(output, page.url, self.addresses.base_of(uri))

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        if template_name != "404.html":
            return output
        return self._configured(output, template_name, config.site_url or "/")

    def _configured(self, html: str, address: str, base: str) -> str:
        told = json.dumps({"base": base, "page": address, **self._page_config})
        safe = told.replace("<", "\\u003c")
        script = f'<script type="application/json" id="lk-config">{safe}</script>'
        return html.replace("</head>", f"{script}</head>", 1)

    # After the search plugin has written its index.
    @event_priority(-50)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        search.rewrite_index(Path(config.site_dir), self.rendering.maths.as_text)


def _notebook(project: Project, uri: str, lab: Built, config: MkDocsConfig) -> File:
    """mkdocs-jupyter reads only real files."""
    content = lab.rendered.notebook
    folder = project.cache / "notebooks" / digest(uri, content)
    cached_folder(folder, lambda draft: write_whole(draft / uri, content))
    return File(uri, str(folder), config.site_dir, config.use_directory_urls)
