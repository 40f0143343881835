"""A page that `exclude_docs` or `draft_docs` leaves out must leave no trace in the others."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, InclusionLevel, set_exclusions

from lessonkit.source.page import Page
from lessonkit.source.prose import without_links


def is_excluded(uri: str, config: MkDocsConfig, *, serving: bool) -> bool:
    file = File(uri, None, "", config.use_directory_urls)
    set_exclusions([file], config)
    return file.inclusion == InclusionLevel.EXCLUDED or (
        file.inclusion == InclusionLevel.DRAFT and not serving
    )


def unlinked(page: Page, excluded: Collection[str]) -> Page:
    """The page, with plain text for its links to the excluded ones."""

    def unwanted(link: str) -> bool:
        return page.target(link) in excluded

    cells = [
        replace(cell, source=without_links(cell.source, unwanted)) if cell.kind == "prose" else cell
        for cell in page.cells
    ]
    return replace(page, cells=tuple(cells))


def pruned(nav: Any, excluded: Collection[str]) -> Any:
    """The navigation without these pages, nor the sections that they leave empty."""
    if isinstance(nav, list):
        return [kept for entry in nav if (kept := pruned(entry, excluded))]
    if isinstance(nav, dict):
        return {title: kept for title, entry in nav.items() if (kept := pruned(entry, excluded))}
    return None if nav in excluded else nav
