"""Time the page in headless Chromium, as a file and served: until it is usable, and each sort, selection and zoom."""

import argparse
import random
import shutil
import statistics
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

import rooflight
from benchmarks import tables
from rooflight.gui import standalone
from rooflight.gui.server import Server
from rooflight.gui.session import Session
from tests import made_results

_LOOPS = 10_000
_CLICKED = {"sort": ".heading button", "select": ".grid .lines .line", "zoom": ".zoom button"}
_PAINTED = "new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))"
_AWAIT_USABLE = f"""new MutationObserver(async (_, observer) => {{
    if (!document.querySelector(".dot") || !document.querySelector(".grid .lines .line")) return;
    observer.disconnect();
    await {_PAINTED};
    window.usable = performance.now();
}}).observe(document, {{ childList: true, subtree: true }})"""
_TIME_CLICK = f"""async (target) => {{
    const start = performance.now();
    target.click();
    do await {_PAINTED}; while (document.querySelector("[aria-busy]"));
    return performance.now() - start;
}}"""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.page", description=__doc__)
    parser.add_argument("projects", nargs="*", type=Path, metavar="PROJECT", help=f"default: {_LOOPS:,} made-up loops")
    projects = parser.parse_args().projects
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        projects = projects or [_made_up(Path(folder, f"{_LOOPS:,} loops"))]
        rows = [row for project in projects for row in _rows(browser, project, Path(folder, "page.html"))]
    header = ["Result", "Usable after", *map(str.title, _CLICKED)]
    print(tables.table("The page (milliseconds: the median, and the most)", header, rows), end="")


def _made_up(project: Path) -> Path:
    """Each loop has a rate, and so a dot, as in no real result of that size."""
    chance = random.Random(0)
    loops = [
        made_results.loop(id, f"kernel_{id}", chance.uniform(0.1, 2), *chance.sample(range(10**8, 10**10), 2))
        for id in range(1, _LOOPS + 1)
    ]
    made_results.add_run(project, "roofline", loops)
    return project


def _rows(browser: Browser, project: Path, file: Path) -> Iterator[list[str]]:
    file.write_text(standalone.write(rooflight.open(project), with_sources=True))
    session = Session(project)
    session.prepare(None)
    with Server(session) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for how, address in (
            (f"as a file of {file.stat().st_size / 1e6:.2f} MB", file.as_uri()),
            ("served", server.url),
        ):
            with browser.new_page(viewport={"width": 1366, "height": 768}) as page:
                yield [f"{project.name}, {how}", *_times(page, f"{address}#view=survey")]
        server.shutdown()


def _times(page: Page, address: str) -> Iterator[str]:
    page.add_init_script(_AWAIT_USABLE)
    page.goto(address)
    yield f"{page.wait_for_function('() => window.usable').json_value():.0f}"
    for selector in _CLICKED.values():
        targets = page.locator(selector)
        times = [targets.nth((turn + 1) % min(targets.count(), 7)).evaluate(_TIME_CLICK) for turn in range(9)]
        yield f"{statistics.median(times):.0f} ({max(times):.0f})"


if __name__ == "__main__":
    main()
