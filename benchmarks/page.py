"""Times the page in headless Chromium, as a file and served: until it is usable, and each sort, selection and zoom.

usage: python benchmarks/page.py PROJECT
"""

import shutil
import statistics
import sys
import tempfile
import threading
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import rooflight
from rooflight.gui import standalone
from rooflight.gui.server import Server
from rooflight.gui.session import Session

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


def measure(page: Page, address: str) -> str:
    page.add_init_script(_AWAIT_USABLE)
    page.goto(address)
    figures = [f"usable in {page.wait_for_function('() => window.usable').json_value():.0f} ms"]
    for action, selector in _CLICKED.items():
        targets = page.locator(selector)
        times = [targets.nth((turn + 1) % min(targets.count(), 7)).evaluate(_TIME_CLICK) for turn in range(9)]
        figures.append(f"{action} {statistics.median(times):.0f} ms (at most {max(times):.0f})")
    return f"{page.locator('.status span').first.inner_text()}: {', '.join(figures)}"


def main(project: Path) -> None:
    session = Session(project)
    session.prepare(None)
    with tempfile.TemporaryDirectory() as folder, Server(session) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        file = Path(folder) / "page.html"
        file.write_text(standalone.write(rooflight.open(project), with_sources=True))
        print(f"The file, with sources, has {file.stat().st_size:,} bytes.")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        for name, address in (("File", file.as_uri()), ("Served", server.url)):
            with browser.new_page(viewport={"width": 1366, "height": 768}) as page:
                print(f"{name}, {measure(page, f'{address}#view=survey')}")
        server.shutdown()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
