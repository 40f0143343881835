"""The scripts, styles and fonts of the pages. Each name holds a hash of its content."""

from dataclasses import dataclass
from pathlib import Path

from lessonkit import node
from lessonkit.cache import files_in
from lessonkit.project import Project

FOLDER = "assets/lessonkit"
# Material's search worker loads its language from here.
_SEARCH_LANGUAGE = "assets/javascripts/lunr/min/lunr.fr.min.js"


@dataclass(frozen=True)
class Assets:
    files: dict[str, Path]  # by path in the site
    script: str
    styles: str


def build(project: Project) -> Assets:
    web = project.src / "web"
    page = node.bundle(
        project,
        "page",
        sources=[web],
        entryPoints={"page": "src/web/main.ts", "styles": "src/web/styles/main.css"},
        entryNames="[name]-[hash]",
        splitting=True,
        minify=True,
        target=["es2022", "chrome105", "firefox115", "safari16"],
        loader={".woff2": "file"},
        # KaTeX's fallbacks, for browsers older than WebAssembly.
        external=["*.woff", "*.ttf"],
    )
    search = node.bundle(
        project,
        "search",
        sources=[web / "search.ts"],
        entryPoints=["src/web/search.ts"],
        format="iife",
    )
    files = {f"{FOLDER}/{path.name}": path for path in files_in(page)}
    [script], [styles] = page.glob("page-*.js"), page.glob("styles-*.css")
    files[_SEARCH_LANGUAGE] = search / "search.js"
    return Assets(files, f"{FOLDER}/{script.name}", f"{FOLDER}/{styles.name}")
