"""Time the page in headless Chromium, as a file and served: until it is usable, and each thing that a user does."""

import argparse
import random
import shutil
import statistics
import subprocess
import sys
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
_TIME_KEY = _TIME_CLICK.replace("click()", 'dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }))')
_LOOPS_IN_A_FUNCTION = 20


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.page", description=__doc__)
    parser.add_argument("projects", nargs="*", type=Path, metavar="PROJECT", help=f"default: two of {_LOOPS:,} loops")
    projects = parser.parse_args().projects
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        projects = projects or [_made_up(Path(folder, "made up")), _collected(Path(folder, "collected"))]
        rows = [row for project in projects for row in _rows(browser, project, Path(folder, "page.html"))]
    header = ["Result", "Usable after", *map(str.title, _CLICKED), "Range"]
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


def _collected(project: Path) -> Path:
    """A run of a few seconds, which has a timeline. Every loop does FLOP in every interval, and 40 are hot."""
    body = "for (int i = 0; i < n; i++) x[i] = x[i] * 0.5 + 1;\n" * _LOOPS_IN_A_FUNCTION
    names = [f"step_{number}" for number in range(_LOOPS // _LOOPS_IN_A_FUNCTION)]
    functions = "".join(f"__attribute__((noipa)) void {name}(double *x, int n) {{\n{body}}}\n" for name in names)
    calls = "".join(f"{name}(x, {100_000 if order < 2 else 300});\n" for order, name in enumerate(names))
    source, program = project.with_suffix(".c"), project.with_suffix(".out")
    source.write_text(
        f"double x[100000];\n{functions}int main(void) {{ for (int r = 0; r < 800; r++) {{\n{calls}}} }}\n"
    )
    subprocess.run(["gcc", "-O1", "-g", source, "-o", program], check=True)
    collect = [sys.executable, "-m", "rooflight", "collect", "roofline", "--project-dir", project, "--", program]
    subprocess.run(collect, check=True, capture_output=True)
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
        yield _spread(times)
    start = page.get_by_role("slider", name="Start of the range")
    yield _spread([start.evaluate(_TIME_KEY) for _ in range(9)]) if start.count() else "-"


def _spread(times: list[float]) -> str:
    return f"{statistics.median(times):.0f} ({max(times):.0f})"


if __name__ == "__main__":
    main()
