"""That the chart says what it seems to say: each label by its dot, each rule on a roof, each caller by its name."""

import math
import random
import re

import pytest
from playwright.sync_api import expect

from made_results import add_run, loop

SIMULATED = {
    "cache_simulation": {
        "caches": [{"level": level, "size": 2 ** (10 + 5 * level), "ways": 8} for level in (1, 2, 3)],
        "method": "full",
    }
}
# For each rule: how far its upper end is from the nearest drawn roof of the name that it gives.
GAPS_TO_ROOFS = """() => [...document.querySelectorAll(".headroom")].map((rule) => {
    const [x, , y] = rule.getAttribute("d").match(/[\\d.]+/g).map(Number);
    const roofs = document.querySelectorAll(`:is(.roof, .serial-roof)[data-roof="${rule.dataset.roof}"]`);
    return Math.min(...[...roofs].map((roof) => {
        const [x1, y1, x2, y2] = roof.getAttribute("d").match(/[\\d.]+/g).map(Number);
        return (x - x1) * (x - x2) > 0 ? Infinity : Math.abs(y1 + (y2 - y1) * (x - x1) / (x2 - x1) - y);
    }));
})"""


def crowd():
    """As in a hydrodynamics code: many loops of like time, heaped up below 0.4 FLOP per byte."""
    chance = random.Random(3)
    rows = [
        loop(1, "CalcHourglassControlForElems", 2.0, 10**10, 10**11),
        loop(2, "Beside", 0.3, 15 * 10**8, 15 * 10**9),
    ]
    for number in range(3, 30):
        time = 3 / (number + 10)
        flop = round(time * 1e9 * chance.uniform(2, 12))
        rows.append(
            loop(number, f"CalcSomethingForElems{number}", time, flop, round(flop / chance.uniform(0.07, 0.35)))
        )
    return rows


def circle(page, number):
    box = page.locator(f".dot[data-id='{number}'] circle").first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, box["width"] / 2


def test_in_a_crowd_each_label_leads_to_its_own_dot_and_the_hottest_can_be_clicked(page, project, visit):
    add_run(project.directory, "roofline", rows := crowd())
    visit("view=survey&id=9")
    page.mouse.click(*circle(page, 1)[:2])
    expect(page.get_by_role("row", selected=True)).to_have_attribute("data-id", "1")
    expect(page.locator(".label[data-id='1']")).to_contain_text("CalcHourglassControl")
    dots = {row["id"]: circle(page, row["id"]) for row in rows}
    origin = page.get_by_role("application").bounding_box()
    labels = page.locator(".label").all()
    assert len(labels) >= 5
    for label in labels:
        if label.locator(".leader").count():
            x, y = map(float, re.findall(r"[\d.]+", label.locator(".leader").get_attribute("d"))[:2])
            own = dots[int(label.get_attribute("data-id"))]
            assert math.dist((origin["x"] + x, origin["y"] + y), own[:2]) <= own[2] + 5
            continue
        box = label.locator("text").last.bounding_box()

        def gap(number, box=box):
            x, y, radius = dots[number]
            across, down = (
                max(box["x"] - x, x - box["x"] - box["width"]),
                max(box["y"] - y, y - box["y"] - box["height"]),
            )
            return math.hypot(max(across, 0), max(down, 0)) - radius

        assert min(dots, key=gap) == int(label.get_attribute("data-id"))
    across = [x for x, _, _ in dots.values()]
    assert max(across) - min(across) > 0.25 * origin["width"]
    expect(page.get_by_role("application").get_by_text("DP Vector Mixed").last).to_be_visible()


@pytest.mark.parametrize("number", [1, 2, 3])
def test_the_rule_ends_on_a_drawn_roof(page, project, visit, number):
    traffic = {"self_l2_bytes": 6 * 10**9, "self_l3_bytes": 5 * 10**9, "self_dram_bytes": 4 * 10**9}
    rows = [loop(1, time=[1.0] * 4), loop(2, "serial"), loop(3, "dense", flop=3 * 10**9, bytes=10**10)]
    add_run(project.directory, "roofline", [row | traffic for row in rows], options=SIMULATED)
    visit(f"view=survey&id={number}")
    for level in ("L1", "DRAM"):
        for threads in ("4 threads", "2 threads", "1 thread"):
            page.get_by_label("Memory level").select_option(level)
            page.get_by_label("Threads of the roofs").select_option(label=threads)
            expect(page.locator("[aria-busy]")).to_have_count(0)
            gaps = page.evaluate(GAPS_TO_ROOFS)
            assert gaps and max(gaps) < 0.5, (level, threads)
    if number == 1:  # It does 1 GFLOPS at 0.25 FLOP per byte, and DRAM gives one thread 10 GB/s.
        expect(page.get_by_role("application")).to_contain_text("2.5\u00d7 to DRAM, 1 thread")


@pytest.fixture
def two_callers(project):
    rows = [
        loop(1, "kernel", time=4.0, flop=4 * 10**9),
        *(loop(number, name, time=0.0, flop=0, kind="function") for number, name in ((2, "predict"), (3, "correct"))),
    ]
    under = [{"time": 3.0, "flop": 10**9, "bytes": 6 * 10**9}, {"time": 1.0, "flop": 3 * 10**9, "bytes": 2 * 10**9}]
    totals = [
        {"total_time": each["time"], "total_samples": 1000, "total_elapsed": each["time"], "total_flop": each["flop"]}
        for each in under
    ]
    tree = [(None, 2, totals[0]), (1, 1, under[0]), (None, 3, totals[1]), (3, 1, under[1])]
    add_run(project.directory, "roofline", rows, tree=tree, stacks=True)


@pytest.mark.usefixtures("two_callers")
def test_a_dot_under_one_of_two_callers_has_that_callers_name_and_figures(page, project, visit):
    visit("view=survey&stacks=1&tab=analytics")
    chart = page.get_by_role("application")
    flop = page.get_by_role("region", name="FLOP working").get_by_role("definition").first
    expect(flop).to_have_text("4,000,000,000")
    expect(chart.locator(".label text:last-child")).to_have_text(["1 kernel under predict", "1 kernel under correct"])
    smaller = chart.locator(".dot").first
    smaller.hover()
    expect(page.get_by_role("tooltip")).to_contain_text("Undercorrect")
    smaller.click()
    expect(flop).to_have_text("3,000,000,000")
    expect(page.get_by_role("region", name="Selected row")).to_contain_text("1.000 s, 3.00 GFLOPS")
    page.get_by_label("Caller", exact=True).select_option(label="Under predict")
    expect(flop).to_have_text("1,000,000,000")
    page.get_by_role("tab", name="Limit").click()
    expect(page.get_by_role("tabpanel")).to_contain_text("This tab covers all callers together")

    page.get_by_role("button", name="Export").click()
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save as SVG").click()
    picture = saved.value.path().read_text()
    assert "app.c:2 under predict" in picture and "app.c:2 under correct" in picture
    assert 'class="fold"' not in picture
