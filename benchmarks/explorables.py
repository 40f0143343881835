"""How soon each explorable of the built site is repainted, and what its data weighs."""

import gzip
import statistics

from playwright.sync_api import sync_playwright

from support.published import ADDRESSES
from support.reading import Site, chromium_path
from support.scratch import ROOT

# Browsers deliver a drag at the start of a frame; a message posted then is read after its paint.
MOVES = """async (figure) => {
    const range = figure.querySelector("[type=range]");
    const others = [...figure.querySelectorAll("[type=radio], button")].reverse();
    const times = [];
    let way = 1;
    for (let move = 0; move < 40; move++) {
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        if (range) {
            if (range.value === range.max) way = -1;
            if (range.value === range.min) way = 1;
            range.stepUp(way);
            range.dispatchEvent(new Event("input", { bubbles: true }));
        } else others[move % others.length].click();
        const channel = new MessageChannel();
        channel.port2.postMessage(0);
        await new Promise((painted) => (channel.port1.onmessage = painted));
        times.push(performance.now() - start);
    }
    return times;
}"""


def main() -> None:
    rows = []
    with Site(ROOT / "site") as site, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_path()).new_page()
        processor = page.context.new_cdp_session(page)
        for address in ADDRESSES:
            page.goto(site.url + address)
            for rank, figure in enumerate(page.locator(".lk-explorable:visible").all(), 1):
                figure.scroll_into_view_if_needed()
                figure.and_(page.locator("[data-ready]")).wait_for()
                medians = []
                for rate in (4, 1):
                    processor.send("Emulation.setCPUThrottlingRate", {"rate": rate})
                    medians.append(statistics.median(figure.evaluate(MOVES)))
                data = (site.folder / figure.get_attribute("data-source")).read_bytes()
                rows.append(
                    (*medians, len(gzip.compress(data, 6)) / 1000, f"{address or 'home'} {rank}")
                )
    print("| Explorable | Median move | CPU slowed 4 times | Data, gzipped |\n|---|--:|--:|--:|")
    for slowed, normal, weight, name in sorted(rows, reverse=True):
        print(f"| {name} | {normal:.1f} ms | {slowed:.1f} ms | {weight:.0f} kB |")


if __name__ == "__main__":
    main()
