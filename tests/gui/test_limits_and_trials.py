"""A loop's limit, and the trials of `rooflight try`, in the page."""

import dataclasses
import shlex

import pytest
from playwright.sync_api import expect

from made_results import add_run, loop
from rooflight.store import trials
from rooflight.store.privacy import readers

DIFF = "--- a/app.c\n+++ b/app.c\n@@ -2 +2 @@\n-secret_old();\n+secret_new(<b>);\n"
EDIT = trials.TrialRow(
    change="at app.c:2, move loop j inside k",
    kind="source",
    outcome=trials.FASTER,
    speedup=2.5,
    min_speedup=2.25,
    max_speedup=2.75,
    rounds=12,
    reason=None,
    chosen=True,
    uses_more_cores=False,
    assumptions="a and b do not overlap",
    loop_id=1,
    rules="",
    patch="/my results/trial-1.patch",
    diff=DIFF,
)
FLAG = dataclasses.replace(
    EDIT,
    **dict.fromkeys(("speedup", "min_speedup", "max_speedup", "loop_id", "patch", "diff")),
    change="compile app.c with -ffast-math",
    kind="flags",
    outcome=trials.FAILED,
    reason="error: secret_old() is undefined",
    chosen=False,
)
BEST = trials.TrialSummary(
    speedup=2.5,
    min_speedup=2.25,
    max_speedup=2.75,
    before_time=5.0,
    after_time=2.0,
    environment={},
    flags={"/src/app.c": "-O3"},
    link_flags="",
    patch="/my results/best.patch",
    patch_folder="/src",
    diff=DIFF,
    checked_by="comparing the output",
    remarks=[],
)


@pytest.fixture
def tried(project):
    run = add_run(project.directory, "roofline", [loop(1), loop(2, "other", time=0.5)])
    trials.write(run, BEST, [EDIT, FLAG], readers.of(run.database_path))


@pytest.mark.usefixtures("tried")
def test_each_trial_has_its_gain_and_patch(page, show):
    show("view=trials")
    best, each = (page.get_by_role("region", name=name) for name in ("The best changes together", "On the same cores"))
    expect(best).to_contain_text("2.50\u00d7 faster 5.000 s \u2192 2.000 s. The interval is 2.25\u00d7 to 2.75\u00d7.")
    expect(best).to_contain_text("Compile with-O3")
    assert shlex.split(best.locator(".command code").inner_text())[-1] == BEST.patch
    expect(each.locator("summary")).to_contain_text([f"faster2.50\u00d7{EDIT.change}", "failed"])
    each.get_by_text(FLAG.change).click()
    expect(each.get_by_text(FLAG.reason)).to_be_visible()

    page.get_by_role("tab", name="Survey & roofline").click()
    page.get_by_role("tab", name="Edits tried").click()
    page.get_by_role("tabpanel").locator("summary").click()
    expect(page.locator(".added")).to_have_text("+secret_new(<b>);")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save the patch").click()
    assert saved.value.path().read_text() == DIFF
    page.get_by_role("treegrid").get_by_text("other").click()
    expect(page.get_by_role("tabpanel")).to_contain_text("No edit was tried on this row")


@pytest.mark.usefixtures("tried")
def test_a_file_has_the_patches_only_with_sources(page, visit):
    visit("view=trials")
    expect(page.get_by_role("main")).to_contain_text("Its patch is source text")
    expect(page.get_by_role("main")).not_to_contain_text("secret")
    expect(page.get_by_role("main")).not_to_contain_text("my results")
    visit("view=trials", with_sources=True)
    expect(page.locator(".removed").first).to_have_text("-secret_old();")
    expect(page.get_by_text("Holds source")).to_be_visible()


def test_without_trials_the_page_gives_the_command(page, project, visit):
    add_run(project.directory, "roofline", [loop(1)])
    visit("view=trials")
    expect(page.locator(".command code")).to_contain_text("rooflight try --build make")


def test_the_bar_has_a_part_for_each_cause(page, project, visit):
    faults = {"self_system_time": 3.0, "self_fault_time": 3.0, "system_samples": 3000, "self_elapsed": 4.0}
    add_run(project.directory, "roofline", [loop(1, time=1.0, **faults)])
    visit("view=survey&tab=limit")
    shown = page.get_by_role("region", name="Where its time goes")
    expect(shown).to_contain_text("Limited by page-faults. Without that, it would be 4.0\u00d7 faster.")
    expect(shown.locator(".names > *")).to_have_text(["page-faults 75%", "unexplained 25%"])
    first, second = (part.bounding_box()["width"] for part in shown.locator(".bar > *").all())
    assert first == pytest.approx(3 * second, rel=0.01)
