"""Decides which arcs of a function get counters, and which loops are counted by their induction register.

The overview of the `counters` package explains the method, with an example.
"""

from itertools import pairwise
from typing import NamedTuple

from rooflight.binary.cfg.loop_forest import MachineLoop, find_loops, watched_exits
from rooflight.binary.cfg.reach import reach
from rooflight.collect.instrument.translate.discover import ArrivalFlag, CountedLoop, FlowNode, MeasuredLoop
from rooflight.collect.instrument.translate.source import BACKEND, CodeSource
from rooflight.isa.flow import BRANCH, CALL, CALL_INDIRECT, SYSCALL

_CALLING = (CALL, CALL_INDIRECT, SYSCALL)

# An induction register must move in a block that runs in every iteration. Finding those blocks takes quadratic time, so
# in a loop of more blocks than this only the header and the latch are considered.
_MOST_BLOCKS_SEARCHED = 16


class PlannedLoops(NamedTuple):
    counted: list[CountedLoop]
    measured: list[MeasuredLoop]
    flags: list[ArrivalFlag]


def plan(nodes: list[FlowNode], source: CodeSource) -> PlannedLoops:
    """Write the decisions into `nodes`, whose `number` must be their index."""
    arcs = []
    arrivals = [0] * len(nodes)
    for node in nodes:
        targets = [other for other in (node.following, node.taken) if other]
        arcs.append([other.number for other in targets])
        for other in targets:
            arrivals[other.number] += 1
            other.sole_predecessor = node if arrivals[other.number] == 1 else None
    # The loops are those that finalizing and the memory analyses see, so a call is taken to return. But no arc leads
    # from it: control comes back from OUTSIDE.
    successors, returns = arcs.copy(), set()
    for node, after in pairwise(nodes):
        if node.flow in _CALLING and not node.following and node.end == after.start:
            successors[node.number] = [after.number]
            returns.add(after.number)
    loops = find_loops(successors, [node.number for node in nodes if node.entry_stub and node.number not in returns])
    innermost: dict[int, MachineLoop] = {}
    back_arcs, cyclic = set(), set()
    for index, loop in enumerate(loops):
        innermost.update(dict.fromkeys(loop.blocks, loop))
        # A way round that passes a call has a counter there, and needs no other.
        without_calls = loop.blocks if returns.isdisjoint(loop.blocks) else reach(arcs, loop.entries, loop.blocks)
        if own := {(block, entry) for block in without_calls for entry in arcs[block] if entry in loop.entries}:
            back_arcs |= own
            cyclic.add(index)

    reserved = False
    for node in nodes:
        # Between an exclusive load and its store, a counter's store could make theirs fail for ever. So a branch there
        # has its counter on the taken way, and the way that falls through to the store stays free.
        reserved = BACKEND.reserves(node.code, reserved)
        # Without the back arcs the graph has no cycle, so whichever arc each node leaves uncounted, they make a tree.
        if back_arcs:
            node.counts_following = node.following is not None and (node.number, node.following.number) in back_arcs
            node.counts_taken = node.taken is not None and (node.number, node.taken.number) in back_arcs
        if node.flow is BRANCH and not (node.counts_following or node.counts_taken):
            node.counts_taken = reserved or _is_cheaper_taken(node, innermost.get(node.number))
            node.counts_following = not node.counts_taken

    parents = {loop.parent for loop in loops}
    found = PlannedLoops([], [], [])
    for index, loop in enumerate(loops):
        # A module that the user has excluded is translated too, but is not `counted` and gets no counters.
        is_tight = index not in parents and not any(nodes[block].flow in _CALLING for block in loop.blocks)
        if source.counted and (exits := watched_exits(successors, loop, is_tight)):
            found.flags.append(_arrival_flag(nodes, successors, loop, exits))
        # Only innermost loops are aligned and have their trips taken, and not in checked code, where any block may
        # leave the loop on finding that its bytes have changed.
        if index in parents or index not in cyclic or source.checked:
            continue
        # A loop keeps its offset in the cache line: in a prototype, realigning one changed its time by half.
        nodes[min(loop.blocks)].aligned = True
        calls = [nodes[block] for block in loop.blocks if not arcs[block]]
        if source.counted and not calls and (counted := _counted_loop(nodes, successors, loop)):
            found.counted.append(counted)
        elif source.counted and not loop.irreducible:
            latches = [nodes[block] for block in sorted(loop.blocks) if (block, loop.header) in back_arcs]
            found.measured.append(measured := MeasuredLoop(nodes[loop.header], latches, calls))
            for block in loop.blocks:
                nodes[block].measured = measured
    return found


def _arrival_flag(
    nodes: list[FlowNode], successors: list[list[int]], loop: MachineLoop, exits: list[int]
) -> ArrivalFlag:
    before = [node for node in nodes if loop.header in successors[node.number]]
    return ArrivalFlag(
        nodes[loop.header],
        [node for node in before if node.number not in loop.blocks],
        [node for node in before if node.number in loop.blocks],
        [(nodes[node], successors[node][0] in loop.blocks) for node in exits],
    )


def _is_cheaper_taken(node: FlowNode, loop: MachineLoop | None) -> bool:
    """Whether a branch's counter costs less on its taken way than on the way that falls through.

    A way that leaves the loop runs least. Otherwise the taken way is preferred, since compilers let the likely way fall
    through. But if other arcs lead to the same target, a counter on the taken way would need an extra jump.
    """
    if loop:
        stays_taken, stays_following = (bool(to and to.number in loop.blocks) for to in (node.taken, node.following))
        if stays_taken != stays_following:
            return stays_following
    return node.taken is None or node.taken.sole_predecessor is node


def _counted_loop(nodes: list[FlowNode], successors: list[list[int]], loop: MachineLoop) -> CountedLoop | None:
    """None unless the loop has one entry, one back arc and an induction register."""
    header = loop.header
    latches = [block for block in loop.blocks for target in successors[block] if target == header]
    if loop.irreducible or len(latches) > 1:
        return None

    def onward(first: int, avoided: int) -> dict[int, int]:
        """The blocks that can follow `first` in the same iteration, without passing through `avoided`."""
        return reach(successors, successors[first], loop.blocks - {header, avoided})

    (latch,) = latches
    members = [nodes[block] for block in sorted(loop.blocks)]
    # The blocks that run in every iteration: the latch cannot be reached without them.
    always = [
        node
        for node in members
        if node.number in (header, latch)
        or (len(members) <= _MOST_BLOCKS_SEARCHED and latch != header and latch not in onward(header, node.number))
    ]
    exits = [
        node
        for node in members
        if node.flow is BRANCH and sum(target in loop.blocks for target in successors[node.number]) < 2
    ]
    induction = BACKEND.induction(
        [instruction for node in members for instruction in node.instructions],
        [instruction for node in always if not node.inlined for instruction in node.instructions],
        exits[0].instructions if len(exits) == 1 and exits[0] in always else None,
    )
    if not induction:
        return None
    stepping = next(node for node in always if not node.inlined and node.start <= induction.address < node.end)
    counted = CountedLoop(nodes[header], nodes[latch], stepping, induction)
    stepped = onward(stepping.number, header)
    for node in members:
        node.loop, node.stepped = counted, node.number in stepped
    return counted
