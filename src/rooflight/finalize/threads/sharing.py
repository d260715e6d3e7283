"""Look at the threads of every rank, and write what is found. The package's overview has the steps."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from rooflight.finalize.arrays import Integers, Table
from rooflight.finalize.attribute.categories import GARBAGE_COLLECTOR, INTERPRETER, MPI, OPENMP_WAIT
from rooflight.finalize.code.program import AnalysedCode
from rooflight.finalize.read.logs import Catalogue, Rank
from rooflight.finalize.read.moments import RankMoments
from rooflight.finalize.threads import pinning, spans, teams, ticks, turns
from rooflight.finalize.threads.bounds import ROW_BITS, USE, Bottlenecks
from rooflight.finalize.write import packing
from rooflight.store.results.tables import TeamRecord, TimelineRecord
from rooflight.store.results.writing import ResultWriter


@dataclass
class _RankSharing:
    """What was found in one rank. Rows are known by their index in the layout."""

    teams: dict[int, int] = field(default_factory=dict)
    turn_takers: list[int] = field(default_factory=list)
    row_threads: Integers = field(
        default_factory=lambda: np.empty((0, 2), np.int64)
    )  # each row with each of its threads


class ThreadSharing:
    """How the threads of a run shared its rows. Making one sets the `busy_threads` of the catalogue's ranks."""

    def __init__(self, code: AnalysedCode, catalogue: Catalogue, paths: Table, threads: Table) -> None:
        """`paths` and `threads` are the run's tables of measurement.PATH and THREAD."""
        self._layout, self._catalogue, self._threads = code.layout, catalogue, threads
        slots = code.layout.slot_around(paths["key"])
        self._path_rows = code.layout.slot_rows[slots]
        self._is_work = ~np.isin(code.layout.rows["category"], (OPENMP_WAIT, MPI))
        self._parallel = teams.parallel_paths(code, paths, slots)
        self._pools, self._numbers = pinning.Pools(), itertools.count()
        self._row_uses: list[tuple[int, int, float]] = []
        self._ranks = [self._look_at(index, moments) for index, moments in enumerate(catalogue.moments)]
        catalogue.problems += self._pools.notices()

        pools = [(pool, next(self._numbers)) for pool in self._pools.crowded()]
        thread_uses = [(thread, number, 1 / len(pool.cpus)) for pool, number in pools for thread in pool.threads]
        self.bottlenecks = Bottlenecks(np.array(self._row_uses, USE), np.array(thread_uses, USE))

    def _look_at(self, index: int, moments: RankMoments) -> _RankSharing:
        rank, user = self._catalogue.ranks[index], moments.user
        rank.busy_threads = 1
        if not len(user):
            return _RankSharing()
        rows = self._path_rows[user["path"]]
        ready = spans.of(user, self._is_work[rows])
        cpus = self._add_to_pools(rank, moments, ready)
        found = _RankSharing(teams.sizes(moments, rows, ready.is_work, self._parallel, self._threads))
        pairs = np.unique((rows << ROW_BITS | ready.threads)[ready.is_work])
        found.row_threads = np.column_stack(np.divmod(pairs, 1 << ROW_BITS))
        takes_turns = np.zeros(len(rows), bool)
        if ready.threads[0] != ready.threads[-1] and not np.isnan(user["asleep"]).any():
            present, numbers = np.unique(rows, return_inverse=True)
            described = self._layout.rows[present]
            interprets = np.isin(described["category"], (INTERPRETER, GARBAGE_COLLECTOR))
            judged = turns.find(ready, user["company"], numbers, described["module"], interprets)
            found.turn_takers, takes_turns = present[judged.takes_turns].tolist(), judged.takes_turns[numbers]
            self._row_uses += self._uses(index << ROW_BITS | present, judged)
        # A team keeps its cores even if one thread does all the work.
        in_team = np.zeros(len(self._is_work), np.int64)
        in_team[list(found.teams)] = list(found.teams.values())
        rank.busy_threads = min(ready.most_busy(ready.weights > 0, takes_turns, in_team[rows]), cpus or len(user))
        return found

    def _add_to_pools(self, rank: Rank, moments: RankMoments, ready: spans.Spans) -> int:
        """Returns how many CPUs the rank's threads may use together, or 0 if that is unknown."""
        machine = rank.start.machine
        inherited = tuple(rank.start.cpus or machine.get("cpus", ()))
        cpus = {thread: moments.cpus.get(thread, inherited) for thread in np.unique(ready.threads).tolist()}
        return self._pools.add_rank(rank.start.host, rank.start.host_cpus or len(machine.get("cpus", ())), cpus, ready)

    def _uses(self, users: Integers, judged: turns.RowVerdicts) -> Iterator[tuple[int, int, float]]:
        """Each row is a bottleneck of its own, the rank as a whole is another, and so is its GIL."""
        common, gil = next(self._numbers), next(self._numbers)
        yield from ((user, gil, 1.0) for user in users[judged.holds_gil].tolist())
        for user, own_pace, common_pace in zip(users.tolist(), judged.own_pace, judged.common_pace, strict=True):
            if common_pace:
                yield user, common, common_pace
            if own_pace > common_pace:
                yield user, next(self._numbers), own_pace

    def write(self, result: ResultWriter, row_ids: Integers) -> None:
        """`row_ids` has the ID of each row of the layout."""
        pinned, ranks = self._pools.pinned_together(), self._catalogue.ranks
        for rank, found, moments in zip(ranks, self._ranks, self._catalogue.moments, strict=True):
            result.add(TeamRecord, _team_records(rank.start.rank, found, pinned, row_ids))
            length, cells = ticks.of_rank(moments, row_ids[self._path_rows], len(ranks))
            content = packing.pack({"cells": cells})
            result.add(TimelineRecord, [TimelineRecord(rank=rank.start.rank, interval=length, cells=content)])


def _team_records(rank: int | None, found: _RankSharing, pinned: Integers, row_ids: Integers) -> Iterator[TeamRecord]:
    rows, threads = found.row_threads.T
    sampled = np.bincount(rows, minlength=len(row_ids))
    hindrances = {row: "turns" for row in found.turn_takers if sampled[row] > 1}
    hindrances |= dict.fromkeys(np.flatnonzero(np.bincount(rows, np.isin(threads, pinned)) > 1).tolist(), "pinning")
    for row in sorted(found.teams.keys() | hindrances.keys()):
        size = found.teams.get(row) or int(sampled[row])
        yield TeamRecord(
            row=int(row_ids[row]),
            rank=rank,
            threads=size,
            idle=max(size - int(sampled[row]), 0),
            hindrance=hindrances.get(row),
        )
