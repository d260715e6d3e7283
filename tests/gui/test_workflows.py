"""What users do in the page, on real results."""

import os
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

import rooflight
import small_runs
from harness import CASES, LOCAL_MPI, ROOFLIGHT, TIMEOUT
from rooflight.store.project import Project

SOLVER = Path(__file__).with_name("solver.c")
# It leaves MPI's own libraries out, which take far longer to translate and finalize than all else here.
UNEQUAL_RANKS = """
#include <stdlib.h>
#include "work.h"
int main(void) { return work(20000000L * (atoi(getenv("OMPI_COMM_WORLD_RANK")) + 1), 0) < 0; }
"""


def loop_in(project, function):
    return project.row(function=function, kind="loop")["id"]


def show(page, view):
    page.get_by_role("tab", name=view).click()


def line_of(page, number):
    return page.get_by_role("treegrid").locator(f"[role=row][data-id='{number}']")


def expect_dots(page, dots):
    """The chart has just the dots that the API gives."""
    expect(page.locator(".survey .dot")).to_have_count(len(dots))
    for dot in dots:
        same = [each for each in dots if (each.id, each.scope) == (dot.id, dot.scope)]
        expect(page.locator(f".dot[data-id='{dot.id}'][data-scope={dot.scope}]")).to_have_count(len(same))


def test_find_the_best_candidate_and_read_its_source(page, serve, solver):
    hottest = solver.row(function="axpy", kind="loop")
    page.goto(serve(ROOFLIGHT, "gui", solver.directory))
    best = solver.rows("advice")[0]
    assert best["loop_id"] == hottest["id"]
    page.get_by_role("region", name="Top advice").get_by_role("button").first.click()
    expect(page.get_by_role("tabpanel")).to_contain_text(best["evidence"].replace("`", ""))
    show(page, "Source & assembly")
    expect(line_of(page, hottest["id"])).to_have_attribute("aria-selected", "true")
    expect(page.locator(".cross")).to_contain_text(f"{hottest['self_ai']:.3}")
    expect(page.locator(".headroom").first).to_be_attached()

    source, assembly = (page.get_by_role("region", name=name, exact=True) for name in ("Source", "Assembly"))
    expect(source.locator(".chosen")).to_contain_text("for (int i = 0; i < N; i++)")
    expect(source.locator(".chosen .keyword")).to_have_text("for")
    source.get_by_text("the hottest line").click()
    expect(assembly.locator(".chosen .flop").first).to_be_visible()
    assembly.locator(".lines .line").last.click()  # the branch back
    expect(source.locator(".chosen")).to_contain_text("for (int i")

    show(page, "Code analytics")
    expect(page.get_by_role("region", name="FLOP working")).to_contain_text(f"{2 * 4096 * 13 * 15000:,}")
    expect(page.get_by_role("region", name="Trip counts")).to_contain_text("4,096 on average")

    other = loop_in(solver, "column_sum")
    page.get_by_role("application").locator(f".dot[data-id='{other}']").dispatch_event("click")
    expect(line_of(page, other)).to_have_attribute("aria-selected", "true")
    expect(page.get_by_role("region", name="Selected row").get_by_role("heading").first).to_contain_text("column_sum")


def test_collapse_callees_into_one_dot(page, solver):
    result = rooflight.open(solver.directory)
    page.goto(f"{(solver.directory / 'run-001/roofline.html').as_uri()}#view=survey&id={loop_in(solver, 'column_sum')}")
    expect(page.get_by_text("No source or assembly", exact=True)).to_be_visible()
    expect_dots(page, result.roofline().dots)
    page.get_by_role("switch", name="With stacks").click()
    expanded = result.roofline(with_stacks=True).dots
    expect_dots(page, expanded)

    page.get_by_role("button", name="Collapse main", exact=True).click()
    main = solver.row(function="main", kind="function")
    expect_dots(page, result.roofline(with_stacks=True, collapse=[main["id"]]).dots)
    expect(page.locator(".dot")).to_have_count(1)
    expect(page.locator(".cross")).to_contain_text(f"{main['total_ai']:.3}")
    page.locator(".fold").click()
    expect_dots(page, expanded)

    predict = loop_in(solver, "predict")
    line_of(page, predict).click()
    page.locator(".fold").click()
    page.reload()
    expect_dots(page, result.roofline(with_stacks=True, collapse=[predict]).dots)


def test_choose_a_rank(page, serve, project, build):
    app = build(UNEQUAL_RANKS, f"-O2 -g -I{CASES}")
    job = ["mpirun", "-n", "2", ROOFLIGHT, "collect", "roofline", "--interval", "200us", "--", app]
    subprocess.run(job, cwd=project.folder, env=os.environ | LOCAL_MPI, check=True, timeout=TIMEOUT)
    project.run("report", "roofline", "--output", "job.html")
    view = f"#view=survey&tab=analytics&id={loop_in(project, 'work')}"
    flop = page.get_by_role("region", name="FLOP working").get_by_role("definition").first
    for address in (serve(ROOFLIGHT, "gui", project.directory), (project.folder / "job.html").as_uri()):
        page.goto(address + view)
        expect(flop).to_have_text("60,000,000")
        page.get_by_role("combobox", name="Rank", exact=True).select_option("1")
        expect(flop).to_have_text("40,000,000")
        show(page, "Ranks & threads")
        page.get_by_role("button", name="Back to all ranks").click()
        page.get_by_role("button", name="Rank 0", exact=True).click()
        page.get_by_role("button", name="Show rank 0 alone").click()
        expect(page.get_by_role("button", name="Back to all ranks")).to_be_visible()
        show(page, "Survey & roofline")
        expect(flop).to_have_text("20,000,000")


def test_copy_a_map_command_for_two_loops_and_run_it(page, serve, solver, tmp_path):
    copy = shutil.copytree(solver.directory, tmp_path / "the results")
    unit, strided = loop_in(solver, "axpy"), loop_in(solver, "column_sum")
    page.goto(f"{serve(ROOFLIGHT, 'gui', copy)}#view=survey")
    for number in (unit, strided):
        page.get_by_role("checkbox", name=f"Tick loop {number}", exact=True).click()
    page.get_by_role("button", name="Command for 2 ticked loops").click()
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    command = page.evaluate("navigator.clipboard.readText()")
    assert f"rooflight collect map --select {unit},{strided} " in command
    ran = subprocess.run(["sh", "-c", command], capture_output=True, text=True, timeout=TIMEOUT)
    assert ran.stdout == "a 'b' $(c) * 0\n", ran.stderr

    page.reload()
    show(page, "Survey & roofline")
    show(page, "Access patterns")
    expect(page.get_by_role("tabpanel").get_by_role("row").filter(has_text="unit").first).to_be_visible()
    line_of(page, strided).click()
    expect(page.get_by_role("tabpanel").get_by_role("row").filter(has_text="constant")).to_contain_text("grid")

    show(page, "Dependencies")
    command = page.get_by_role("tabpanel").get_by_role("code").text_content()
    subprocess.run(["sh", "-c", f"{command} briefly"], check=True, capture_output=True, timeout=TIMEOUT)
    page.reload()
    expect(page.get_by_role("tabpanel").get_by_role("row").last).to_contain_text("reduction +")


def test_finalize_on_opening_and_again_with_a_search_path(page, serve, project, build):
    (project.folder / "old").mkdir()
    app = build(Path(shutil.copy(SOLVER, project.folder / "old")), "-O1 -g")
    project.collect("roofline", app, "short", "run", options=["--no-finalize"])
    moved = (project.folder / "old").rename(project.folder / "new place")
    assert not list(project.directory.glob("*/result.db"))
    page.goto(f"{serve(ROOFLIGHT, 'gui', cwd=project.folder)}#view=survey&filter=axpy&only=loops")
    page.get_by_role("treegrid").get_by_text("axpy").click()
    expect(page.get_by_role("tabpanel")).to_contain_text("old/solver.c was not found")
    expect(page.get_by_role("tabpanel")).to_contain_text("Add its folder to the search paths under Project")

    show(page, "Project")
    page.get_by_role("textbox", name="Sources").fill(f"{moved}-mistyped")
    page.get_by_role("button", name="Save and finalize").click()
    expect(page.get_by_role("alert")).to_contain_text("new place-mistyped is not a folder")
    page.get_by_role("textbox", name="Sources").fill(f" {moved} \r\n")
    page.get_by_role("button", name="Save and finalize").click()
    expect(page.get_by_text("Finalized with these paths. Nothing is missing.")).to_be_visible()
    expect(page.get_by_role("textbox", name="Sources")).to_have_value(str(moved))
    show(page, "Survey & roofline")
    expect(page.get_by_role("tabpanel")).to_contain_text("the hottest line")
    expect(page.get_by_role("tabpanel")).to_contain_text("solver.c (unproven)")


def test_open_a_snapshot_with_advixe_gui(page, serve, solver, tmp_path):
    solver.run("snapshot", tmp_path / "tuned", "--pack", "--sources")
    page.goto(serve(ROOFLIGHT.with_name("advixe-gui"), "tuned.rooflight", cwd=tmp_path))
    expect(page.get_by_role("region", name="How complete the data is")).to_contain_text("run-001 (roofline), complete")
    show(page, "Survey & roofline")
    expect(page.get_by_role("tabpanel")).to_contain_text("the hottest line")
    expect(page.get_by_role("tabpanel")).to_contain_text("This snapshot has no disassembly")
    page.get_by_role("checkbox").first.click()
    show(page, "Commands")
    expect(page.locator(".command code")).to_contain_text("--select solver.c:10 --project-dir ./rooflight-results")
    assert page.locator(".command code").inner_text().startswith("rooflight collect ")
    expect(page.get_by_text("Run it in the folder where the program ran.")).to_be_visible()
    show(page, "Project")
    expect(page.get_by_role("region", name="Search paths")).to_contain_text("read-only")


def test_only_the_served_page_repeats_a_command_with_secrets(page, serve, tmp_path):
    project = Project(tmp_path / "project")
    small_runs.survey(project, small_runs.program(tmp_path / "build"), "--token", "hunter2")
    small_runs.command(project, "report", "--output", tmp_path / "page.html")
    for address, ending in (
        (serve(ROOFLIGHT, "gui", project.folder), "app --token hunter2"),
        ((tmp_path / "page.html").as_uri(), " --"),
    ):
        page.goto(address)
        show(page, "Commands")
        expect(page.locator("h1")).to_have_text("app --token '***'")
        assert page.locator(".command code").inner_text().endswith(ending)


@pytest.mark.parametrize(("theme", "paper"), [("light", (255, 255, 255)), ("dark", (22, 27, 34))])
def test_export_the_chart(page, solver, theme, paper):
    page.goto(f"{(solver.directory / 'run-001/roofline.html').as_uri()}#view=survey&theme={theme}")
    saved = {}
    for format in ("SVG", "PNG"):
        expect(page.locator(".dot").first).to_be_visible()
        page.get_by_role("button", name="Export").click()
        with page.expect_download() as download:
            page.get_by_role("button", name=f"Save as {format}").click()
        saved[format] = Path(download.value.path())
    assert "loop in axpy at solver.c:10" in list(ElementTree.parse(saved["SVG"]).getroot().itertext())
    assert "var(" not in saved["SVG"].read_text()
    with Image.open(saved["PNG"]) as picture:
        assert picture.width == 2700
        assert picture.getpixel((0, 0))[:3] == paper
        assert picture.getcolors(100) is None
