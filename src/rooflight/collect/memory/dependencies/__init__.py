"""Finds loop-carried dependencies: what one iteration of a loop hands to a later one.

Users add `omp simd` on the strength of "none", so that verdict is given only if every iteration was checked. Take:

    for (i = 2; i < n; i++) {
        a[i] = a[i - 2] + b[index[i]];
        sum += a[i];
    }

**Registers** are judged before the run, by static analysis (planning/carried.py). A data-flow graph of one iteration
shows which registers are read before they are written, and also change. Here `i` grows by a constant, so it is an
induction variable and is left out. `sum` is only added to, and nothing else sees its running value, so it is a
reduction. Most others would be a read after write (RAW) at distance 1. The same analysis finds the loads and stores
that only accumulate, as in `h[k] += 1`. Such a pair is called an *update*.

**Memory** is judged during the run, with *shadow memory* (kernels/shadow.py). Each iteration has a rising number, its
*stamp*. For each *granule*, which is 8 bytes of the program's memory or fewer, the shadow has the stamp and the operand
of the last write and of the last two reads. If the iteration `i = 2` has the stamp 10:

    stamp 10   load a[0]    Nothing has written it in this entry of the loop. The read is noted.
    stamp 10   store a[2]   The shadow of a[2] now says "written at 10".
    stamp 12   load a[2]    It was written at 10, which is earlier: RAW, at distance 12 - 10 = 2.

Likewise a store after an earlier iteration's read is WAR, and after its store WAW. If both iterations only ran an
update, it is a reduction. If every iteration writes the granule and then reads it, it is a temporary that can be made
private. Each thread has its own shadow, and in it each running loop of a nest has its own stamps and granules.

**Affine loops** need no record of each access (planning/affine_loops.py, kernels/affine_loops.py). Without the term
`b[index[i]]`, each address above would be `start + step * iteration`. One record at the loop's start and one at its end
then give every start, every step and the number of iterations. Operands whose ranges do not overlap a store's cannot
conflict. If those that overlap have equal steps, the pattern repeats, so only the first few iterations are replayed
through the shadow: here six, which is the distance plus four. An innermost loop that has no stores and no calls needs
no addresses for its own verdict.

**Screening** spares the shadow most other accesses (kernels/screening/). An entry's records are held until it ends, and
are then judged as a whole. Take the loop over `i` in:

    for (i = 0; i < n; i++)
        for (j = 0; j <= i; j++) out[i][j] = in[i][j] + weight[index[j]];

1. Records that repeat with fixed steps are *folded*: only the first and the last periods are held.
2. An entry whose records have the hash of an earlier one's has nothing new to show. Most time steps end here.
   Within a time loop's own entry, the same goes for its iterations.
3. Each operand gets a *span*, from the lowest byte that it touched to the highest. Those of `in`, `weight` and `index`
   meet no store's, so these loads cannot conflict, however irregular they are.
4. The other operands form *groups* of spans that overlap. That of `out` is clear, since each iteration's accesses lie
   above all earlier ones. So are the slots in which static analysis finds only counters and temporaries.
5. A group is *settled* if its variable already has, at distance 1, the strongest kind of conflict that it can have.
6. The groups that are left are *replayed* through the shadow, until they too are settled.

Each step is exact, but for a chance of 2**-64 that two hashes agree. Screening only ever clears: all conflicts come
from the shadow. An entry goes straight to the shadow if it uses the allocator, makes a system call, recurses, or
outgrows the room for held records. Selected loops that lie in each other are screened apart, each level by a checker
of its own (checker.py). ROOFLIGHT_SCREENING=none turns screening off, so that tests can compare the two.

**Doubt.** Safe and unsafe sources can compile to the same code. Such a conflict is recorded as UNSURE or REUSE
(doubts.py, planning/kept.py), and never as a dependency or as none. conflicts.py drives the analysis.

The constants:

- A granule starts at 8 bytes, the size of a double or a pointer. A page is split more finely only when an access needs
  that. With three 8-byte words for each granule, the shadow takes 3 bytes for each byte of doubles, and 6 for floats.
- Two reads are kept because of `x = a[k]; a[k] = y`. The store must find an earlier iteration's read, although its own
  iteration has read the granule since.
- A shadow word has 4 bits of flags, 20 for the operand and the rest for the stamp. So one comparison of two words
  orders them in time, and a run can have about a million operands.

The alternatives that were rejected:

- Sampling, as for strides, can miss the one iteration that conflicts. Only a run that has no survey uses bursts, and
  what it has seen in part is never called safe.
- Shadow memory for all loops is slower. In a prototype it cost 2.6 ns an access, while the affine test slowed the
  program by 1.0 to 1.2 times. Affine operands made over 90% of the accesses of dense kernels.
- Static analysis of whole nests would stop at 32-bit counters, at spills and at the remainders of vector loops. Folding
  the records does not depend on the shape of the code.
- Leaving a load untraced because no store has met it so far would lose a WAR with the first store that does.
- The affine test is not enough by itself: affine operands made 48% of miniFE's accesses, and 21% of LULESH's.
"""
