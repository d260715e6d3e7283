"""What the page shows first, what it compares, and which choices it keeps."""

import re
import shlex

from playwright.sync_api import expect

from harness import ROOFLIGHT
from made_results import add_run, loop

ROWS = [loop(1, "sweep16", time=2.0), loop(6, "dense", flop=4 * 10**11), loop(7, "copy", time=0.2, flop=0)]
COPIES = """#include <stdio.h>
int a[999], b[999];
int main(void) {
    getchar();
    for (int r = 0; r < 99999; r++) for (int i = 0; i < 999; i++) a[i] = b[i] + r;
}"""
LONG_BODY = """volatile double x = 3;
int main(void) {{
    for (int i = 0; i < 9999999; i++) {{{filler}
        x = 1 / (x + 1); // the work
    }}{filler}
}}"""


def ids(page):
    return page.get_by_role("treegrid").locator(".lines .id")


def test_compare_sets_the_old_build_against_the_new(page, project, show):
    for build, time in (("1", 3.0), ("2", 1.0)):
        for analysis in ("roofline", "survey"):
            add_run(project.directory, analysis, [loop(1, time=time)], build=build)
    show("view=compare")
    expect(page.get_by_label("Before").locator("option")).to_have_text(["run-002 survey", "run-001 roofline"])
    expect(page.locator(".badge.good").first).to_have_text("3.00\u00d7 faster")
    expect(page.get_by_role("columnheader", name="Instructions")).to_be_visible()
    expect(page.get_by_role("img", name=re.compile("Roofline with 2 dots"))).to_be_visible()
    page.get_by_label("Run", exact=True).select_option("run-001")
    expect(page.get_by_text("The project has no earlier run")).to_be_visible()


def test_compare_gives_more_integer_work_as_the_cause_and_opens_the_loop(page, project, show):
    for build, time, work in (("1", 1.0, 10**9), ("2", 3.0, 3 * 10**9)):
        hashing = loop(2, "hash", time=time, flop=0, self_intop=work, self_instructions=work)
        add_run(project.directory, "roofline", [loop(1), hashing], build=build)
    show("view=compare")
    expect(page.get_by_role("row").filter(has_text="hash")).to_contain_text("3.00\u00d7 slower+200.0%")
    expect(page.get_by_role("region", name="Roofline")).to_contain_text("Not on the chart, no FLOP: 1 row")
    page.get_by_role("button", name="hash").click()
    expect(page.get_by_role("region", name="Selected row").get_by_role("heading")).to_contain_text("hash")


def test_compare_calls_no_function_added_that_a_stray_sample_hit(page, project, show):
    for number, name in ((2, "munmap"), (3, "strcmp")):
        stray = loop(number, name, time=0.002, flop=0, kind="function", self_instructions=500, line=number)
        add_run(project.directory, "roofline", [loop(1), stray])
    show("view=compare")
    expect(page.get_by_role("region", name="Changes").get_by_role("row")).to_contain_text(["Before", "within noise"])
    expect(page.get_by_role("region", name="Changes").get_by_role("row")).to_have_count(2)


def test_back_keeps_the_filter_ticks_zoom_and_theme_and_other_threads_keep_the_zoom(page, project, visit):
    add_run(project.directory, "roofline", ROWS)
    visit("")
    page.get_by_role("tab", name="Survey & roofline").click()
    page.get_by_label("Filter").fill("dense")
    page.get_by_label("Tick loop 6").click()
    page.get_by_label("Switch between light and dark").click()
    page.get_by_label("Zoom in").click()
    zoom = re.compile(re.escape(page.wait_for_function("() => location.hash.match(/zoom=[^&]+/)").json_value()[0]))
    page.get_by_label("Threads of the roofs").select_option(label="2 threads")
    page.go_back()
    expect(page.get_by_role("tab", name="Summary")).to_have_attribute("aria-selected", "true")
    page.get_by_role("tab", name="Survey & roofline").click()
    expect(ids(page)).to_have_text(["6"])
    expect(page.get_by_label("Tick loop 6")).to_be_checked()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page).to_have_url(zoom)


def test_the_source_opens_with_the_loops_body_in_view(page, project, build, show):
    project.collect("roofline", build(LONG_BODY.format(filler="\n" * 30), "-O1 -g"))
    show("view=survey")
    expect(page.get_by_text("the work")).to_be_in_viewport(ratio=0.9)


def test_commands_offers_only_loops_that_took_time(page, project, visit):
    loader = [loop(8, "_dl_relocate", time=0.001, flop=0), loop(9, "_dl_init", time=0.0, flop=0, total_time=0.05)]
    add_run(project.directory, "roofline", [loop(1, time=0.1), *loader])
    visit("view=commands")
    expect(page.locator(".ticks .id")).to_have_text(["1"])


def test_a_command_keeps_the_regions_and_warns_of_variables_and_unmeasured_ranks(page, project, visit):
    options = {"regions": ["solve", "halo"]}
    add_run(project.directory, "roofline", [loop(1)], hosts=["a"], ranks={"rank": 2}, options=options)
    visit("view=commands")
    expect(page.locator(".command code")).to_contain_text("--regions=solve,halo")
    expect(page.get_by_text("Only some ranks of the job may have been measured")).to_be_visible()
    expect(page.get_by_text("OMP_NUM_THREADS")).to_be_visible()


def test_an_integer_program_has_its_dots_in_every_chart(page, project, show):
    for time in (2.0, 1.0):
        add_run(project.directory, "roofline", [loop(1, time=time, flop=0, self_intop=10**9)], build=str(time))
    show()
    for view, dots in (("Summary", 1), ("Compare", 2), ("Survey & roofline", 1)):
        page.get_by_role("tab", name=view).click()
        expect(page.locator(".dot")).to_have_count(dots)


def test_a_number_filters_by_id_and_back_and_links_keep_or_clear_it(page, project, show):
    add_run(project.directory, "roofline", ROWS)
    show()
    page.get_by_role("tab", name="Survey & roofline").click()
    page.get_by_label("Filter").fill("6")
    expect(ids(page)).to_have_text(["6"])
    page.go_back()
    page.get_by_role("tab", name="Survey & roofline").click()
    expect(ids(page)).to_have_text(["6"])
    page.get_by_role("tab", name="Summary").click()
    page.get_by_role("button", name="sweep16").first.click()
    expect(ids(page)).to_have_text(["1", "6", "7"])


def test_an_export_has_the_dots_in_view_and_no_cross(page, project, show):
    add_run(project.directory, "roofline", ROWS)
    show("view=survey&zoom=0.01,1,0.1,10")
    expect(page.locator(".cross").first).to_be_attached()
    page.get_by_role("button", name="Export").click()
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save as SVG").click()
    picture = saved.value.path().read_text()
    assert "sweep16" in picture and "Not on the chart" in picture
    assert "dense" not in picture and 'class="cross"' not in picture
    page.get_by_role("application").press("Escape")
    expect(page.locator(".cross")).to_have_count(0)


def test_a_bookmark_keeps_its_view_under_a_new_token(browser, project, serve):
    add_run(project.directory, "roofline", ROWS)
    address = serve(ROOFLIGHT, "gui", project.directory)
    with browser.new_page() as page:  # The usual one allows no refused request.
        page.goto(f"{address.partition('=')[0]}=old#view=survey&filter=dense")
        page.get_by_role("textbox").fill(address)
        page.get_by_role("textbox").press("Enter")
        expect(ids(page)).to_have_text(["6"])


def test_a_runs_folder_opens_despite_a_typo_in_the_search_paths(page, project, show):
    first = add_run(project.directory, "roofline", ROWS[:1])
    add_run(project.directory, "roofline", ROWS)
    (project.directory / "search-paths.json").write_text("{typo")
    show("view=survey", first.folder)
    expect(ids(page)).to_have_text(["1"])


def test_a_project_of_traced_loops_opens_on_their_findings(page, project, build, show):
    project.collect("map", build(COPIES, "-O1 -g"), options=["--select", "program.c:5"])
    show()
    inner = page.get_by_role("region", name="Access patterns of loop 2, in main at program.c:5")
    expect(inner).to_contain_text("unit 100")
    page.get_by_role("tab", name="Survey & roofline").click()
    expect(inner).to_be_visible()
    expect(page.get_by_text("Nothing was measured")).to_have_count(0)
    project.collect("survey", "./program")
    page.reload()
    expect(page.get_by_role("treegrid")).to_be_visible()
    page.get_by_label("Run", exact=True).select_option("run-001")
    expect(inner).to_contain_text("unit 100")


def test_a_command_repeats_the_run_or_says_what_it_lacks(page, project, build, show):
    build(COPIES, "-O1 -g")
    (elsewhere := project.folder / "elsewhere").mkdir()
    options = ["--working-dir", elsewhere, "--stop-after", "60s"]
    project.collect("roofline", "./program", options=options, input="x")
    show("view=survey")
    expect(page.get_by_role("radio", name="INT")).to_be_checked()
    page.get_by_role("tab", name="Commands").click()
    expect(page.get_by_text("The program read its standard input")).to_be_visible()
    words = shlex.split(page.locator(".command code").first.inner_text())
    assert (words[1], words[-1]) == (str(elsewhere), str(project.folder / "program"))
    assert "--stop-after=60.0s" in words


def test_a_file_does_not_claim_code_that_its_snapshot_lacks(page, project, build):
    project.collect("survey", build(COPIES, "-O1 -g"))
    project.run("snapshot", "bare")
    (snapshot,) = project.folder.glob("bare*")
    project.run("report", "survey", "--project-dir", snapshot, "--with-sources", "--output", "page.html")
    page.goto((project.folder / "page.html").as_uri())
    expect(page.get_by_text("No source or assembly")).to_be_visible()
