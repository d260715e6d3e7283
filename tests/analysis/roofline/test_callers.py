"""The names that tell one row's dots apart."""

import rooflight
from made_results import add_run, loop


def test_each_node_is_named_by_the_callers_where_its_path_parts_from_the_others(tmp_path):
    names = {2: "main", 3: "solve", 4: "check", 5: "init"}
    rows = [loop(1, "dot"), *(loop(id, name, flop=0, kind="function") for id, name in names.items())]
    rows += [loop(6, "solve", flop=0, line=10), loop(7, "solve", flop=0, line=20)]
    tree, ends = [], []
    for path in ((2, 3, 6, 1), (2, 3, 7, 1), (2, 4, 1), (5, 4, 1)):
        parent = None
        for row in path:
            tree += [(parent, row, {})] * ((parent, row, {}) not in tree)
            parent = tree.index((parent, row, {})) + 1
        ends.append(parent)
    add_run(tmp_path, "roofline", rows, tree=tree, stacks=True)
    with rooflight.open(tmp_path) as result:
        roofline = result.roofline(with_stacks=True)
        found = [roofline.callers[node] for node in ends]
    assert found == ["solve:10", "solve:20", "main > check", "init > check"]
