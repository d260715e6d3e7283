"""Work out from the samples' times how a rank's threads ran together.

A row's elapsed time is at least that of its busiest thread (attribute/times.py). That is all of it only if the threads
ran side by side. Two threads that each spend 1 s under one lock take 2 s, and so do two that are pinned to one CPU.

It will not do to ask whether the threads were on CPUs at the same moment. On a busy machine they seldom are, however
parallel the program. So threads are taken to run side by side unless the program itself is seen to keep them apart, and
elapsed times are those that it would have with its CPUs to itself.

    spans      When each thread was ready to run each row, and how many threads were busy at once.
    turns      The rows in which a thread ran while the others slept or spun.
    pinning    The threads that were confined to fewer CPUs than they could have kept busy.
    bounds     Both as lower bounds of the elapsed time of any row, part or node.
    teams      How many threads were meant to share a parallel loop, including those that got none of its work.
    ticks      Each row's time in each thread, far more finely than checkpoints allow, for the result to keep.
    sharing    Runs these for every rank, and writes what they find.
"""
