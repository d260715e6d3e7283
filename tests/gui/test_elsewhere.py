"""The main paths in Firefox, and the notebook views in a real Jupyter."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

import needs
import rooflight
from harness import ROOFLIGHT, TIMEOUT

pytestmark = pytest.mark.slow


class Firefox:
    """Playwright drives only its own build of Firefox, so Selenium drives the system's."""

    def __init__(self, downloads):
        from selenium import webdriver

        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr")
        options.add_argument("--headless")
        options.set_preference("browser.download.folderList", 2)
        options.set_preference("browser.download.dir", str(downloads))
        options.set_preference("browser.download.alwaysOpenPanel", False)
        options.set_preference("browser.download.viewableInternally.enabledTypes", "")
        options.enable_bidi = True
        self.driver = webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))
        self.driver.set_window_size(1366, 860)
        self.downloads, self.errors = downloads, []
        self.driver.script.add_javascript_error_handler(lambda error: self.errors.append(error.text))

    def until(self, condition):
        from selenium.common import StaleElementReferenceException
        from selenium.webdriver.support.wait import WebDriverWait

        return WebDriverWait(self.driver, 60, 0.1, [StaleElementReferenceException]).until(lambda _: condition())

    def find(self, selector, text=""):
        """Waits for the first such element that shows the text, in a page that is at rest."""

        def found():
            shown = self.driver.find_elements("css selector", selector)
            is_busy = self.driver.find_elements("css selector", "[aria-busy]")
            return not is_busy and next((each for each in shown if text in each.text and each.is_displayed()), None)

        return self.until(found)

    def actions(self):
        from selenium.webdriver import ActionChains

        return ActionChains(self.driver)

    def saved(self, name):
        file = self.downloads / name
        return self.until(lambda: not list(self.downloads.glob("*.part")) and file.exists() and file.read_bytes())


@pytest.fixture
def firefox(serve, tmp_path):
    """It asks for `serve` so that it closes first."""
    needs.FIREFOX.require()
    opened = Firefox(tmp_path)
    yield opened
    opened.driver.quit()
    assert not opened.errors


def test_firefox_goes_from_advice_to_source_and_through_every_view(firefox, serve, solver):
    firefox.driver.get(serve(ROOFLIGHT, "gui", solver.directory))
    firefox.find(".advice button").click()
    firefox.find("[role=tab]", "Source & assembly").click()
    firefox.find(".source .line", "the hottest line").click()
    firefox.find(".assembly .chosen .flop")
    other = solver.row(function="column_sum", kind="loop")
    firefox.find(".grid .line", "column_sum")
    firefox.find("[type=search]").send_keys(str(other["id"]))
    firefox.find(f".grid .line[data-id='{other['id']}']").click()
    firefox.find(".cross", f"{other['self_ai']:.3}")
    firefox.find("[role=switch]").click()
    firefox.find(".label", "under correct")
    firefox.find("[aria-label='Zoom in']").click()
    firefox.until(lambda: "zoom=" in firefox.driver.current_url)
    firefox.driver.refresh()
    firefox.find("[aria-label='Selected row'] h2", "column_sum")
    for tab in ("Limit", "Code analytics", "Access patterns", "Dependencies", "Advice", "Edits tried"):
        firefox.find("[role=tab]", tab).click()
        firefox.find(".details > :not(.problem)")
    for view, text in {
        "Ranks & threads": "Thread 1",
        "Trials": "Nothing was tried",
        "Compare": "no earlier run",
        "Commands": "rooflight collect map",
        "Project": "Search paths",
    }.items():
        firefox.find("[role=tab]", view).click()
        firefox.find("main", text)


def test_firefox_opens_a_file_and_exports_its_chart(firefox, solver):
    firefox.driver.get(f"{(solver.directory / 'run-001/roofline.html').as_uri()}#view=survey&theme=dark")
    assert firefox.find("header").value_of_css_property("background-color") == "rgb(22, 27, 34)"
    for format in ("PNG", "SVG"):
        firefox.find(".dot")
        firefox.find("button", "Export").click()
        firefox.find("button", f"Save as {format}").click()
    assert firefox.saved("roofline.png").startswith(b"\x89PNG")
    assert b"loop in axpy at solver.c:10" in firefox.saved("roofline.svg")


def test_firefox_chooses_a_phase_and_drags_over_a_range(firefox, serve, phased):
    firefox.driver.get(f"{serve(ROOFLIGHT, 'gui', phased.directory)}#view=survey&tab=analytics")
    firefox.actions().click(firefox.find(".phase[data-phase^='set-up']")).perform()
    firefox.find("[role=row][aria-selected=true]", "assemble")
    lane = firefox.find(".lane > rect")
    width = lane.size["width"]
    drag = firefox.actions().move_to_element_with_offset(lane, int(0.48 * width), 0).click_and_hold()
    drag.move_by_offset(-10, 0).move_by_offset(int(-0.6 * width), 0).release().perform()
    ends = firefox.until(lambda: re.search(r"from=([\d.]+)&to=([\d.]+)", firefox.driver.current_url)).groups()
    firefox.find(".grid .line", "relax").click()
    with rooflight.open(phased.directory, start=ends[0], end=ends[1]) as narrowed:
        flop = next(row.self_flop for row in narrowed.survey() if row.function == "relax")
    firefox.find("[aria-label='FLOP working']", f"{flop:,}")


@pytest.fixture
def jupyter(tmp_path):
    """The address of a JupyterLab on loopback that serves `tmp_path`, and its token."""
    needs.JUPYTER.require()
    own = {f"JUPYTER_{kind}_DIR": str(tmp_path / ".jupyter" / kind) for kind in ("CONFIG", "DATA", "RUNTIME")}
    options = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"),
        *("--LabApp.news_url=", "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"),
        "--LabApp.extension_manager=readonly",
    ]
    with subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *options],
        cwd=tmp_path,
        env=os.environ | own | {"IPYTHONDIR": str(tmp_path / ".ipython")},
        stderr=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            pattern = r"(http://127\.0\.0\.1:\d+/lab)\?token=(\w+)"
            yield next(found.groups() for line in server.stderr if (found := re.search(pattern, line)))
        finally:
            server.terminate()
            server.communicate(timeout=TIMEOUT)


def test_a_notebook_in_jupyter_shows_the_chart_and_the_page(browser, jupyter, phased, tmp_path):
    sources = (
        f"import rooflight\nresult = rooflight.open({str(phased.directory)!r})\nresult",
        "from rooflight.gui.notebook import Page\nPage(result, with_sources=True)",
    )
    blank = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    cells = [blank | {"source": source} for source in sources]
    (tmp_path / "own.ipynb").write_text(
        json.dumps({"nbformat": 4, "nbformat_minor": 4, "metadata": kernel, "cells": cells})
    )
    with browser.new_page(viewport={"width": 1366, "height": 1800}) as page:
        page.set_default_timeout(TIMEOUT * 1000)
        page.goto(f"{jupyter[0]}/tree/own.ipynb?token={jupyter[1]}")
        page.get_by_text("| Idle").wait_for()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.get_by_text("Run All Cells", exact=True).click()
        page.locator(".jp-OutputArea-output img[src^='data:image/svg']").wait_for()
        frame = page.frame_locator("iframe[title=Rooflight]")
        expect(frame.get_by_role("region", name="Source", exact=True)).to_contain_text("0.5 * x[i - 1]")
        expect(frame.locator(".dot").first).to_be_visible()
        frame.get_by_label("Phase", exact=True).select_option("set-up")
        expect(frame.get_by_role("row", selected=True)).to_contain_text("assemble")
