"""The slowest cells and code exercises of the built site, once their packages are loaded."""

import statistics
import time

from playwright.sync_api import sync_playwright

from benchmarks.readers import RUN
from support.computed import run_of
from support.published import LESSONS
from support.reading import Site, cells, chromium_path
from support.scratch import ROOT

SHOWN = 8


def main() -> None:
    timed, reruns, checks = [], [], []
    with Site(ROOT / "site") as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        page = browser.new_page()
        for lesson in LESSONS:
            page.goto(site.lesson(lesson))
            ready = cells(page)
            page.wait_for_timeout(500)  # for the sizes to be worked out
            if "autre site" in page.locator(".lk-page-tools").inner_text():
                print(f"Left out, for want of a wheel: {lesson}")
                continue
            written = [cell for cell in run_of(lesson).page.cells if cell.runnable]
            for cell, original in zip(ready, written, strict=True):
                if "answer" in original.tags:
                    cell.type(original.source)
            ready[-1].root.evaluate(RUN)  # loads and imports everything
            reruns.append((ready[-1].root.evaluate(RUN), lesson))
            for cell in ready:
                name = cell.root.get_attribute("data-name")
                timed.append((cell.root.evaluate(RUN), f"{lesson}, {name}"))
            for exercise in page.locator(".lk-exercise[data-kind=code]").all():
                start = time.perf_counter()
                exercise.get_by_role("button", name="Vérifier").dispatch_event("click")
                page.wait_for_function(
                    "e => e.querySelector('[data-verdict]')", arg=exercise.element_handle()
                )
                checks.append(time.perf_counter() - start)
    print("| Cell | Seconds |\n|---|--:|")
    for seconds, name in sorted(timed, reverse=True)[:SHOWN]:
        print(f"| {name} | {seconds:.2f} |")
    print(f"| Median of {len(timed)} cells | {statistics.median(s for s, _ in timed):.2f} |")
    for seconds, lesson in sorted(reruns, reverse=True)[:3]:
        print(f"| {lesson}, its last cell again, with those above | {seconds:.2f} |")
    print(f"| Slowest of {len(checks)} code exercises | {max(checks):.2f} |")


if __name__ == "__main__":
    main()
