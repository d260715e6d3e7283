"""Adds to a function's layout the steps that follow its call path. The overview of `call_paths` explains them."""

from rooflight.addresses import ModuleAddress
from rooflight.collect.instrument.translate import tables
from rooflight.collect.instrument.translate.discover import CALLS, FlowNode
from rooflight.collect.instrument.translate.layout import FunctionLayout
from rooflight.collect.instrument.translate.source import BACKEND
from rooflight.isa import contexts
from rooflight.isa.assembly import OUTSIDE, CountingState
from rooflight.isa.emitter import PathEmitter
from rooflight.isa.flow import RETURN

_RESERVED = tables.pack_counter(tables.RESERVED, 0, OUTSIDE, OUTSIDE, 1)


def header_words(root: int) -> bytes:
    """The rows of the counter table for the header of a context, whose function starts with the node `root`."""
    return tables.pack_counter(tables.OWN_CALL_SLOT, 0, root, OUTSIDE, 1) + _RESERVED * (contexts.HEADER_SIZE // 8 - 1)


def call_slot_words(node: int, *, hidden: bool = False) -> bytes:
    """Likewise for the call-site slot of the call or jump that ends `node`."""
    return tables.pack_counter(tables.HIDDEN_CALL_SLOT if hidden else tables.CALL_SLOT, 0, node, OUTSIDE, 1) + _RESERVED


class PathLayout(FunctionLayout):
    """The function's counters become the layout of its context: a header, then counters and call-site slots."""

    _emit: PathEmitter

    def _new_emitter(self, size: int) -> PathEmitter:
        assert self._source.call_paths
        self._call_paths, self._first_counter = self._source.call_paths, self._next_counter
        self._root = next(node for node in self._nodes if node.start == self._entry and not node.inlined)
        self._add_words(header_words(self._first_node + self._root.number))
        return BACKEND.path_emitter(self._out, self._source.far, size, self._first_counter)

    def _add_words(self, rows: bytes) -> None:
        self._translated.counters += rows
        self._next_counter = self._translated.counter_count

    def _arriving(self, node: FlowNode, dead: int) -> int:
        as_entry = node is self._root and self._source.starts_function(node.start)
        return self._emit.enter_context(as_entry, dead, self._source.counted)

    def _departing(self, node: FlowNode, target: ModuleAddress | None) -> int:
        """A call or a tail call gets a call-site slot. A jump into the middle of a function stays on the same path."""
        if target is None and node.flow is RETURN:
            return self._emit.resume_caller()
        is_call = target is None and node.flow in CALLS
        if target is not None and not self._source.starts_function(target):
            return self._emit.note_departure(0, is_call=False)
        hidden = not is_call and (self._source.in_plt(node.start) or self._call_paths.hides_jumps)
        call_slot = self._next_counter
        self._add_words(call_slot_words(self._first_node + node.number, hidden=hidden))
        return self._emit.note_departure(8 * (call_slot - self._first_counter), is_call)

    def _finish(self) -> None:
        super()._finish()
        bounds = self._source.function_range(self._entry)
        self._out.place = CountingState(self._entry)
        size = 8 * (self._next_counter - self._first_counter)
        opens = self._call_paths.openers.get(self._entry, 0)
        self._emit.write_asking(self._translated.routine, bounds[0] if bounds else self._entry, size, opens)
