"""Where counters are placed, and how exact counts of every block follow from a few of them.

Every count in a report (FLOPs, bytes, trips) is how often a basic block ran, times what the block holds. A counter in
every block would give that, but it slows the program, and the same run has to give true times. So the engine counts
as little as it can while the program runs, and works out the rest afterwards.

1. Count arcs, and leave a spanning tree of them out
----------------------------------------------------

This is Knuth's method, as Ball and Larus use it in "Optimally Profiling and Tracing Programs". A function is a flow
graph. Its nodes are blocks, and its arcs are the ways from one block to the next. One more node, OUTSIDE, stands for
everything beyond the function. Calls, returns and system calls lead to OUTSIDE, and execution comes back from there by
a counted arc. Nothing therefore assumes that a call returns, and exceptions, `longjmp` and `exit` need no special case.

What flows into a block flows out of it. So each block can leave one of its ways out uncounted: that arc's count is what
came in, less what left by the other way. Take a function that is called 10 times, and takes its `else` 3 times:

    OUTSIDE ==10==> A            A: if (x)       ==> has a counter
                    A ----> B    B:   then       --> has none
                    A ==3=> C    C:   else
                    B ----> D    D: return
                    C ----> D
                    D ----> OUTSIDE

A to B must be 10 - 3 = 7. Then B to D is 7, C to D is 3, and D runs 7 + 3 = 10 times. That took 13 increments, where a
counter in each block takes 30.

This works as long as the uncounted arcs form no cycle, since any number of trips round a cycle would balance. The rules
in `translate/plan.py` see to that:

- Every arc from OUTSIDE is counted.
- Every back arc of a loop is counted. Without them the function's graph has no cycle.
- Of a conditional branch that has no back arc, one way is counted: the one that leaves the loop, if only one does, or
  else the one that looks cheaper.

Following uncounted arcs from any block thus ends at OUTSIDE: they form a tree with OUTSIDE as its root. Ball and Larus
choose the tree of greatest estimated frequency. Here each block chooses for itself, by the rules above.

2. Count innermost loops by their induction register
----------------------------------------------------

A counter on the back arc would still run in every iteration of the hottest loops. But most have an *induction
register*, which one instruction moves by the same step in every iteration. Such a *counted loop* has no counter on its
back arc. The register is saved in the thread's START word on the way in, and on the way out the distance that it has
moved is added to the back arc's counter:

    START = rax                         inserted; say that rax is 0
    loop: ...; add rax, 8; cmp rax, 800; jne loop
    counter += rax - 8 - START          inserted; 792, which is 99 back arcs of 8 each

The 8 is taken off because the last iteration moved the register but did not go round again. Dividing by the step is
left to the solver. Two more words keep the greatest and the least distance, which give the loop's most and fewest
trips. A counted loop holds no other loop and no call (but an inlined one), so one START word per thread is enough.
Branches within its body still get counters by the rules above. In a prototype, this cut the slowdown of a triad in the
L1 cache from 1.6x to about 1.1x.

Any other innermost loop is a *measured loop*. Its back arcs have counters, and each exit takes their sum, less the sum
at the exit before, as that entry's trips. The loops are those of `binary/cfg/loop_forest.py`, in which calls return. A
callee might run the same loop, or leave it for good, so the trips hold only as long as no call in the loop has run.

A few counters are no part of the graph. They add up *amounts* that only show at run time: the active lanes of a masked
instruction, or the repeats of a string instruction. The arrivals at a loop that ran no iteration (`ArrivalFlag`) are
not work, but they too belong to one instruction, so they are counted and recorded in the same way.

3. Solve
--------

Give each block a balance: its counted arcs in, less its counted arcs out. Above, A has 7, C has 3, and B and D have 0.
What leaves a block by its uncounted arc is its own balance plus the balances of all blocks whose uncounted arcs lead to
it, directly or not. That is the sum over its subtree: 7 for B, and 7 + 0 + 3 + 0 = 10 for D. `solve.py` does this for
a whole module at once.

Counters are read at a *checkpoint*, while the program is in mid-run, and a thread that is inside a block has flowed in
but not out. The address map tells which block that is. The thread is a *stay* there, and takes 1 off that block's
balance. If an 11th call is stopped in B, the first counter says 11, so A and B have been entered 11 and 8 times, but D
still gets 10. The instructions of B that lie ahead of the thread are then taken off (`counter_map.py`). Inside a
counted loop, the iterations so far are read from the thread's register and START. Counts are thus exact at any moment.

Where counters are kept
-----------------------

Each thread has its own copy of every counter, in its *thread area* (`areas.py`). Counters shared between threads were
tried: with two threads they lost 15 to 22% of the counts, and cost 11x. Hardware counters are no alternative, since
most virtual machines lack them, clusters often forbid them, and they differ with each CPU.

A translated module numbers its counters from 0. A process gives each one a *counter slot*, its index in every thread
area (`numbering.py`), and the module's *counter map* holds those slots and turns solved counts into records
(`counter_map.py`, `trips.py`). `counters.py` takes the checkpoints, and `checkpoints.py` says when.
"""
