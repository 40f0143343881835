"""Time and memory of « Vos données », from choosing a file to its report, in Chromium."""

import argparse
import statistics
import tempfile
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Event

import numpy as np
import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from logitlab.yourdata.page import calls
from support.reading import Site, chromium_path

PATIENCE = 600_000  # milliseconds


def write_table(folder: Path, rows: int, predictors: int) -> Path:
    """Normal predictors and about 5 % of positives, saved as French Excel would."""
    random = np.random.default_rng(0)
    X = random.normal(size=(rows, predictors))
    y = X.sum(axis=1) * 1.5 / predictors**0.5 + random.logistic(size=rows) > 3.8
    lines = [";".join([*(f"x{j + 1}" for j in range(predictors)), "défaut"])]
    for values, positive in zip((100 * X).round(2).tolist(), y.tolist(), strict=True):
        lines.append(";".join([*map(str, values), "oui" if positive else "non"]).replace(".", ","))
    path = folder / f"{rows}-{predictors}.csv"
    path.write_bytes("\r\n".join(lines).encode("cp1252"))
    return path


def analyse(page: Page, file: Path) -> tuple[float, float]:
    """Seconds to the form, and to the report."""
    start = time.perf_counter()
    page.set_input_files("[data-part=file]", file)
    wait_until_shown(page, "settings")
    read = time.perf_counter()
    page.dispatch_event("[data-part=launch] button", "click")
    wait_until_shown(page, "report")
    return read - start, time.perf_counter() - start


def wait_until_shown(page: Page, part: str) -> None:
    # Polled at each frame: Playwright's locators would look only twice a second.
    page.wait_for_function(f"!document.querySelector('[data-part={part}]').hidden")


def largest_renderer(done: Event) -> int:
    """The tab's resident memory at its highest, the worker's included."""
    children = psutil.Process().children(recursive=True)
    renderers, peak = [], 0
    for child in children:
        with suppress(psutil.Error):
            renderers += [child] * ("--type=renderer" in " ".join(child.cmdline()))
    while not done.wait(0.02):
        for renderer in renderers:
            with suppress(psutil.Error):
                peak = max(peak, renderer.memory_info().rss)
    return peak


def in_new_tab(browser: Browser, site: Site, starter: Path, file: Path) -> tuple[float, ...]:
    with browser.new_context() as context, ThreadPoolExecutor() as pool:
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        page.goto(f"{site.url}vos-donnees/")
        page.wait_for_selector("[data-part=pick]:enabled")
        analyse(page, starter)
        done = Event()
        peak = pool.submit(largest_renderer, done)
        try:
            seconds = analyse(page, file)
        finally:
            done.set()
        return *seconds, peak.result()


def python_peak(file: Path) -> int:
    """What the same calls allocate here. The tab's memory is mostly a fixed cost, which flatters."""
    tracemalloc.start()
    assert "sections" in calls.report({"path": str(file), "name": file.name}, {})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=Path("site"))
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--rows", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--predictors", type=int, nargs="+", default=[3, 30])
    options = parser.parse_args()
    if not (options.site / "vos-donnees").is_dir():
        parser.error(f"{options.site} is not the built course: run `mkdocs build`")

    print("| Predictors | Rows | File | To the form | To the report | Tab's peak | Python's peak |")
    print("|--:|--:|--:|--:|--:|--:|--:|")
    costs = {}
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(options.site.resolve()) as site,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium_path())
        starter = write_table(Path(folder), 300, 1)
        python_peak(starter)  # the first call imports modules
        for predictors in options.predictors:
            for rows in options.rows:
                file = write_table(Path(folder), rows, predictors)
                runs = [in_new_tab(browser, site, starter, file) for _ in range(options.repeats)]
                read, total, tab = map(statistics.median, zip(*runs, strict=True))
                costs[predictors, rows] = total, tab, (python := python_peak(file))
                print(
                    f"| {predictors} | {rows:,} | {file.stat().st_size / 1e6:.1f} MB | {read:.2f} s "
                    f"| {total:.2f} s | {tab / 1e6:.0f} MB | {python / 1e6:.0f} MB |",
                    flush=True,
                )
    print_growth(costs)


def print_growth(costs: dict[tuple[int, int], tuple[float, float, float]]) -> None:
    print("\n| Predictors | Rows | Time | Tab | Python's peak |\n|--:|---|--:|--:|--:|")
    for (predictors, rows), cost in costs.items():
        if larger := costs.get((predictors, 10 * rows)):
            growth = " | ".join(f"×{ratio:.1f}" for ratio in np.divide(larger, cost))
            print(f"| {predictors} | {rows:,} to {10 * rows:,} | {growth} |")


if __name__ == "__main__":
    main()
