"""Finds the blocks to translate together, starting from one address, and joins them into a flow graph.

At the start of a known function, its whole range is decoded in a linear sweep. Anywhere else, and in code that may
change, direct branches are followed from the address (recursive descent).

No jump table or landing pad is parsed. In a function with an indirect jump, every block that nothing is seen to reach
is taken for one of its targets. Data that is mistaken for code does no harm, because it never runs. A target that is
missed does none either: it makes a request when it is first reached.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from rooflight.addresses import ModuleAddress
from rooflight.binary.cfg.blocks import FALLS_THROUGH, Block, split
from rooflight.collect.instrument.translate.source import BACKEND, DECODER, CodeSource
from rooflight.isa.assembly import Label
from rooflight.isa.emitter import Induction
from rooflight.isa.flow import (
    BRANCH,
    CALL,
    CALL_INDIRECT,
    JUMP,
    JUMP_INDIRECT,
    NEXT,
    RETURN,
    SYSCALL,
    Flow,
    Instruction,
)

CALLS = (CALL, CALL_INDIRECT)
_LONGEST_INSTRUCTION = 16
_CHUNK = 128  # bytes that recursive descent reads at a time
_LARGEST_LEAF = 160  # bytes; an inlined function is copied for every call, so it must be small
_MOST_FOLLOWED = 20_000  # instructions in one recursive descent; the rest is translated when it is reached
_MOST_CHECKED = 300  # the same for code that may change, where one changed byte discards the whole translation


@dataclass(slots=True, eq=False)
class FlowNode:
    """A basic block in the flow graph. The blocks of an inlined function get new nodes at each call.

    `following` and `taken` are None where that way out does not exist or leads OUTSIDE, as a call does.
    """

    instructions: Sequence[Instruction]
    start: ModuleAddress
    end: ModuleAddress
    code: bytes
    flow: Flow  # of its last instruction
    following: "FlowNode | None" = None  # the block that it falls into; for an inlined call or return, where that leads
    taken: "FlowNode | None" = None  # the target of its branch or jump
    inlined: ModuleAddress = 0  # an address inside the call that it is inlined at
    entry_stub: bool = False  # whether it can be entered from OUTSIDE by a call, a return or a jump
    after_syscall: bool = False  # whether it is entered from OUTSIDE when a system call returns
    label: Label = field(default_factory=Label)
    # Set by the plan.
    number: int = 0
    counts_following: bool = False  # whether the arc to `following` is counted
    counts_taken: bool = False
    sole_predecessor: "FlowNode | None" = None
    loop: "CountedLoop | None" = None
    stepped: bool = False  # the loop's induction register has moved before this block starts
    aligned: bool = False  # It is the first block of an innermost loop, and keeps its offset in the cache line.
    measured: "MeasuredLoop | None" = None
    # Set by the layout, for an ArrivalFlag.
    sets: tuple[tuple[int, int], ...] = ()  # the flag words to set at its start, and their values
    # A flag word, the counter to add it to, and whether that happens on the taken way out or on the other.
    drains: tuple[int, int, bool] | None = None


@dataclass(eq=False)
class CountedLoop:
    """An innermost loop without calls. Its back arc is counted at its exits, from how far a register has moved."""

    header: FlowNode
    latch: FlowNode  # the block with the back arc
    stepping: FlowNode  # the block that moves the register
    induction: Induction
    counter: int = 0  # the number of the back arc's counter
    progress: int = 0  # its row in the `progress` table before the register has moved; the next row is for after


@dataclass(eq=False)
class MeasuredLoop:
    """Any other innermost loop. The trips of an entry are how much the counters of its back arcs have gained."""

    header: FlowNode
    latches: list[FlowNode]  # those whose back arc has a counter
    calls: list[FlowNode]  # Once one has run, the trips are unknown: a callee may run the loop again, or never return.
    total: int = 0  # the number of the word with the sum of those counters at the last exit
    back_arcs: list[int] = field(default_factory=list)  # the numbers of those counters


@dataclass(frozen=True)
class ArrivalFlag:
    """A word for a loop that tests at its top: 1 on the way in, 0 on the way round, and drained by each exit.

    To *drain* it is to add it to the exit's counter, which thus holds the arrivals that ran no iteration.
    """

    header: FlowNode
    ways_in: list[FlowNode]  # the blocks outside the loop that lead to its header
    latches: list[FlowNode]  # the blocks inside the loop that lead back to its header
    exits: list[tuple[FlowNode, bool]]  # a branch, and whether it leaves when taken


def discover(
    source: CodeSource, address: ModuleAddress, is_translated: Callable[[ModuleAddress], bool], leaves: "Leaves"
) -> list[FlowNode]:
    """Give the nodes in the order of their addresses, with inlined blocks after their calls.

    Args:
        source: The code.
        address: Where a thread wants to enter it.
        is_translated: Whether an address has a translation already, so that recursive descent can stop there.
        leaves: The functions of `source` that can be inlined.
    """
    bounds = source.function_range(address)
    whole = bounds is not None and bounds[0] == address and not source.checked
    if bounds and whole:
        code = source.read(address, bounds[1] - address + _LONGEST_INSTRUCTION)
        head = _run(code[: 2 * _LONGEST_INSTRUCTION], address, complete=False)
        # A PLT is one range, but its stubs are separate functions.
        whole = not head or head[-1].flow is not JUMP_INDIRECT
    if bounds and whole:
        instructions = _until(DECODER.decode(code, address), min(bounds[1], source.end))
        blocks = split(instructions, DECODER.is_padding)
        return _nodes(blocks, 0, lambda start, end: code[start - address : end - address], leaves, orphans=True)

    instructions, read = _descend(source, address, bounds, is_translated)
    entries = [address]
    if source.checked:  # a store may change the very next instruction
        entries += [each.address + each.size for each in instructions if BACKEND.may_write_code(each)]
    blocks = split(instructions, lambda _: False, entries)
    root = next(index for index, block in enumerate(blocks) if block.start == address)
    return _nodes(blocks, root, read, leaves, orphans=False)


def _until(instructions: list[Instruction], end: ModuleAddress) -> list[Instruction]:
    while instructions and instructions[-1].address >= end:
        instructions.pop()
    return instructions


def _run(code: bytes, address: ModuleAddress, complete: bool) -> list[Instruction]:
    """Decode up to the first instruction that does not fall through.

    Unless `code` is `complete`, instructions near its end are left out, since they may have been cut short.
    """
    instructions = DECODER.decode(code, address)
    if not complete:
        _until(instructions, address + len(code) - _LONGEST_INSTRUCTION + 1)
    last = next((index for index, each in enumerate(instructions) if each[2] not in FALLS_THROUGH), None)
    return instructions if last is None else instructions[: last + 1]


def _descend(
    source: CodeSource,
    entry: ModuleAddress,
    bounds: tuple[ModuleAddress, ModuleAddress] | None,
    is_translated: Callable[[ModuleAddress], bool],
) -> tuple[list[Instruction], Callable[[ModuleAddress, ModuleAddress], bytes]]:
    """Follow direct branches from `entry`. Give the instructions, and a function that reads their bytes.

    That function gives the bytes as they were when decoded, because the program may be changing them.
    """
    found: dict[ModuleAddress, Instruction] = {}
    seen: dict[ModuleAddress, int] = {}
    limit = _MOST_CHECKED if source.checked else _MOST_FOLLOWED

    def belongs(address: ModuleAddress) -> bool:
        if bounds:
            return source.holds(address) and bounds[0] <= address < bounds[1] and not is_translated(address)
        return source.holds(address) and source.function_range(address) is None

    waiting = [entry]
    while waiting and len(found) < limit:
        address = waiting.pop()
        if address in seen or (address != entry and not belongs(address)):
            continue
        code = source.read(address, _CHUNK)
        for instruction in _run(code, address, complete=len(code) < _CHUNK):
            start, size, flow, target, _ = instruction
            covered = range(start, start + size)
            if not source.holds(start) or any(byte in seen for byte in covered):
                break
            found[start] = instruction
            seen.update(zip(covered, code[start - address :], strict=False))
            if flow is BRANCH or flow is JUMP:
                waiting.append(target)
            if flow is not NEXT:
                if flow in FALLS_THROUGH:
                    waiting.append(start + size)
                break
        else:
            waiting.append(start + size if code else entry)
    return [found[start] for start in sorted(found)], lambda start, end: bytes(map(seen.__getitem__, range(start, end)))


class Leaves:
    """Finds small functions without calls or loops. Inlining one saves a lookup, and often a counter."""

    def __init__(self, source: CodeSource) -> None:
        self._source = source
        self._known: dict[ModuleAddress, list[Block] | None] = {}

    def copy(self, address: ModuleAddress, returns_to: FlowNode) -> list[FlowNode] | None:
        """New nodes for the function at `address`, whose returns lead to `returns_to`. None if it cannot be inlined."""
        if address not in self._known:
            self._known[address] = self._blocks(address)
        if not (blocks := self._known[address]):
            return None
        nodes = {
            index: _node(block, self._source.read(block.start, block.end - block.start))
            for index, block in enumerate(blocks)
            if not block.padding
        }
        for index, node in nodes.items():
            block, node.inlined = blocks[index], returns_to.start - 1
            node.following = returns_to if node.flow is RETURN else nodes.get(_or_none(block.following))
            node.taken = nodes.get(_or_none(block.taken))
        return list(nodes.values())

    def _blocks(self, address: ModuleAddress) -> list[Block] | None:
        source = self._source
        if source.checked or not source.holds(address) or address in source.hooks:
            return None
        bounds = source.function_range(address)
        if not bounds or bounds[0] != address or bounds[1] - address > _LARGEST_LEAF:
            return None
        instructions = DECODER.decode(source.read(address, bounds[1] - address), address)
        if any(each[2] not in (NEXT, BRANCH, JUMP, RETURN) for each in instructions):
            return None
        blocks = split(instructions, DECODER.is_padding)
        for index, block in enumerate(blocks):
            # Every way out of a block must lead forward within the function, which rules out loops and tail calls.
            ways = {RETURN: 0, BRANCH: 2}.get(block.last.flow, 1)
            if not block.padding and sum(successor > index for successor in block.successors) != ways:
                return None
        return blocks if BACKEND.can_inline(instructions) else None


def _or_none(index: int | None) -> int:
    return -1 if index is None else index


def _node(block: Block, code: bytes) -> FlowNode:
    return FlowNode(block.instructions, block.start, block.end, code, block.instructions[-1][2])


def _nodes(
    blocks: list[Block],
    root: int,
    read: Callable[[ModuleAddress, ModuleAddress], bytes],
    leaves: Leaves,
    orphans: bool,
) -> list[FlowNode]:
    """Make nodes of the blocks that `root` reaches. With `orphans`, an indirect jump is taken to reach all others."""
    nodes: dict[int, FlowNode] = {}

    def reach(first: int) -> None:
        waiting: list[int | None] = [first]
        while waiting:
            if (index := waiting.pop()) is not None and index not in nodes:
                block = blocks[index]
                nodes[index] = _node(block, read(block.start, block.end))
                waiting += (block.taken, block.following)
        nodes[first].entry_stub = True

    reach(root)
    if orphans and any(node.flow is JUMP_INDIRECT for node in nodes.values()):
        for index, block in enumerate(blocks):
            if index not in nodes and not block.padding:
                reach(index)

    ordered = []
    for index in sorted(nodes):
        node, block = nodes[index], blocks[index]
        ordered.append(node)
        if block.taken is not None:
            node.taken = nodes[block.taken]
        if block.following is None:
            continue
        following = nodes[block.following]
        if node.flow is CALL and (copy := leaves.copy(block.last.target, following)):
            node.following = copy[0]
            ordered += copy
        elif node.flow in CALLS:
            following.entry_stub = True
        elif node.flow is SYSCALL:
            following.after_syscall = True
        else:
            node.following = following
    return ordered
