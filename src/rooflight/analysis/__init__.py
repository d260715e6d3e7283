"""Turns the sums that finalized runs hold into everything that a user is shown. This is also the public Python API.

A run's database has only times and counts. Rates, shares, verdicts and advice are worked out here each time a result is
opened. This package reads databases only through `store.results.queries`. It returns frozen dataclasses, and leaves
printing and drawing to `report`, `gui` and `advisor`.

Start at `result.py`. Its `Result` is what `rooflight.open` returns, and offers all of the following:

    model/      which runs are shown, their loops and functions as rows, the call tree, the summary and the notes
    same_work/  whether a survey and a counting run may be joined
    roofline/   the roofs for a number of threads, each row's headroom, and the chart's dots and geometry
    memory/     access patterns and dependencies, and which loops are selected for those analyses
    parallel/   how the time is spread over threads and ranks
    timeline/   the run over time: its intervals and phases, and the ranges that a user chooses
    advice/     what to change, and what it could gain
    compare/    what changed between two results (this one takes two `Result`s)
    wording.py  how numbers and names are written for people

For example, `rooflight.open("rooflight-results").row(12)` goes like this:

1. `model.joining` picks the newest survey for the times and the newest counting run for the counts, having checked that
   they did the same work.
2. `model.measurements` reads row 12 from each: say 2 s of elapsed time from one, and 8 GFLOP and 64 GB from the other.
3. `model.metrics` makes a `Row` of those, with 4 GFLOPS at 0.125 FLOP/byte, and `roofline.ceilings` adds the nearest
   roof above that point.

A figure that was not measured is None, and never 0. Two steps look beyond the databases: opening a run calls `finalize`
if its database is missing or out of date, and selecting a loop by FILE:LINE reads the binaries.
"""
