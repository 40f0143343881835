"""How soon a reader gets a first result on the built site, beside stock Pyodide on the same work."""

import argparse
import statistics
import tempfile
import zipfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.throttled import ThrottledServer
from lessonkit.project import Project
from lessonkit.runtime import own_code, settings, wheels
from lessonkit.source.parse import parse
from support.reading import chromium_path
from support.scratch import ROOT

STOCK = Path(__file__).with_name("stock")
PROJECT = Project(ROOT)

# Timed in the page, from the click to the frame that shows the result.
RUN = """async (cell) => {
    const start = performance.now();
    const run = cell.querySelector(".lk-run");
    run.click();
    while (cell.dataset.origin !== "live" || run.ariaDisabled === "true") {
        if (performance.now() - start > 300_000) throw new Error(cell.innerText);
        await new Promise((resume) => setTimeout(resume, 10));
    }
    await new Promise(requestAnimationFrame);
    if (cell.querySelector(".lk-error") && !cell.dataset.raises) throw new Error(cell.innerText);
    return (performance.now() - start) / 1000;
}"""

NO_CELL_IN_SIGHT = {"width": 1280, "height": 300}
GLANCE = 2000  # milliseconds

Act = Callable[[Page], float]


class Visit(NamedTuple):
    seconds: float
    megabytes: float  # downloaded after the click
    memory: float  # megabytes


def stock_files(scratch: Path) -> dict[str, Path]:
    """Pyodide as npm ships it, its wheels as they come, and the course's library and data."""
    numpy = settings.lock(PROJECT)["packages"]["numpy"]
    entries = [e for e in (numpy, *wheels.wanted(PROJECT).values()) if wheels.stored(PROJECT, e)]
    if numpy not in entries:
        raise SystemExit("This benchmark needs Pyodide's wheels: run `make wheels` first.")
    with zipfile.ZipFile(scratch / "course.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in own_code.published(PROJECT).items():
            archive.writestr(name, content)
    paths = [STOCK / "index.html", scratch / "course.zip", *wheels.pinned(PROJECT)]
    paths += settings.pyodide_folder(PROJECT).iterdir()
    paths += [wheels.original(PROJECT, entry, None) for entry in entries]
    return {f"stock/{path.name}": path for path in paths}


def tab_memory() -> float:
    """The resident memory of the largest renderer, which holds the page and its worker."""
    sizes = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(child.cmdline()):
                sizes.append(child.memory_info().rss)
    return max(sizes) / 1e6


def visits(
    playwright: Playwright, server: ThrottledServer, path: str, acts: list[Act]
) -> list[Visit]:
    """A first visit, then later ones, each after the browser was closed."""
    found = []
    with tempfile.TemporaryDirectory() as profile:
        for act in acts:
            with playwright.chromium.launch_persistent_context(
                profile, executable_path=chromium_path(), viewport=NO_CELL_IN_SIGHT
            ) as browser:
                page = browser.pages[0]
                page.goto(server.url + path, wait_until="networkidle")
                server.sent.clear()
                seconds = act(page)
                page.wait_for_timeout(1000)  # for the caches to be written
                found.append(Visit(seconds, sum(n for _, n in server.sent) / 1e6, tab_memory()))
    return found


def run_cell(selector: str, page: Page) -> float:
    return page.locator(selector).first.evaluate(RUN)


def glance_then_run(selector: str, page: Page) -> float:
    page.locator(selector).first.scroll_into_view_if_needed()
    page.wait_for_timeout(GLANCE)
    return run_cell(selector, page)


def on_site(selector: str) -> list[Act]:
    return [partial(act, selector) for act in (run_cell, run_cell, glance_then_run)]


def run_stock(packages: list[str], code: str, page: Page) -> float:
    return page.evaluate("job => run(job)", {"packages": packages, "code": code})


def row(what: str, ours: float, stock: float, unit: str) -> None:
    ratio = f"{stock / ours:.1f}" if ours and stock else ""
    digits = 0 if ours >= 100 else 2
    cells = [what, f"{ours:.{digits}f} {unit}", f"{stock:.{digits}f} {unit}", ratio]
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=ROOT / "site")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    built = [path for path in options.site.rglob("*") if path.is_file()]
    files = {f"site/{path.relative_to(options.site).as_posix()}": path for path in built}
    with tempfile.TemporaryDirectory() as scratch:
        server = ThrottledServer(files | stock_files(Path(scratch)))

    imblearn = [w.name for w in wheels.pinned(PROJECT) if w.name.startswith(("imbal", "sklearn"))]
    needed = ["pandas", "scikit-learn"]
    usual = [*needed, "matplotlib", *(f"{server.url}stock/{name}" for name in imblearn)]
    lesson = parse(PROJECT, PROJECT.lessons / "scikit-learn.py")
    first_cell = next(cell.source for cell in lesson.cells if cell.runnable)

    with server, sync_playwright() as playwright:

        def measure(path: str, acts: list[Act]) -> list[Visit]:
            repeats = [visits(playwright, server, path, acts) for _ in range(options.repeats)]
            return [
                Visit(*map(statistics.median, zip(*same, strict=True)))
                for same in zip(*repeats, strict=True)
            ]

        print("| What | This site | Stock Pyodide | Ratio |\n|---|--:|--:|--:|")
        for name, title in (("seuil", "Threshold experiment"), ("smote", "SMOTE experiment")):
            code = (STOCK / f"{name}.py").read_text(encoding="utf-8")
            ours = measure(f"site/lecons/{name}/", on_site(".lk-cell[data-standalone]"))
            stock = measure("stock/", [partial(run_stock, usual, code)] * 2)
            row(f"{title}, cold", ours[0].seconds, stock[0].seconds, "s")
            row(f"{title}, downloaded", ours[0].megabytes, stock[0].megabytes, "MB")
            row(f"{title}, later visit", ours[1].seconds, stock[1].seconds, "s")
            row(f"{title}, later visit, after a glance", ours[2].seconds, stock[1].seconds, "s")
            row(f"{title}, downloaded again", ours[1].megabytes, stock[1].megabytes, "MB")
            row(f"{title}, memory of the tab", ours[0].memory, stock[0].memory, "MB")

        ours = measure("site/lecons/scikit-learn/", on_site(".lk-cell"))
        for title, packages in (
            ("scikit-learn cell", usual),
            ("The same, stock loading only pandas and scikit-learn", needed),
        ):
            stock = measure("stock/", [partial(run_stock, packages, first_cell)] * 2)
            row(f"{title}, cold", ours[0].seconds, stock[0].seconds, "s")
            row(f"{title}, downloaded", ours[0].megabytes, stock[0].megabytes, "MB")
            row(f"{title}, later visit", ours[1].seconds, stock[1].seconds, "s")
            row(f"{title}, later visit, after a glance", ours[2].seconds, stock[1].seconds, "s")
        server.shutdown()


if __name__ == "__main__":
    main()
