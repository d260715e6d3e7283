"""The page's table, chart, address and keys, on results with chosen figures."""

import json
import shlex

import pytest
from playwright.sync_api import expect

import rooflight
from harness import ROOFLIGHT
from made_results import add_run, loop
from rooflight.analysis import wording
from rooflight.gui import notebook

ROWS = [
    loop(1, "stream", time=[2.0] * 4, flop=8 * 10**9, bytes=96 * 10**9),
    loop(2, "dense", time=[1.0] * 4, flop=4 * 10**11, vectorized=1, lanes=8, self_intop=10**9),
    loop(3, "setup", time=0.5, self_inserted_time=0.4),
    loop(4, "copy", time=0.2, flop=0, self_intop=10**8),
    loop(5, "brief", time=0.002),
]
MARKUP = "</script><img src=x onerror=console.log(1)><!--<b>&amp;"


def ids(page):
    return page.get_by_role("treegrid").locator(".lines .id")


def test_sort_filter_and_choose_columns_and_keep_that_in_the_address(page, project, visit):
    add_run(project.directory, "roofline", ROWS)
    visit()
    expect(ids(page)).to_have_text(list("12345"))
    page.get_by_role("button", name="GFLOPS").click()
    expect(ids(page)).to_have_text(list("21345"))
    page.get_by_role("button", name="GFLOPS").click()
    expect(ids(page)).to_have_text(list("43125"))  # What was not measured stays last.
    page.get_by_role("combobox", name="Kind of row").select_option("scalar")
    page.get_by_role("searchbox").fill("APP.C s")
    expect(ids(page)).to_have_text(list("4315"))
    page.get_by_role("searchbox").fill("STREAM")
    page.get_by_role("button", name="Columns").click()
    page.get_by_role("checkbox", name="GB/s", exact=True).check()
    page.get_by_role("checkbox", name="Vector", exact=True).uncheck()
    page.reload()
    cells = ["", "1", "streamapp.c:2", "8.000 s", "4.00", "0.0833", "4.0\u00d7", "48.0"]
    expect(page.get_by_role("gridcell")).to_have_text(cells)


def test_the_chart_shows_bounds_and_what_it_lacks(page, project, visit):
    add_run(project.directory, "roofline", ROWS)
    visit("view=survey&id=3")
    chart = page.get_by_role("region", name="Roofline")
    expect(page.get_by_role("row", selected=True)).to_contain_text("<0.500 s>2.00")
    expect(page.locator(".cross")).to_contain_text(">2.00")
    expect(chart).to_contain_text("lower bound")
    expect(page.locator(".serial-roof")).to_have_count(4)  # the outline, DRAM, and the dot's nearest
    page.locator(".dot[data-id='2']").hover()
    expect(page.get_by_role("tooltip")).to_contain_text("400 with 4 threads")
    for number, reason in ((4, "no FLOP"), (5, "too short to time")):
        ids(page).nth(number - 1).click()
        expect(chart).to_contain_text(f"ID {number} has no dot: {reason}.")
    page.get_by_role("radio", name="INT").click()
    expect(page.locator(".dot")).to_have_count(2)
    expect(chart).to_contain_text("Integer Scalar Add: 48.0 GINTOPS")


def test_choose_and_hide_roofs(page, project, visit):
    add_run(project.directory, "roofline", ROWS)
    visit()
    chart = page.get_by_role("application")
    expect(chart).to_contain_text("DP Vector Mixed: 384 GFLOPS")
    page.get_by_role("combobox", name="Threads of the roofs").select_option(label="2 threads")
    page.get_by_role("button", name="View").click()
    page.get_by_role("combobox", name="Precision of the roofs").select_option("sp")
    expect(chart).to_contain_text("SP Vector FMA: 256 GFLOPS")
    expect(page.locator(".roof[data-roof^=DP]")).to_have_count(0)
    page.get_by_role("checkbox", name="L2").uncheck()
    expect(page.locator(".roof[data-roof$=Bandwidth]")).to_have_count(3)
    page.get_by_role("combobox", name="Colour of dots").select_option("vector")
    expect(page.locator(".dot[data-id='2'] circle")).to_have_attribute("fill", "var(--vector)")


def test_memory_levels(page, project, visit):
    add_run(project.directory, "roofline", ROWS)
    visit("view=survey&level=DRAM")
    expect(page.get_by_role("region", name="Roofline")).to_contain_text("This is L1: DRAM needs --cache-simulation")

    traffic = {"self_l2_bytes": 64 * 10**9, "self_l3_bytes": 48 * 10**9, "self_dram_bytes": 32 * 10**9}
    caches = [{"level": level, "size": 2 ** (10 + 5 * level), "ways": 8} for level in (1, 2, 3)]
    add_run(
        project.directory,
        "roofline",
        [ROWS[0] | traffic],
        options={"cache_simulation": {"caches": caches, "method": "full"}},
    )
    visit()
    page.reload()
    expect(page.locator(".level")).to_have_count(3)
    expect(page.locator(".level[data-level=DRAM]")).to_have_attribute("fill", "var(--accent)")
    expect(page.get_by_role("application")).to_contain_text("by traffic at a level; filled if it binds")
    page.get_by_role("tab", name="Code analytics").click()
    expect(page.get_by_text("Binding level").locator("+ dd")).to_have_text("DRAM")
    expect(page.get_by_text("Binding level")).to_be_in_viewport()
    page.get_by_role("combobox", name="Memory level").select_option("DRAM")
    expect(page.get_by_role("application").locator(".cross")).to_contain_text("0.250")


def test_zoom_holds_the_point_under_the_mouse_and_a_drag_pans(page, project, visit):
    add_run(project.directory, "roofline", ROWS)
    visit()

    def centre(number):
        circle = page.locator(f".dot[data-id='{number}'] circle").first
        box = page.get_by_role("application").bounding_box()
        return box["x"] + float(circle.get_attribute("cx")), box["y"] + float(circle.get_attribute("cy"))

    (x, y), far = centre(1), centre(2)
    page.mouse.move(x, y)
    page.mouse.wheel(0, -30)
    page.wait_for_url("**/*zoom=*")
    assert centre(1) == pytest.approx((x, y), abs=0.5)
    assert centre(2)[0] > far[0] + 5
    page.mouse.down()
    page.mouse.move(x + 30, y + 10, steps=3)
    page.mouse.up()
    assert centre(1) == pytest.approx((x + 30, y + 10), abs=1)
    page.keyboard.press("0")
    assert centre(2) == pytest.approx(far)


def test_the_keyboard_reaches_rows_ticks_and_views(page, project, visit):
    tree = [(None, 1, {}), (1, 2, {}), (None, 3, {})]
    add_run(project.directory, "roofline", ROWS, tree=tree)
    visit("view=survey&table=tree")
    expect(ids(page)).to_have_text(list("123"))
    page.get_by_role("treegrid").focus()
    for key, shown, selected in (
        ("ArrowDown", "123", 2),
        ("ArrowLeft", "123", 1),
        ("ArrowLeft", "13", 1),
        ("End", "13", 3),
    ):
        page.keyboard.press(key)
        expect(ids(page)).to_have_text(list(shown))
        expect(page.get_by_role("row", selected=True)).to_have_attribute("data-id", str(selected))
    page.keyboard.press("Space")
    expect(page.get_by_role("checkbox", name="Tick loop 3")).to_be_checked()
    page.locator(".dot[data-id='2']").click()  # The tree opens to show it.
    expect(ids(page)).to_have_text(list("123"))
    page.get_by_role("tab", name="Survey & roofline").press("ArrowRight")
    expect(page.get_by_role("heading", name="4 threads")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("row", selected=True)).to_have_attribute("data-id", "2")


def test_commands_are_quoted_for_each_launcher(page, project, visit):
    program = ["./my app", "it's", "$HOME", "", "~", "a\nb", "=x"]
    add_run(project.directory, "roofline", ROWS, command=program, directory=str(project.folder))
    visit("view=commands&ticked=2,1&analysis=dependencies&ranks=4&launcher=srun")
    ours = ["rooflight", "collect", "dependencies", "--select", "2,1", "--project-dir", "./rooflight-results"]
    for launcher, words in {
        "None": [*ours, "--"],
        "mpirun": ["mpirun", "-n", "4", *ours, "--"],
        "srun": ["srun", "-n", "4", *ours, "--"],
        "Intel -gtool": ["mpirun", "-n", "4", "-gtool", f"{' '.join(ours)}:0-3"],
    }.items():
        page.get_by_role("radio", name=launcher).click()
        command = page.locator(".command code").text_content()
        assert shlex.split(command) == ["cd", str(project.folder), "&&", *words, *program]
        assert "'$HOME' '' '~'" in command


def test_an_empty_pane_says_which_command_fills_it(page, project, visit):
    add_run(project.directory, "survey", ROWS)
    visit()
    expect(page.get_by_role("region", name="Roofline").get_by_role("code")).to_contain_text("collect roofline")
    for tab, command in (
        ("Source & assembly", "rooflight gui"),
        ("Code analytics", "collect roofline"),
        ("Access patterns", "collect map --select 1 "),
        ("Dependencies", "collect dependencies --select 1 "),
    ):
        page.get_by_role("tab", name=tab).click()
        expect(page.get_by_role("tabpanel").locator(".command")).to_contain_text(command)


@pytest.mark.parametrize("how", ["file", "served"])
def test_markup_in_names_paths_and_source_shows_as_text(page, project, visit, serve, how):
    files = [{"id": 1, "path": f"/src/{MARKUP}.c", "state": "kept", "text": f'// one\nputs("{MARKUP}");\n'}]
    rows = [loop(1, f"f{MARKUP}"), loop(2, "<i>g</i>", time=0.5)]
    add_run(project.directory, "roofline", rows, tables={"files": files}, command=["./app", MARKUP], name=MARKUP)
    if how == "file":
        visit(with_sources=True)
        expect(page.get_by_text("Holds source", exact=True)).to_be_visible()
    else:
        page.goto(f"{serve(ROOFLIGHT, 'gui', project.directory)}#view=survey")
    expect(page.get_by_role("region", name="Source", exact=True)).to_contain_text(f'puts("{MARKUP}");')
    expect(page.get_by_role("region", name="Selected row").get_by_role("heading")).to_contain_text(f"f{MARKUP}")
    expect(page.get_by_title(f"/src/{MARKUP}.c").first).to_contain_text(f"{MARKUP.partition('/')[2]}.c")
    page.locator(".dot[data-id='2']").hover()
    expect(page.get_by_role("tooltip")).to_contain_text("<i>g</i>")
    for tab in page.get_by_role("tab").all_inner_texts()[::-1]:
        page.get_by_role("tab", name=tab).click()
        expect(page.locator("[aria-busy]")).to_have_count(0)
        expect(page.locator("img[src=x], b, i:not(.kind)")).to_have_count(0)
    expect(page.get_by_role("region", name="How complete the data is")).to_contain_text(MARKUP)


def test_warnings_show_from_every_view(page, project, visit):
    add_run(project.directory, "roofline", ROWS[:1], complete=False)
    visit()
    page.get_by_role("button", name="1 warning").click()
    expect(page.get_by_role("region", name="How complete the data is")).to_contain_text("cover a part of the run")


def test_a_mistyped_address_shows_what_it_can(page, project, visit):
    add_run(project.directory, "roofline", ROWS)
    visit(
        "view=survey&id=77&zoom=0,x&threads=99&precision=constructor&sort=x&columns=y&only=z&tab=w&operations=v&down=u"
    )
    expect(page.locator(".dot")).to_have_count(3)
    expect(page.get_by_role("tabpanel")).to_contain_text("Select a row")


def test_ten_thousand_loops_are_all_there_but_only_a_screenful_is_drawn(page, project, serve):
    rows = [loop(number, f"f{number}", time=0.02 * (number < 600), flop=number * 10**4) for number in range(1, 10_001)]
    add_run(project.directory, "roofline", [*rows, loop(10_001, "idle", time=0.0, flop=0)])
    page.goto(f"{serve(ROOFLIGHT, 'gui', project.directory)}#view=survey&sort=id")
    expect(page.get_by_text("10,000 rows, and 1 more with no time or FLOP")).to_be_visible()
    expect(page.locator(".dot")).to_have_count(500)
    page.get_by_role("button", name="Load them").click()
    expect(page.get_by_text("10,001 rows")).to_be_visible()
    page.get_by_role("treegrid").press("End")
    expect(page.get_by_role("row", selected=True)).to_contain_text("idle")
    assert ids(page).count() < 60


def test_figures_are_spelt_as_in_the_reports(page, project, visit):
    add_run(project.directory, "roofline", ROWS)
    visit()
    values = [0.00123, 0.09996, 0.51, 9.996, 12.34, 999.6, 99_999, 100_000, 999_999, 1.234e8]
    for name in ("significant", "scaled", "seconds", "percent", "factor"):
        spelt = page.evaluate(
            f"import('page/wording.js').then((all) => {json.dumps(values)}.map((x) => all.{name}(x)))"
        )
        plain = [text.replace("\u00d7", "x").replace(",", "") for text in spelt]
        assert plain == [getattr(wording, name)(value).replace(",", "") for value in values]


def test_backticks_mark_code_except_inside_a_path(page, project, visit):
    add_run(project.directory, "roofline", ROWS)
    visit()
    pieces = page.evaluate(
        "(text) => import('page/pieces.js').then((all) => all.prose(text).map((each) => each.outerHTML ?? each))",
        "Build /my/`old`/app.c and a`b`c.c with `-g`.",
    )
    assert pieces == ["Build /my/`old`/app.c and a`b`c.c with ", "<code>-g</code>", "."]


@pytest.mark.parametrize("how", ["runs", "before", "file"])
def test_compare_draws_an_arrow_from_where_a_loop_was(page, project, serve, how):
    add_run(project.directory, "roofline", [loop(1, "tuned", time=4.0), loop(2, "same")])
    project.run("snapshot", "old", "--pack")
    add_run(project.directory, "roofline", [loop(3, "tuned", vectorized=1, lanes=8), loop(4, "same")], build="2")
    if how == "file":
        project.run("compare", "1", "2", "--output", "change.html")
        page.goto((project.folder / "change.html").as_uri())
    elif how == "before":
        page.goto(serve(ROOFLIGHT, "gui", "--before", "old.rooflight", cwd=project.folder))
    else:
        page.goto(f"{serve(ROOFLIGHT, 'gui', project.directory)}#view=compare")
    expect(page.get_by_role("row").filter(has_text="tuned")).to_contain_text(
        "4.000 s1.000 s4.00\u00d7 fastersamesamesamegained"
    )
    expect(page.get_by_role("row").filter(has_text="within noise")).to_contain_text("4same")
    expect(page.locator(".move")).to_have_count(1)
    before, after = sorted(
        float(each.get_attribute("cy")) for each in page.locator(".dot[data-id='3'] circle:first-child").all()
    )[::-1]
    assert before > after + 20


def test_another_run_gets_its_own_launcher(page, project, serve):
    add_run(project.directory, "roofline", [loop(1, "job", time=[1.0, 1.0])], hosts=["a", "b"])
    add_run(project.directory, "roofline", [loop(2, "alone")], build="2")
    page.goto(f"{serve(ROOFLIGHT, 'gui', project.directory)}#view=commands")
    expect(page.locator(".command code")).to_contain_text("&& rooflight collect")
    page.get_by_role("combobox", name="Run", exact=True).select_option("run-001")
    expect(page.locator(".ticks")).to_contain_text("job")
    assert "&& mpirun -n 2 rooflight collect" in page.locator(".command code").text_content()


def test_ticked_loops_of_another_build_are_not_counted(page, project, visit):
    add_run(project.directory, "roofline", ROWS)
    visit("view=survey&ticked=77,2")
    link = page.get_by_role("button", name="Command for")
    assert link.text_content() == "Command for 1 ticked loop"
    link.click()
    expect(page.locator(".command code")).to_contain_text("--select 2 ")


def test_a_late_comparison_does_not_replace_the_chosen_one(page, project, serve):
    for number, time in ((1, 4.0), (2, 1.0), (3, 1.0)):
        add_run(project.directory, "roofline", [loop(number, "tuned", time=time)], build=str(number))
    held = []
    page.route(lambda url: "compare%2Frun-001" in url, lambda route: held.append(route))
    page.goto(f"{serve(ROOFLIGHT, 'gui', project.directory)}#view=compare&before=run-001")
    page.get_by_role("combobox", name="Before").select_option("run-002")
    expect(page.locator(".dot")).to_have_count(2)
    held[0].continue_()
    page.evaluate("import('page/resources.js').then((all) => all.load('compare/run-001'))")
    assert (page.locator(".dot").count(), page.locator(".move").count()) == (2, 0)


def test_a_notebook_shows_the_chart_or_the_page(page, project):
    add_run(project.directory, "roofline", ROWS)
    result = rooflight.open(project.directory)
    page.set_content(result._repr_svg_())
    expect(page.locator("svg")).to_contain_text("1 stream")
    page.set_content(notebook.Page(result)._repr_html_())
    page.frame_locator("iframe").locator(".dot[data-id='2']").click()
    expect(page.frame_locator("iframe").get_by_role("row", selected=True)).to_contain_text("dense")
