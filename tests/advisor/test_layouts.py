"""Reports and `import advisor` give our figures in the shapes that Advisor's users' scripts expect."""

import csv
import io
import shlex
from xml.etree import ElementTree

import pandas
import pytest

import advisor
from made_results import add_run, loop
from rooflight.advisor.main import main

NAME = "Function Call Sites and Loops"


@pytest.fixture
def report(tmp_path, monkeypatch, capsys):
    """Of a project in the current directory."""
    rows = [
        loop(1, "matvec", time=2.0, flop=4 * 10**9, bytes=16 * 10**9, vectorized=1, lanes=8, line=69),
        loop(2, "copy", time=0.5, flop=0),
        loop(3, '=odd,"name"<\x1b>', time=0.0004, flop=1000, kind="function", depth=0, vectorized=None),
    ]
    add_run(tmp_path, "roofline", rows, tree=[(None, 3, {}), (1, 1, {})])
    monkeypatch.chdir(tmp_path)

    def run(text):
        assert main(["--report", *shlex.split(text)]) == 0
        return capsys.readouterr().out

    return run


def table(text, delimiter=","):
    return list(csv.DictReader(text.split("\n")[6:], delimiter=delimiter))


def test_the_trip_counts_report_is_the_survey(report):
    assert table(report("tripcounts --format=csv")) == table(report("survey --format=csv"))


def test_the_survey_as_csv(report):
    text = report("survey --format=csv")
    lines = text.split("\n")
    assert [*lines[:2], *lines[4:6]] == ["sep=,", "", '"Survey Data version=1.1.0","delimiter=,"', ""]
    assert lines[2].startswith('"Rooflight')
    assert lines[6].startswith(f'"ID","{NAME}","Total Time","Self Time","Type","Why No Vectorization","Vector ISA",')
    assert lines[7] == (
        '"1","[loop in matvec at app.c:69]","2.000s","2.000s","Vectorized (Body)","","AVX512","","","app.c:69","app"'
    )
    assert [row["Type"] for row in table(text)] == ["Vectorized (Body)", "Scalar"]
    assert table(report("survey -format csv -csv-delimiter tab"), "\t") == table(text)
    assert table(report("survey -format csv -csv-delimiter ';'"), ";") == table(text)


def test_all_columns(report):
    first, copy, function = table(report("survey --format=csv --show-all-columns --show-functions"))
    assert list(first)[:2] == ["ID", NAME]
    figures = [first[name] for name in ("Self GFLOP", "Self GFLOPS", "Self AI", "Self Memory GB", "Self GB/s")]
    assert figures == ["4.000", "2.000", "0.250", "16.000", "8.000"]
    assert (first["Self DRAM GB"], copy["Self GFLOP"], copy["Self GFLOPS"]) == ("", "0.000", "")
    assert (function["Self Time"], function["Self GFLOP"]) == ("< 0.001s", "< 0.001")
    assert function[NAME] == '\'=odd,"name"<\\x1b>'


@pytest.mark.parametrize(
    ("words", "ids"),
    [
        ("--no-show-loops --show-functions", ["3"]),
        ("--show-functions --sort-asc=self-time --limit=2", ["3", "2"]),
        ("--filter Type=scalar", ["2"]),
        ("""--show-functions --filter '"Type"!="Scalar"'""", ["1", "3"]),
    ],
)
def test_rows_are_chosen(report, words, ids):
    assert [row["ID"] for row in table(report(f"survey --format=csv {words}"))] == ids


def test_text_xml_and_the_tree(report):
    header, rule, first, _ = report("survey").splitlines()
    assert (set(rule), first.index("[loop in matvec")) == ({"_"}, header.index(NAME))
    rows = ElementTree.fromstring(report("survey --format=xml --show-functions"))
    assert [row.get("Self_Time") for row in rows] == ["2.000s", "0.500s", "< 0.001s"]
    names = [row[NAME] for row in table(report("top-down --format=csv"))]
    assert (names[0], names[2]) == ("Total", "[child]--[loop in matvec at app.c:69]")
    assert "Program Elapsed Time: 2.50s\nCPU Time: 2.50s\nTime in 1 Vectorized Loop: 2.00s\nGFLOPS: 1.60" in report(
        "summary"
    )


def test_the_roofs(report):
    lines = report("roofs --format=csv").splitlines()
    assert lines[:4] == [
        "sep=,",
        "Name,Bandwidth,Type,Device",
        "L1 Bandwidth,800000000000,memory,CPU",
        "L1 bandwidth (single-threaded),200000000000,memory,CPU",
    ]
    roofs = pandas.read_csv(io.StringIO("\n".join(lines[1:])), index_col="Name").Bandwidth / 1e9
    names = [
        "DRAM Bandwidth (single node)",
        "DRAM Bandwidth (single-threaded)",
        "DP Vector FMA Peak",
        "Scalar Add Peak",
    ]
    assert list(roofs[names]) == [20, 10, 256, 16]


def test_the_python_api(report):
    data = advisor.open_project(".").load(advisor.SURVEY)
    frame = pandas.DataFrame([{key: row[key] for key in row} for row in data.bottomup])
    assert list(frame.self_time.astype(float)) == [2, 0.5, 0.0004]
    assert list(frame.self_gflops) == ["2.0", "", ""]
    row = next(data.bottomup)
    assert (row.self_ai, row["self_arithmetic_intensity"], row.self_gb_s, row.self_l2_gb) == ("0.25", "0.25", "8.0", "")
    assert row.loop_name == row.function_call_sites_and_loops == "[loop in matvec at app.c:69]"
    root = next(data.topdown)
    assert float(root.total_elapsed_time) == pytest.approx(2.5004)
    assert root.children[0].children[0].loop_name == row.loop_name
    assert (data.metrics.total_gflops, data.metrics.total_ai) == pytest.approx((1.6, 4 / 32), rel=0.001)

    def dram(*how):
        return next(roof.bandwidth for roof in data.get_roofs(*how) if roof.name == "DRAM Bandwidth") / 1e9

    assert [dram(), dram(1, advisor.RoofsStrategy.SINGLE_THREAD), dram(4, advisor.RoofsStrategy.SINGLE_THREAD)] == [
        20,
        10,
        40,
    ]


@pytest.mark.parametrize("mark", ["config.advixeproj", "e000/e000.advixeexp"])
def test_intels_project_is_named_and_never_altered(tmp_path, monkeypatch, capsys, mark):
    (tmp_path / "e000/hs000").mkdir(parents=True)
    (tmp_path / mark).write_text("theirs")
    before = sorted(tmp_path.rglob("*"))
    monkeypatch.chdir(tmp_path)
    for text in (
        "-R survey",
        "-R survey -r e000/hs000",
        "-c survey true",
        "-create-project",
        "-snapshot copy",
        "-mark-up-loops -clear",
    ):
        assert main(["-search-dir=src:r=.", *text.split()]) != 0
        assert "Intel Advisor's own format" in capsys.readouterr().err, text
    assert sorted(tmp_path.rglob("*")) == before
