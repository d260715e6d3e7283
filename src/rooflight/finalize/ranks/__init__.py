"""One rank's figures, computed when `--rank` asks for them.

A result's tables hold the sum over all ranks. Storing them for each rank too would multiply the result's size, and the
time to finalize it, by the number of ranks, though users look at only a few. So a result keeps the inputs of
attribute/ instead, compressed: the code's layout once (`stored_inputs`), and each rank's measurement. `rank_view`
unpacks one rank, works out its figures, and puts them into temporary tables that hide the stored ones
(store/results/narrowing.py).

That needs no binary, log or decoder, so it works on a snapshot and on any system. A snapshot may come from a stranger,
so `rank_checks` looks at the arrays first.
"""
