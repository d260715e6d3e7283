"""Closes the groups that are *settled*: those in which no further conflict could change the report.

The report has each variable's strongest kind of conflict and its least distance. Nothing outdoes a certain RAW at
distance 1, nor such a WAR if no iteration loads what an earlier one has stored. And operands that all accumulate in
place, with one operator, can give nothing but a reduction, which is settled once it has been seen at distance 1.
"""

from rooflight.collect.memory.kernels import tables as t
from rooflight.collect.memory.kernels.compiling import inlined, subroutine
from rooflight.collect.memory.kernels.entries import KernelTables
from rooflight.collect.memory.kernels.records import PLAIN, Array, Row
from rooflight.collect.memory.kernels.screening.holding import ScreenTables, mixed
from rooflight.collect.memory.kernels.screening.spans import is_half_of_update, may_read_stores
from rooflight.store.raw import records

# The bits of an operand's `found`.
_NEAREST_RAW, _NEAREST_REDUCTION, _REDUCTION, _NEAREST_WAR = 1, 2, 4, 8
_OPERAND = (1 << t.OPERAND_BITS) - 1


@inlined
def _read_findings(tables: KernelTables, spans: Array, edges: Array) -> None:
    """Mark each operand with the conflicts in which it was the later access."""
    for finding in tables.findings:
        if not finding.key:
            continue
        loop, kind = finding.key >> 2 * t.OPERAND_BITS + 3, finding.key >> 2 * t.OPERAND_BITS & 7
        source, sink = finding.key >> t.OPERAND_BITS & _OPERAND, finding.key & _OPERAND
        span, is_certain = spans[sink], (tables.operands[source].flags | tables.operands[sink].flags) & t.CERTAIN
        if span.found_in != loop:
            span.found_in, span.found = loop, 0
        span.found |= _REDUCTION * (kind == records.REDUCTION)
        nearest = _NEAREST_REDUCTION * (kind == records.REDUCTION)
        nearest |= _NEAREST_RAW * (kind == records.RAW) | _NEAREST_WAR * (kind == records.WAR) if is_certain else 0
        if finding.distance == 1 and nearest:
            start, end = _variable_around(edges, finding.address)
            if not start <= span.found_at < end:  # The operand has moved to another variable.
                span.found &= _REDUCTION
            span.found, span.found_at = span.found | nearest, finding.address


@inlined
def _variable_around(edges: Array, address: int) -> tuple[int, int]:
    """Where the variable at `address` starts and ends."""
    low, high = 0, len(edges) - 1
    while high - low > 1:
        middle = low + high >> 1
        low, high = (middle, high) if edges[middle] <= address else (low, middle)
    return edges[low], edges[high]


@inlined
def _imbalance(operand: Row, span: Row) -> int:
    """A number that the other half of an update cancels, if the two had the same addresses."""
    return mixed(span.trail + operand.update) * (1 if operand.flags & t.LOADS else -1) * is_half_of_update(operand)


@inlined
def _is_settled(tables: KernelTables, screening: ScreenTables, index: int) -> bool:
    state, loop, group = tables.state[0], screening.state[0].loop, screening.groups[index]
    start, end = _variable_around(screening.edges, group.low)
    operator, only_accumulates = tables.operands[screening.order[group.first]].operator, True
    nearest = balance = 0
    for number in screening.order[group.first : group.stop]:
        span, operand = screening.spans[number], tables.operands[number]
        if span.group != index:
            continue
        found = span.found if span.found_in == loop else 0
        if operand.loop == loop:  # A kept value's load is looked for among the conflicts.
            return False
        nearest |= found if start <= span.found_at < end else 0
        balance += _imbalance(operand, span)
        only_accumulates &= operand.update != 0 and operand.operator == operator and operand.shape == PLAIN
        only_accumulates &= found & _REDUCTION != 0 or not operand.flags & t.LOADS
    if group.high > end:
        return False
    is_strongest = nearest & _NEAREST_RAW != 0 or (nearest & _NEAREST_WAR != 0 and not may_read_stores(group))
    # The source may explain a conflict on the stack away, as one in an array that each iteration declares anew.
    if is_strongest and not state.stack_low <= group.low <= state.stack_high:
        tables.entries[0].private = tables.entries[0].private_before = 0  # or its temporaries would be missed
        return True
    return bool(nearest & _NEAREST_REDUCTION and only_accumulates and not balance)


@subroutine
def close_settled_groups(tables: KernelTables, screening: ScreenTables) -> bool:
    """Return whether a group is still open."""
    screen, is_any_open = screening.state[0], False
    if screen.changes != tables.state[0].changes:
        screen.changes = tables.state[0].changes
        _read_findings(tables, screening.spans, screening.edges)
    for index in range(screen.groups):
        group = screening.groups[index]
        group.is_open = group.is_open != 0 and not _is_settled(tables, screening, index)
        is_any_open |= group.is_open != 0
    return is_any_open
