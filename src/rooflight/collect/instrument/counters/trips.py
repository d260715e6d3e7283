"""The fewest and most trips of one translated module's innermost loops, and which of those cannot be trusted.

It keeps what it has found from one checkpoint to the next, so that each looks only at what is new.
"""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from rooflight.collect.instrument.counters.solve import EMPTY, LANE_SHIFT, Numbers, Sparse, total
from rooflight.collect.instrument.translate import tables
from rooflight.collect.instrument.translate.translated_module import TranslatedModule, rows

_Value = TypeVar("_Value", bound=np.generic)


class TripWatch:
    def __init__(self, translated: TranslatedModule) -> None:
        self._translated = translated
        self._extremes = EMPTY  # the greatest value in any thread of each MOST and LEAST counter, by path and number
        self._indexed = 0  # how many counters have been looked at
        self._calls = EMPTY.keys  # the numbers of the CALL_IN_LOOP counters
        self._entry_costs = np.zeros(0, np.int64)  # for each node
        self._has_run = np.zeros(0, bool)  # likewise
        self._headers = self._others = EMPTY.keys  # the nodes that have run: watched loops' headers, and all others
        self._copied = EMPTY.keys  # those headers whose code has also run as another node

    def entry_costs(self) -> Numbers:
        """For each node that is the header of a watched loop, the instructions that are inserted for one entry."""
        self._catch_up()
        return self._entry_costs

    def _catch_up(self) -> None:
        if (wanted := self._translated.node_count) > (size := len(self._has_run)):
            self._has_run, self._entry_costs = (
                _grown(each, max(wanted, 2 * size)) for each in (self._has_run, self._entry_costs)
            )
        if len(new := rows(self._translated.counters, tables.COUNTER)[self._indexed :]):
            loops = new[np.flatnonzero(new["kind"] == tables.MOST)]
            self._entry_costs[loops["to"]] = loops["cost"]
            self._calls = np.append(self._calls, np.flatnonzero(new["kind"] == tables.CALL_IN_LOOP) + self._indexed)
            self._indexed += len(new)

    def note(self, values: Sparse) -> None:
        """Take in the values that counters have reached in some thread, by path and counter number."""
        kinds = rows(self._translated.counters, tables.COUNTER)["kind"][values.indices]
        if len((risen := values.where((kinds == tables.MOST) | (kinds == tables.LEAST))).keys):
            self._extremes = total(self._extremes, risen, combine=np.maximum)

    def extremes(self, passes: Sparse) -> tuple[Sparse, Numbers, Numbers]:
        """The headers among `passes` whose loop has ended at least once, and their least and most trips so far."""
        counters, extremes = rows(self._translated.counters, tables.COUNTER), self._extremes
        # LEAST holds a complement, so it is not zero once the loop has ended. MOST is the counter before it.
        least = extremes.where(counters["kind"][extremes.indices] == tables.LEAST)
        most_at = np.minimum(extremes.keys.searchsorted(least.keys - 1), len(extremes.keys) - 1)
        most = np.where(extremes.keys[most_at] == least.keys - 1, extremes.values[most_at], 0)
        loops, units = least.moved(counters["to"][least.indices]).keys, counters["unit"][least.indices]
        order, wanted = loops.argsort(), passes.keys & 2**LANE_SHIFT - 1
        at = loops[order].searchsorted(wanted)
        is_header = np.append(loops[order], -1)[at] == wanted
        at = order[at[is_header]]
        return passes.where(is_header), ~least.values[at] // units[at] + 1, most[at] // units[at] + 1

    def doubtful(self, ran: Numbers, unfinished: list[int]) -> Numbers:
        """The headers of the loops whose extremes miss some entries, now that the nodes `ran` have run too.

        They miss those that never ended, whose counters are `unfinished`, and those that made a call. They also miss
        those that ran in another translation of the same code, as when a thread came back into the middle of the loop.
        """
        self._catch_up()
        nodes, counters = rows(self._translated.nodes, tables.NODE), rows(self._translated.counters, tables.COUNTER)
        if len(new := ran[~self._has_run[ran]]):
            new = total(Sparse(new, np.ones_like(new))).keys
            self._has_run[new] = True
            is_header = nodes["flags"][new] & tables.COUNTED_HEADER != 0
            headers, others = new[is_header], new[~is_header]
            self._others = np.append(self._others, others)
            copied = _within(nodes, headers, self._others), _within(nodes, self._headers, others)
            self._copied, self._headers = np.concatenate([self._copied, *copied]), np.append(self._headers, headers)
        left, calls = counters[unfinished], counters[self._calls]
        with_calls = calls["to"][self._has_run[calls["from"]]]
        return np.concatenate([self._copied, left["to"][left["kind"] != tables.AMOUNT], with_calls])


def _within(nodes: NDArray[np.void], headers: Numbers, others: Numbers) -> Numbers:
    """Those `headers` whose address lies in the code of one of the `others`."""
    if not (len(headers) and len(others)):
        return headers[:0]
    addresses, starts = nodes["start"][headers], nodes["start"][others]
    starts, ends = np.sort(starts), np.sort(starts + nodes["size"][others])
    return headers[starts.searchsorted(addresses, "right") > ends.searchsorted(addresses, "right")]


def _grown(values: NDArray[_Value], size: int) -> NDArray[_Value]:
    grown = np.zeros(size, values.dtype)
    grown[: len(values)] = values
    return grown
