"""The strip, and the ranges that are chosen in it."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

import rooflight
from harness import ROOFLIGHT
from made_results import add_run, loop
from rooflight.analysis.timeline.rows import Interval, WorkerTime
from rooflight.analysis.wording import seconds
from rooflight.gui import timeline


@pytest.fixture
def result(phased):
    with rooflight.open(phased.directory) as opened:
        yield opened


def loop_in(result, function):
    return next(row for row in result.survey() if (row.kind, row.function) == ("loop", function))


def expect_range(page, narrowed):
    """The strip names the range, and the selected loop has its exact FLOP in it."""
    ends = f"{seconds(narrowed.range.start)} to {seconds(narrowed.range.end)}"
    expect(page.get_by_role("status")).to_have_text(f"{ends}, snapped to checkpoints")
    flop = page.get_by_role("region", name="FLOP working").get_by_role("definition").first
    expect(flop).to_have_text(f"{loop_in(narrowed, 'relax').self_flop:,}")


def test_a_phase_recomputes_the_table_chart_and_advice(page, show, phased, result):
    show("view=survey&tab=analytics", phased.directory)
    relax = loop_in(result, "relax").id
    dot = page.get_by_role("application").locator(f".dot[data-id='{relax}']")
    expect(dot).to_be_visible()
    page.get_by_label("Phase", exact=True).select_option("set-up")
    expect(page.get_by_role("row", selected=True)).to_contain_text("assemble")
    expect(dot).to_have_count(0)
    page.get_by_role("tab", name="Summary").click()
    expect(page.get_by_role("region", name="How complete the data is")).to_contain_text("set-up from 0.000 s")
    expect(page.get_by_role("region", name="Top advice")).not_to_contain_text("relax")
    for lane in ("Loops", "GFLOPS", "GB/s", "Thread 1"):
        expect(page.locator(f".lane[data-lane='{lane}'] path[d^=M]").first).to_be_attached()

    page.locator(".phase[data-phase='main loop']").click()
    page.get_by_role("region", name="Timeline").get_by_role("button", name="relax").click()
    expect_range(page, result.during("main loop"))
    assert result.during("main loop").summary.flop >= loop_in(result, "relax").self_flop
    with page.expect_download() as saved:
        page.get_by_role("button", name="Trace").click()
    assert "main loop" in [event["name"] for event in json.loads(saved.value.path().read_text())["traceEvents"]]


def test_a_drag_snaps_and_the_keys_move_it_and_the_address_keeps_it(page, show, phased, result):
    show("view=survey&tab=analytics", phased.directory)
    edges = [0.0, *(each.end for each in result.timeline.intervals)]
    box = page.locator(".brush").bounding_box()

    def point(edge, towards):
        page.mouse.move(box["x"] + box["width"] * (0.7 * edges[edge] + 0.3 * edges[towards]) / edges[-1], box["y"] + 9)

    point(-2, -3)
    page.mouse.down()
    point(-5, -4)
    page.mouse.up()
    expect_range(page, result.between(edges[-5], edges[-2]))
    for _ in range(2):
        page.get_by_role("slider", name="Start of the range").press("ArrowRight")
    expect_range(page, result.between(edges[-3], edges[-2]))
    expect(page.get_by_role("slider", name="Start of the range")).to_be_focused()
    page.reload()
    expect_range(page, result.between(edges[-3], edges[-2]))
    page.get_by_role("tab", name="Compare").click()
    expect(page.get_by_text("The same seconds of another run are other work")).to_be_visible()
    page.get_by_role("slider", name="End of the range").press("Escape")
    expect(page.get_by_label("Phase", exact=True).locator(":checked")).to_have_text("Whole run")
    expect(page).not_to_have_url(re.compile("from="))


@pytest.mark.slow
def test_a_range_outside_the_run_says_so_and_leads_back(browser, serve, phased):
    with browser.new_page() as page:  # The usual one allows no refused request.
        page.goto(f"{serve(ROOFLIGHT, 'gui', phased.directory)}#from=9999")
        expect(page.get_by_role("alert")).to_contain_text("but the run took")
        page.get_by_role("button", name="Start again").click()
        expect(page.get_by_role("region", name="Where the time goes")).to_contain_text("relax")


@pytest.mark.slow
def test_a_phase_is_compared_with_the_same_phase_of_an_earlier_run(page, show, phased, tmp_path):
    copy = shutil.copytree(phased.directory, tmp_path / "copy")
    shutil.copytree(copy / "run-001", copy / "run-002")
    show("view=compare&result=run-002&from=set-up&to=set-up", copy)
    changes = page.get_by_role("region", name="Changes, the greatest first")
    expect(changes.get_by_role("row").filter(has_text="assemble").first).to_contain_text("within noise")
    expect(page.get_by_role("region", name="Whole program")).to_contain_text("set-up from 0.000 s")
    expect(page.get_by_text("FLOP", exact=True).locator("+ dd")).to_have_text("0 \u2192 0")


@pytest.mark.slow
def test_a_file_has_the_phases_and_says_what_it_lacks(page, phased, result, tmp_path):
    phased.run("report", "survey", "--output", tmp_path / "whole.html")
    page.goto(f"{(tmp_path / 'whole.html').as_uri()}#tab=analytics")
    expect(page.get_by_role("status")).to_contain_text("To drag over a range, use rooflight gui")
    expect(page.get_by_role("slider")).to_have_count(0)
    page.get_by_label("Phase", exact=True).select_option("main loop")
    expect_range(page, result.during("main loop"))
    page.get_by_role("button", name="Trace").click()
    expect(page.get_by_role("group", name="Trace")).to_contain_text("--format perfetto")

    start = result.timeline.intervals[-3].start
    phased.run("report", "survey", "--from", start, "--output", tmp_path / "part.html")
    page.goto(f"{(tmp_path / 'part.html').as_uri()}#tab=analytics")
    expect_range(page, result.between(start))
    expect(page.get_by_label("Phase", exact=True)).to_be_disabled()


def test_a_result_with_one_interval_has_no_strip(page, project, visit):
    add_run(project.directory, "roofline", [loop(1)])
    visit()
    expect(page.locator(".dot")).to_have_count(1)
    expect(page.get_by_role("region", name="Timeline")).to_have_count(0)


def test_many_ranks_share_lanes_that_have_their_mean():
    ranks = [WorkerTime(rank, None, None, rank, 1.0, None, 0.0) for rank in range(20)]
    lanes = timeline._lanes([Interval(0.0, 1.0, 0.0, None, None, None, None, [], ranks)])
    assert [(lane["first"]["rank"], lane["count"], *lane["work_time"]) for lane in lanes[::6]] == [
        (0, 3, 1),
        (18, 2, 18.5),
    ]
