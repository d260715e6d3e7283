"""The page as one file that works offline."""

from collections.abc import Mapping

from rooflight import log
from rooflight.analysis.result import Result
from rooflight.gui import document
from rooflight.gui.resources import OF_THE_WHOLE_RUN, Resources
from rooflight.gui.tables import Data
from rooflight.report import kinds
from rooflight.report.document import Options
from rooflight.store.project import LOOP_ANALYSES, Project

MOST_RANKS = 8
_DETAILED_ROWS = 300
_DETAILED_ROWS_OF_A_PART = 30  # for a single rank or a phase
_VIEWS = {
    "top-down": {"table": "tree"},
    **{kind: {"view": "summary"} for kind in ("summary", "regions", "advice", "timeline")},
    **{kind: {"view": "workers"} for kind in ("ranks", "threads")},
    **{kind: {"tab": kind} for kind in LOOP_ANALYSES},
    "modules": {"view": "project"},
    "trials": {"view": "trials"},
}


def write(
    result: Result,
    *,
    with_sources: bool = False,
    with_ranks: bool = True,
    with_timeline: bool = False,
    view: Mapping[str, str] | None = None,
    before: Result | None = None,
) -> str:
    """The page's HTML, with its data.

    `with_sources` adds source and assembly, and `with_ranks` views of some single MPI ranks. `with_timeline` adds the
    strip and a view of each phase, which takes a second for a large program. `view` is what the page shows first, in
    the keys of page/state.js. `before` is a result to compare with. Of a range, the file holds only that range.
    """
    embedded: dict[str, Data] = {}
    ranks = chosen_ranks(result) if with_ranks else []
    if not (with_timeline or result.range):
        embedded |= {f"{_whose(rank)}/timeline": {} for rank in (result.rank, *ranks)}
    threads = int((view or {}).get("threads") or 1)
    _embed(
        embedded,
        Resources(
            result, with_sources=with_sources, threads=threads, sides=(lambda _: (before, result)) if before else None
        ),
        _DETAILED_ROWS,
    )
    for rank in ranks:
        with result.of_rank(rank) as narrowed:
            _embed(embedded, Resources(narrowed, with_sources=with_sources), _DETAILED_ROWS_OF_A_PART)
    phases = result.timeline.phases if with_timeline and result.whole_time and not result.range else []
    for phase in dict.fromkeys(each.name.rstrip("0123456789 ") for each in phases):
        with result.during(phase) as narrowed:
            _embed(embedded, Resources(narrowed, with_sources=with_sources, threads=threads), _DETAILED_ROWS_OF_A_PART)
    setup = setup_of(result.project, before) | {
        "with_sources": with_sources,
        "holds": _code_in(embedded),
        "ranks": [result.rank, *ranks],
        "view": dict(view or {}) | ({} if result.rank is None else {"rank": str(result.rank)}) | _ends(result),
    }
    log.debug("the page embeds %d resources, and the single ranks %s", len(embedded), ranks)
    return document.write(result.summary.command, setup, embedded)


def of_report(kind: str, result: Result, options: Options, *, with_sources: bool) -> str:
    """The `html` format of a report. For every kind that is the whole page, opened at the matching view."""
    kinds.build(kind, result, options)  # This only checks the options, as every other format does.
    view = {
        "view": "survey",
        **_VIEWS.get(kind, {}),
        "id": str(options.loop or ""),
        "operations": options.operations,
        "level": options.level,
        "threads": str(options.threads or ""),
        "stacks": "1" if options.with_stacks or options.collapse or options.collapse_node else "",
        "collapse": ",".join(map(str, options.collapse)),
        "collapse_nodes": ",".join(map(str, options.collapse_node)),
    }
    return write(result, with_sources=with_sources, with_timeline=True, view=view)


def setup_of(project: Project, before: Result | None) -> Data:
    return {
        "project": str(project.folder.absolute()),
        "is_snapshot": project.is_snapshot,
        "before": before and f"{before.project.folder.absolute().name}: {before.title}",
    }


def _code_in(embedded: dict[str, Data]) -> list[str]:
    """A snapshot may have neither, even if the page was asked to hold both."""
    has_assembly = any(
        any(data.get("instructions", {}).get("text", ())) for name, data in embedded.items() if "/row/" in name
    )
    has_source = any(
        name.startswith("source/") or (name.endswith("/trials") and any(data.get("trials", {}).get("diff", ())))
        for name, data in embedded.items()
    )
    return ["source"] * has_source + ["assembly"] * has_assembly


def _ends(result: Result) -> dict[str, str]:
    """Its range, in the keys of page/state.js."""
    if not (chosen := result.range):
        return {}
    return {"from": chosen.phase or f"{chosen.start:.4f}", "to": chosen.phase or f"{chosen.end:.4f}"}


def _whose(rank: int | None) -> str:
    return "all" if rank is None else str(rank)


def _embed(embedded: dict[str, Data], resources: Resources, detailed_rows: int) -> None:
    """The keys are such as `all/timeline`, `3/overview` for a rank, and `all@set-up,set-up/overview` for a range."""
    result = resources.result
    whole = _whose(result.rank)
    shown = f"{whole}@{','.join(_ends(result).values())}" if result.range else whole
    for name in OF_THE_WHOLE_RUN:
        if f"{whole}/{name}" not in embedded:
            embedded[f"{whole}/{name}"] = resources.get(name)
    for name in resources.names(detailed_rows):
        data = embedded[f"{shown}/{name}"] = resources.get(name)
        for source in (f"source/{path}" for path in data.get("files", ())):
            if source not in embedded:
                embedded[source] = resources.get(source)


def chosen_ranks(result: Result) -> list[int]:
    """The ranks that a file can show singly: all or, in a large job, those that did the most and the least work."""
    ranks = sorted(result.ranks(), key=lambda rank: rank.cpu_time - rank.mpi_time)
    if len(ranks) > MOST_RANKS:
        del ranks[MOST_RANKS // 2 : -MOST_RANKS // 2]
    return sorted(rank.rank or 0 for rank in ranks) if len(ranks) > 1 else []
