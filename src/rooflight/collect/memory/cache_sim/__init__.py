"""Cache simulation: the bytes that each operand moves between L1 and L2, L2 and L3, and L3 and DRAM.

Simulating every access slows a program by tens of times. So this uses *set sampling*. A line can only displace lines
of its own set, so the sets fall into 64 *slices* that can be simulated apart. With 64-byte lines, a slice is one line
of each 4 KiB page. Each probe tests whether its address is in a simulated slice, and writes no record otherwise
(planning/for_caches.py). A process's first few million accesses are simulated in all slices, so that short programs are
exact. After that there are three simulations of one slice each:

- The *resident* is one slice that is followed for the whole run, so that even its L3 is warm. But it can be unlike the
  others: a walk down a column is either always in it or never, and the edges of tiles have a like effect.
- The *visitor* is another slice every few milliseconds, in random order (visits.py). It is fair to all slices, but it
  starts with empty caches. A miss is *sure* if it evicts a line, and *unsure* if it fills an empty way, since the line
  may have been there before the visit.
- The resident's *cold twin* gets the resident's accesses, and is emptied whenever the visitor is. Beside the resident,
  it shows how many unsure misses are real. Beside the visitors, it shows how the slices differ.

For example, say that the resident loads 80 lines. Its twin has 70 sure misses and 40 unsure ones, so a quarter of those
are real. The visitors have 90 and 40. The estimate is then 90 + 10 lines, times 64.

Where records come fast, the visitor and the twin rest for up to three quarters of the time. The figures are stored
apart for each simulation and each group of visits (totals.py), and finalize/attribute/sampled_traffic.py makes the
estimate and measures its error. traffic.py drives all this, cache_sizes.py says which caches to simulate,
cache_model.py holds their state, and kernels/caches.py is the simulator.
"""
