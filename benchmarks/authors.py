"""Building and serving the course, beside stock mkdocs-jupyter on the same lessons."""

import argparse
import gzip
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit

import psutil
from playwright.sync_api import sync_playwright

from support.published import LESSONS
from support.reading import Site, chromium_path
from support.scratch import ROOT, Scratch, serving, wait_for

MKDOCS = Path(sys.executable).with_name("mkdocs")
EDITED = ["frontiere", "seuil", "scikit-learn", "smote", "tp-credit"]
STOCK_SETTINGS = """
site_name: Stock
theme: { name: material, language: fr, font: false }
validation: { links: { not_found: ignore } }
plugins:
  - search
  - mkdocs-jupyter: { execute: true, kernel_name: python3 }
"""


def our_course(folder: Path, copies: int = 1) -> Scratch:
    folder.mkdir()
    course = Scratch(folder)
    shutil.copytree(ROOT / "docs", folder / "docs", dirs_exist_ok=True)
    for name in LESSONS:
        source = (ROOT / "lessons" / f"{name}.py").read_text(encoding="utf-8")
        for copy in range(copies):
            course.write(f"lessons/{name}{f'-{copy}' * bool(copy)}.py", source)
    return course


def stock_course(folder: Path) -> Scratch:
    folder.mkdir()
    course = Scratch(folder)
    course.write("mkdocs.yml", STOCK_SETTINGS)
    for name in LESSONS:
        course.write(f"docs/lecons/{name}.py", (ROOT / "lessons" / f"{name}.py").read_bytes())
    return course


def build(course: Scratch) -> tuple[float, int]:
    """Seconds, and the peak memory of all its processes (shared pages counted once)."""
    start, peak = time.perf_counter(), 0
    process = course.start("mkdocs", "build", "--quiet")
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(True)]
            peak = max(peak, sum(member.memory_full_info().pss for member in family))
        with suppress(subprocess.TimeoutExpired):
            process.wait(1)
    assert process.returncode == 0, process.communicate()[0]
    return time.perf_counter() - start, peak


def saves(course: Scratch, folder: str) -> dict[str, float]:
    """Median seconds from saving a lesson to its new page, by kind of change."""
    changes = {
        "prose": "# %% [markdown]\n# Ajout{0}{0}",
        "code": '# %%\nprint("Ajout" + "{0}" * 2)',
    }
    seconds: dict[str, list[float]] = {kind: [] for kind in changes}
    with serving(MKDOCS, course.root) as address:
        time.sleep(10)  # an author does not save the moment that the server starts
        for name in EDITED:
            for kind, cell in changes.items():
                path, start = f"{folder}/{name}.py", time.perf_counter()
                course.write(path, f"{course.read(path)}\n{cell.format(kind)}\n")
                wait_for(f"{address}lecons/{name}/", f"Ajout{kind}{kind}", patience=300)
                seconds[kind].append(time.perf_counter() - start)
                time.sleep(1)
    return {kind: statistics.median(times) for kind, times in seconds.items()}


def bytes_to_read(course: Scratch) -> list[int]:
    """For each lesson read to its end with an empty cache, all that is fetched, gzipped."""
    folder, weights = course.root / "site", []
    with Site(folder) as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        for name in LESSONS:
            page = browser.new_page()
            # Stock's MathJax comes from a CDN. It is left out, in stock's favour.
            page.route(lambda url: not url.startswith(site.url), lambda route: route.abort())
            site.requests.clear()
            page.goto(site.lesson(name))
            for figure in page.locator(".lk-explorable").all():
                figure.scroll_into_view_if_needed()
                page.wait_for_timeout(100)
            page.wait_for_load_state("networkidle")
            paths = {folder / unquote(urlsplit(request).path) for request in site.requests}
            files = [path / "index.html" if path.is_dir() else path for path in paths]
            weights.append(sum(len(gzip.compress(f.read_bytes(), 6)) for f in files if f.exists()))
            page.close()
    return weights


def row(what: str, ours: float, other: float, unit: str) -> None:
    print(f"| {what} | {ours:.1f} {unit} | {other:.1f} {unit} | {other / ours:.1f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["bytes", "serve", "scale"])
    parts = parser.parse_args().parts
    os.environ["PATH"] = f"{MKDOCS.parent}{os.pathsep}{os.environ['PATH']}"
    print("| What | Ours | Stock mkdocs-jupyter | Ratio |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        ours, stock = our_course(Path(scratch, "ours")), stock_course(Path(scratch, "stock"))
        seconds, memory = build(ours)
        row(f"Cold build, {len(LESSONS)} lessons", seconds, build(stock)[0], "s")
        if "bytes" in parts:
            pairs = sorted(
                zip(bytes_to_read(ours), bytes_to_read(stock), strict=True),
                key=lambda p: p[1] / p[0],
            )
            for label, (a, b) in [("median", pairs[len(pairs) // 2]), ("worst", pairs[0])]:
                row(f"Bytes to read a lesson, {label} ratio", a / 1000, b / 1000, "kB")
        if "serve" in parts:
            fast, slow = saves(ours, "lessons"), saves(stock, "docs/lecons")
            row("Save to page, prose", fast["prose"], slow["prose"], "s")
            row("Save to page, code", fast["code"], slow["code"], "s")
        if "scale" in parts:
            longer, larger = build(our_course(Path(scratch, "ten"), copies=10))
            print("\n| What | The course | Ten times its lessons | Ratio |\n|---|--:|--:|--:|")
            row("Cold build", seconds, longer, "s")
            row("Peak memory, all processes", memory / 1e6, larger / 1e6, "MB")


if __name__ == "__main__":
    main()
