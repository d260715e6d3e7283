"""Every report in every format, from runs with chosen figures."""

import csv
import io
import json
import re
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image, ImageChops

import rooflight
from made_results import add_run, loop
from rooflight.analysis import wording
from rooflight.report import formats, kinds
from rooflight.report.document import Options
from rooflight.report.text.terminal import Terminal

AWKWARD = '=HYPERLINK("x")\x1b[2J\x07\r\n</text><script>&$\\frac{$;\u202e\u03c0'


def render(folder, kind, format="text", terminal=None, **options):
    return formats.render(kinds.build(kind, rooflight.open(folder), Options(**options)), format, terminal)


@pytest.fixture
def awkward(tmp_path):
    rows = [loop(1, AWKWARD, [1.0, 0.5]), loop(2, "-copy", flop=0), loop(3, "@slowed", self_inserted_time=0.5)]
    files = [{"id": 1, "path": f"/{AWKWARD}.c", "state": "kept", "text": "a\n\x1b]0;title\x07\n"}]
    tree = [(None, 1, {}), (1, 2, {})]
    add_run(
        tmp_path, "roofline", rows, tree=tree, stacks=True, name=AWKWARD, command=[AWKWARD], tables={"files": files}
    )
    return tmp_path


@pytest.mark.parametrize(
    "kind", ["summary", "survey", "top-down", "roofline", "roofs", "threads", "ranks", "modules", "limits"]
)
def test_formats_agree_and_users_text_stays_text(awkward, kind):
    data = json.loads(render(awkward, kind, "json"))
    table = list(csv.DictReader(io.StringIO(render(awkward, kind, "csv"))))
    assert len(table) == len(data["rows"]) > 0
    assert list(table[0]) == list(data["rows"][0])
    assert not any(isinstance(value, list | dict) for row in data["rows"] for value in row.values())
    assert not any(cell.startswith(("=", "+", "-", "@")) for row in table for cell in row.values())
    for text in (render(awkward, kind), render(awkward, kind, "csv"), render(awkward, "survey", loop=1)):
        assert not re.search("[\x00-\x09\x0b-\x1f\u202e]", text)
    assert "run-001" in render(awkward, kind)


def test_json_keeps_names_exactly(awkward):
    assert json.loads(render(awkward, "survey", "json"))["rows"][0]["function"] == AWKWARD


def test_svg_is_well_formed_with_a_dot_for_each_loop(awkward):
    root = ElementTree.fromstring(render(awkward, "roofline", "svg"))
    assert not [element for element in root.iter() if element.tag.endswith("script")]
    dots = [element for element in root if element.tag.endswith(("circle", "polygon")) and len(element)]
    assert [dot.get("fill") == "#ffffff" for dot in dots] == [False, True]
    words = " ".join(root.itertext())
    assert all(text in words for text in ("DRAM: 20.0 GB/s", "DP Vector FMA: 128 GFLOPS", "lower bound", ">1.00"))


def test_png_and_pdf_are_the_same_drawing(awkward):
    image = Image.open(io.BytesIO(render(awkward, "roofline", "png")))
    assert (0xC0, 0x18, 0x2B) in {colour for _, colour in image.getcolors(1 << 24)}
    with pypdfium2.PdfDocument(render(awkward, "roofline", "pdf")) as document:
        printed = document[0].render(scale=2).to_pil()
    assert image.size == printed.size
    assert sum(ImageChops.difference(image, printed).convert("L").histogram()[64:]) < 100


def test_a_pdf_holds_each_text_of_the_svg_as_text_in_an_embedded_font(tmp_path):
    add_run(tmp_path, "roofline", [loop(1, "\u2207\u03b8_step!"), loop(2, ") Tj (\\"), loop(3, AWKWARD)])
    root = ElementTree.fromstring(render(tmp_path, "roofline", "svg"))
    expected = {element.text for element in root if element.tag.endswith("text") and element.text}
    with pypdfium2.PdfDocument(render(tmp_path, "roofline", "pdf")) as document:
        page = document[0]
        texts = list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT], textpage=page.get_textpage()))
        assert all(text.get_font().is_embedded for text in texts)
        assert {text.extract().strip() for text in texts} - {""} == expected
    assert "1 \u2207\u03b8_step!" in expected


@pytest.mark.parametrize("format", ["png", "pdf"])
def test_a_name_that_the_font_lacks_is_no_failure(tmp_path, format):
    add_run(tmp_path, "roofline", [loop(1, "\u8a08\u7b97\U0001f680")], command=["bad\udcff"])
    assert format.upper().encode() in render(tmp_path, "roofline", format)[:4]


def test_bounds_look_like_bounds_in_text(awkward):
    for kind in ("summary", "survey", "roofline"):
        (line,) = [line for line in render(awkward, kind).splitlines() if "@slowed" in line and "%" in line]
        assert "<1.000 s" in line
        assert ">1.00" in line


def test_loops_without_flop_get_their_rates_and_a_reason(tmp_path):
    add_run(tmp_path, "roofline", [loop(1, "copy", flop=0), loop(2, "hash", flop=0, self_intop=3 * 10**9)])
    for format in ("text", "svg"):
        words = " ".join(re.sub("<[^>]*>", " ", render(tmp_path, "roofline", format)).split())
        assert all(text in words for text in ("no FLOP", "8.00 GB/s", "3.00 GINTOPS"))
    rows = json.loads(render(tmp_path, "roofline", "json", operations="int"))["rows"]
    assert [(row["id"], row["rate"], row["intensity"]) for row in rows if not row["off_chart"]] == [(2, 3.0, 0.375)]


def test_the_terminal_chart_fits_and_needs_neither_colour_nor_unicode(tmp_path):
    add_run(tmp_path, "roofline", [loop(1, "a_function_with_a_rather_long_name")])
    plain = render(tmp_path, "roofline", terminal=Terminal(80, colour=False, unicode=False))
    assert plain.isascii()
    assert "\x1b" not in plain
    assert all(text in plain for text in ("@1", "DRAM: 10.0 GB/s", "FLOP per byte"))
    assert max(len(line) for line in plain.splitlines()) <= 80
    assert "\x1b[" in render(tmp_path, "roofline", terminal=Terminal(80, colour=True))


def test_folded_stacks_by_time_or_flop(tmp_path):
    rows = [loop(1, "main", kind="function", flop=0), loop(2, "a;b", time=0.5, kind="function", flop=7)]
    add_run(tmp_path, "roofline", rows, tree=[(None, 1, {"total_flop": 7}), (1, 2, {})], stacks=True)
    assert render(tmp_path, "top-down", "folded") == "main 1000000\nmain;a,b 500000\n"
    assert render(tmp_path, "top-down", "folded", weight="flop") == "main;a,b 7\n"
    assert render(tmp_path, "top-down", "folded", weight="flop", collapse=[1]) == "main 7\n"


@pytest.mark.parametrize(
    "kind", ["summary", "survey", "top-down", "roofline", "threads", "ranks", "modules", "limits", "timeline"]
)
def test_nothing_measured_is_said_and_is_never_zero_gflops(tmp_path, kind):
    add_run(tmp_path, "roofline", [])
    assert "Nothing was measured" in render(tmp_path, kind)
    summary = json.loads(render(tmp_path, kind, "json"))["summary"]
    assert (summary["measured"], summary["flop"], summary["gflops"]) == (False, None, None)


@pytest.mark.parametrize(
    ("count", "text"),
    [(0, "0"), (99_999, "99,999"), (123_456, "123 k"), (999_999, "1.00 M"), (7_864_320_000, "7.86 G")],
)
def test_counts_are_scaled(count, text):
    assert wording.scaled(count) == text


def test_long_names_lose_what_says_least():
    assert wording.shorten("ns::Matrix<std::pair<int, int>>::operator<<", 24) == "ns::Matrix::operator<<"
    assert wording.shorten("outer::inner::sweep", 14) == "inner::sweep"
    assert wording.shorten("add [inlined in outer::sweep [OpenMP]]", 20) == "add"


def test_with_stacks_one_kernel_is_named_apart_under_each_caller(tmp_path):
    callers = [loop(1, "left", kind="function", flop=0), loop(2, "right", kind="function", flop=0)]
    tree = [(None, 1, {}), (1, 3, {}), (None, 2, {}), (3, 3, {})]
    add_run(tmp_path, "roofline", [*callers, loop(3)], tree=tree, stacks=True)
    text = render(tmp_path, "roofline", with_stacks=True)
    assert all(f"loop in kernel at app.c:2 under {caller}" in text for caller in ("left", "right"))
