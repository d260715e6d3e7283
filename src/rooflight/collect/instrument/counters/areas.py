"""How counters lie in a thread area: in one array, indexed by slot. With call paths, `ContextAreas` is used instead."""

import numpy as np

from rooflight.addresses import ProcessAddress
from rooflight.collect.instrument.code_cache.memory import EngineMemory
from rooflight.collect.instrument.counters.numbering import Numbering
from rooflight.collect.instrument.counters.solve import Numbers, Sparse
from rooflight.collect.instrument.translate.source import BACKEND
from rooflight.collect.process.kernel.ptrace import ThreadLostError
from rooflight.collect.process.threads import TracedThread
from rooflight.isa import area
from rooflight.store.raw import records

_SMALLEST = 2 << 20
_SHARE_OF_LIMIT = 256  # An area takes about 1/256 of `ulimit -v` or `-d` at most, so that many threads fit.


class Areas:
    """Prepares and reads the thread areas of one process. In each method, `own` is the address of a thread's area."""

    # The words of the area that a signal handler's code may overwrite, and that the interrupted code needs back.
    KEPT_ACROSS_SIGNALS: tuple[int, ...] = (area.START,)

    def __init__(self, thread: TracedThread, memory: EngineMemory, numbering: Numbering) -> None:
        self._space, self._numbering = thread.space, numbering
        self.size = min(BACKEND.LARGEST_AREA, max(_SMALLEST, memory.tightest_limit // _SHARE_OF_LIMIT & -_SMALLEST))
        self.slots = (self.size - area.COUNTERS) // 8

    def prepare(self, own: ProcessAddress) -> None:
        """Set up the area for a new thread."""
        self._space.write_word(own + area.SELF, own)

    def inherit(self, own: ProcessAddress, parent: "Areas", parents_own: ProcessAddress, stack: ProcessAddress) -> None:
        """Carry over what the thread of a forked child needs from its parent. Only call paths need anything.

        Args:
            parent: The areas of the parent process.
            parents_own: The address there of the area of the thread that forked.
            stack: The child's stack pointer.
        """

    def redirected(self, own: ProcessAddress, handler_stack: ProcessAddress | None = None) -> None:
        """Note that the tracer, and not a call site, is sending the thread to an entry stub.

        If that is a signal handler's, `handler_stack` is the stack pointer that the handler starts with.
        """

    def read(self, own: ProcessAddress) -> bytes:
        """Copy the counters out of the process."""
        return self._read(own + area.COUNTERS, 8 * self._numbering.used)

    def _read(self, address: ProcessAddress, size: int) -> bytes:
        if len(content := self._space.read(address, size)) < size:
            raise ThreadLostError
        return content

    def keyed(self, own: ProcessAddress, content: bytes, words: Sparse) -> Sparse:
        """Take figures by their word in `content`, which `read` gave, and give those of counters by path and slot."""
        return words

    def large_slots(self, own: ProcessAddress, booked: Sparse, least: int) -> Numbers:
        """Those whose counters have reached `least`, while the thread runs on. `booked` are its words as last read."""
        return np.flatnonzero(np.frombuffer(self.read(own), np.int64) >= least)

    def path(self, own: ProcessAddress) -> int:
        """The number of the call path of a stopped thread that is inside a block."""
        return records.NO_PATH
