"""Finalizing: from a run's raw logs and binaries to its result, the database that every report reads.

The problem
-----------
The collector must be quick and may be killed at any moment, so it writes only raw facts about addresses: "this thread
was sampled at 0x1290, called from 0x1410", "the instructions from 0x1280 to 0x12a0 ran 5,000 times". Users ask about
loops and functions: "the loop at line 9 took 1.2 s and did 40,000 FLOP". Finalizing gets from the one to the other,
once, so that reports need neither the logs nor the binaries, and a result can be read on another computer.

The steps
---------
`pipeline.finalize` runs them. Each package has an overview of its own.

    read/       Add up each rank's log. This gives sums by address and call path, and needs no binary.
    code/       Find the binaries and sources, recover the loops of the functions that were touched, and lay
                them out as arrays.
    threads/    Find from the samples' times which threads ran side by side, and keep those times.
    attribute/  Combine all that: give the samples and counts to rows, and to the nodes of the call tree.
    write/      Give out row IDs and fill the tables, through the typed records of store/results/.

`ranks/` repeats `attribute` later for a single rank, and `timeline/` for a range of time.
`selecting/` serves `--select`.
There is no SQL in this package.

Words
-----
    row          A function or a source loop: one line of a report.
    slot         The smallest piece of code that has figures: one part of a loop, or a function outside its loops.
                 Every instruction is in one slot, and every slot in one row.
    key          A module's number and an address in it, as one integer, so that arrays of them sort and search fast.
    path         A call path: one frame, and the number of its caller's path. Path 0 is the root.
    bucket       One slot under one call path. Counts are added up by bucket.
    node         One row under one call path, in the call tree.
    kind         What an instruction does (an isa.facts.Facts), by number. Many instructions share one.

For example, if `main` calls `dot` from two lines, and dot's loop has a vector body and a remainder, then `dot` has two
rows and three slots. With --stacks it has six buckets. It has two nodes, or four if the calls are in different loops.

A large run has millions of counts, so every step works on whole NumPy arrays. `arrays` has the shared operations.

When you fix a figure
---------------------
Raise ANALYSER_VERSION in store/results/analyser.py, so that the fix also reaches the results that users have stored.
"""
