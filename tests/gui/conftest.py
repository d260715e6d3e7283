"""A headless Chromium that allows no console error and no outside request, and servers for it to visit."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import rooflight
from harness import ROOFLIGHT, Project, compile_program
from rooflight.gui import standalone

WAIT_MS = 60_000


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "these tests need Chromium on PATH; tools/test installs it"
    expect.set_options(timeout=WAIT_MS)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])
        yield launched
        launched.close()


@pytest.fixture
def page(browser, serve):
    """It asks for `serve` so that it closes first: a server that ends under it would reset its requests."""
    context = browser.new_context(viewport={"width": 1366, "height": 768})
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    context.set_default_timeout(WAIT_MS)
    opened, complaints, requests = context.new_page(), [], []
    opened.on("console", lambda message: complaints.append(message.text))
    opened.on("pageerror", lambda error: complaints.append(str(error)))
    opened.on("request", lambda request: requests.append(request.url))
    yield opened
    context.close()
    assert not complaints
    assert not [url for url in requests if not url.startswith(("http://127.0.0.1:", "file:", "data:", "blob:"))]


@pytest.fixture
def serve(monkeypatch):
    """serve(*command, cwd=None) starts a server and gives its address."""
    monkeypatch.setenv("BROWSER", "true")
    started = []

    def start(*command, cwd=None):
        started.append(subprocess.Popen(list(map(str, command)), cwd=cwd, stdout=subprocess.PIPE, text=True))
        return next(found[0] for line in started[-1].stdout if (found := re.search(r"http://\S+", line)))

    yield start
    for server in started:
        server.terminate()
        server.communicate(timeout=30)
        assert server.returncode == 0


@pytest.fixture
def show(page, project, serve):
    """show(view) serves the project, opens that view of it, and gives the server's address."""

    def visit(view="", folder=project.directory):
        page.goto(f"{(address := serve(ROOFLIGHT, 'gui', folder))}#{view}")
        return address

    return visit


@pytest.fixture
def visit(page, project):
    """visit(view) writes the project as a file, and opens that."""

    def write_and_open(view="view=survey", **how):
        (project.folder / "page.html").write_text(standalone.write(rooflight.open(project.directory), **how))
        page.goto("about:blank")  # Otherwise only the fragment might change, and the old page would stay.
        page.goto(f"{(project.folder / 'page.html').as_uri()}#{view}")

    return write_and_open


@pytest.fixture(scope="session")
def phased(tmp_path_factory):
    """A real result with a set-up and a main loop."""
    folder = tmp_path_factory.mktemp("phased")
    project = Project(folder)
    project.collect("roofline", compile_program(folder, Path(__file__).with_name("phases.c"), "-O1 -g"))
    return project


@pytest.fixture(scope="session")
def solver(tmp_path_factory):
    """A real result with stacks, whose folder and argument need quoting. Copy it before collecting more."""
    folder = tmp_path_factory.mktemp("solver") / "it's my $work"
    folder.mkdir()
    compile_program(folder, Path(shutil.copy(Path(__file__).with_name("solver.c"), folder)), "-O1 -g")
    project = Project(folder)
    project.collect("roofline", "./solver", "a 'b' $(c) *", options=["--stacks", "--interval", "500us"])
    return project
