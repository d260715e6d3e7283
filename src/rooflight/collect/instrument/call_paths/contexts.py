"""Thread areas that hold counters under each call path, as the tracer reads them. isa/contexts.py has the layout."""

import struct
from array import array
from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np

from rooflight.addresses import ProcessAddress
from rooflight.collect.instrument.call_paths import resolve
from rooflight.collect.instrument.code_cache.memory import EngineMemory
from rooflight.collect.instrument.counters.areas import Areas
from rooflight.collect.instrument.counters.numbering import Numbering
from rooflight.collect.instrument.counters.solve import INDEX_BITS, Numbers, Sparse
from rooflight.collect.process.threads import TracedThread
from rooflight.collect.recorder import Recorder
from rooflight.isa import area
from rooflight.isa import contexts as c
from rooflight.store.raw.records import MERGED, NO_MODULE, NO_PATH

_HEADER = struct.Struct("<16xqQQQQQ")  # from NEGATED_UNIT to SIZE
_RECORD = struct.Struct("<5Q")  # a path's record, as resolve.py lays it out
_CALLERS_SIZE = 1 << c.CALLER_BITS
_INHERITED_STACK = 1 << 22  # bytes of the stack, above the stack pointer, whose callers a forked child inherits
MERGED_NOTICE = (
    "There were too many call paths, so the later ones were merged. Self counts and the totals above them are exact; "
    "a total that would lack some of its callees is not shown."
)


@dataclass
class _Directory:
    """An index of one area's contexts. They are only ever appended, so each checkpoint just adds the new ones."""

    end: int = c.HEADER_SIZE  # the byte offset in the heap up to which contexts have been indexed
    starts: "array[int]" = field(default_factory=lambda: array("q", [0]))  # where each context starts, in words
    # The key (path and slot) of each context's first word, or -1 for a context that has no counters.
    first_keys: "array[int]" = field(default_factory=lambda: array("q", [-1]))


class ContextAreas(Areas):
    KEPT_ACROSS_SIGNALS = (area.START, c.CONTEXT, c.CALL_SLOT)

    def __init__(self, thread: TracedThread, memory: EngineMemory, numbering: Numbering, recorder: Recorder) -> None:
        super().__init__(thread, memory, numbering)
        self.size = resolve.AREA_SIZE
        self._recorder = recorder
        self._regions = memory.data(thread, resolve.REGIONS_SIZE)
        self._directories: dict[ProcessAddress, _Directory] = defaultdict(_Directory)
        self._paths: dict[ProcessAddress, int] = {0: NO_PATH}  # the recorder's number for each path's record

    def prepare(self, own: ProcessAddress) -> None:
        super().prepare(own)
        for word, value in ((c.REGIONS, self._regions), (c.CONTEXT, 0), (c.CALL_SLOT, 0)):
            self._space.write_word(own + word, value)

    def inherit(self, own: ProcessAddress, parent: Areas, parents_own: ProcessAddress, stack: ProcessAddress) -> None:
        """The child will return through the calls that its parent had in progress, but has none of its contexts.

        So for each of them it gets a placeholder: a context without counters, which holds only the path.
        """
        assert isinstance(parent, ContextAreas)
        first = stack % _CALLERS_SIZE & -8
        window = parent._read(parents_own + c.CALLERS + first, min(_INHERITED_STACK, _CALLERS_SIZE - first))
        window += parent._read(parents_own + c.CALLERS, _INHERITED_STACK - len(window))
        callers = np.frombuffer(window, np.int64)
        words = {c.CONTEXT: parent._space.read_word(parents_own + c.CONTEXT)}
        words |= {c.CALLERS + (first + 8 * int(i)) % _CALLERS_SIZE: int(callers[i]) for i in np.flatnonzero(callers)}

        heap, placeholders = bytearray(c.HEADER_SIZE), {}
        for context in set(words.values()):
            _, path, function, *_ = _HEADER.unpack(parent._read(parents_own + c.HEAP + context, c.HEADER_SIZE))
            placeholders[context], record = len(heap), own + c.HEAP + len(heap) + c.HEADER_SIZE
            self._paths[record] = number = parent._number(path)
            heap += _HEADER.pack(0, record, function, 0, 0, c.HEADER_SIZE + resolve.RECORD_SIZE)
            heap += _RECORD.pack(hash((number, number)) % 2**64, 0, 0, 0, 0)
        self._space.write(own + c.HEAP, heap)
        self._space.write_word(own + c.HEAP_USED, len(heap))
        for word, context in words.items():
            self._space.write_word(own + word, placeholders[context])

    def redirected(self, own: ProcessAddress, handler_stack: ProcessAddress | None = None) -> None:
        """No call site leads there. A signal handler returns like a function, so it needs an entry in CALLERS."""
        self._space.write_word(own + c.CALL_SLOT, 0)
        if handler_stack is not None:
            context = self._space.read_word(own + c.CONTEXT)
            self._space.write_word(own + c.CALLERS + handler_stack % _CALLERS_SIZE, context)

    def read(self, own: ProcessAddress) -> bytes:
        return self._read(own + c.HEAP, self._space.read_word(own + c.HEAP_USED))

    def keyed(self, own: ProcessAddress, content: bytes, words: Sparse) -> Sparse:
        directory = self._directories[own]
        while directory.end < len(content):
            negated_unit, path, _, _, _, size = _HEADER.unpack_from(content, directory.end)
            key = self._number(path) << INDEX_BITS | _slot(-negated_unit) if negated_unit else -1
            directory.starts.append(directory.end // 8)
            directory.first_keys.append(key)
            directory.end += size
        starts = np.frombuffer(directory.starts, np.int64)
        contexts = starts.searchsorted(words.keys, "right") - 1
        first_keys, within = np.frombuffer(directory.first_keys, np.int64)[contexts], words.keys - starts[contexts]
        return Sparse(first_keys + within, words.values).where((first_keys >= 0) & (within >= c.HEADER_SIZE // 8))

    def large_slots(self, own: ProcessAddress, booked: Sparse, least: int) -> Numbers:
        """A running thread may be halfway through making a context, so this goes by the last checkpoint."""
        return self.keyed(own, b"", booked.where(booked.values >= least)).indices

    def path(self, own: ProcessAddress) -> int:
        return self._number(self._space.read_word(own + c.HEAP + self._space.read_word(own + c.CONTEXT) + c.PATH))

    def _number(self, record: ProcessAddress) -> int:
        """The recorder's number for the path whose record lies at this address in the process."""
        unnumbered = []
        while record not in self._paths:
            if record == resolve.LOST:
                self._paths[record] = self._merged(NO_PATH)
                break
            _, parent, site, merges, _ = _RECORD.unpack(self._read(record, _RECORD.size))
            unnumbered.append((record, site, merges))
            record = parent
        number = self._paths[record]
        for record, site, merges in reversed(unnumbered):
            if site:  # It is 0 for a call from a placeholder, which has no call sites.
                counter_map, call_slot = self._numbering.owner(_slot(site))
                if frame := counter_map.frame(call_slot):
                    number = self._recorder.path(number, *frame)
            number = self._paths[record] = self._merged(number) if merges else number
        return number

    def _merged(self, parent: int) -> int:
        self._recorder.notice("stacks", MERGED_NOTICE)
        return self._recorder.path(parent, NO_MODULE, MERGED)


def _slot(offset: int) -> int:
    """The slot of the counter that would lie at this offset in a thread area without call paths."""
    return (offset - area.COUNTERS) // 8
