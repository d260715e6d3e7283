"""Names the callers that tell the nodes of one row apart, so that each of its dots has a name of its own.

The nodes of a row are followed upwards together, and a caller is named wherever their paths part. With the paths
`main > solve > dot`, `main > check > dot` and `init > check > dot`, the names are `solve`, `main > check` and
`init > check`.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence

from rooflight.analysis.model.call_tree import SEPARATOR
from rooflight.analysis.model.rows import TreeRow
from rooflight.analysis.wording import shorten

_NAME_WIDTH = 26
_MOST_NAMED = 3  # callers in one name: the nearest ones, and the outermost


def distinguishing(tree: Sequence[TreeRow]) -> dict[int, str]:
    """The name of each node's callers, by node. A row that worked under only one call path needs none."""
    by_node: dict[int | None, TreeRow] = {row.node: row for row in tree}
    of_row: dict[int, list[tuple[int, TreeRow]]] = defaultdict(list)
    for row in tree:
        if row.total_samples or row.total_flop:
            of_row[row.id].append((row.node, row))
    names: dict[int, list[str]] = defaultdict(list)
    # Each group holds nodes whose paths agree so far, with how far up each has been followed.
    groups = [group for group in of_row.values() if len(group) > 1]
    while groups:
        branches: dict[int, list[tuple[int, TreeRow]]] = defaultdict(list)
        group = groups.pop()
        for node, reached in group:
            if caller := by_node.get(reached.parent_node):
                branches[caller.id].append((node, caller))
            else:
                names[node].append("no caller")
        functions = Counter(branch[0][1].function for branch in branches.values())
        for branch in branches.values():
            caller = branch[0][1]
            for node, _ in branch if len(branch) < len(group) else ():
                names[node].append(_name(caller, is_ambiguous=functions[caller.function] > 1))
            groups += [branch] * (len(branch) > 1)
    return {node: SEPARATOR.join(reversed([*each[:-1][: _MOST_NAMED - 1], each[-1]])) for node, each in names.items()}


def _name(caller: TreeRow, *, is_ambiguous: bool) -> str:
    """A loop goes by its function's name, unless that function calls from several places."""
    name = shorten(caller.function.partition(" [")[0], _NAME_WIDTH)
    if not is_ambiguous or caller.kind != "loop":
        return name
    return f"{name}:{caller.line}" if caller.line else f"{name}, loop {caller.id}"
