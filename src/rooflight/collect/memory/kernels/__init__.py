"""The loops that read address records, compiled by Numba.

There are three that Python calls: `patterns.follow`, `screening.checking.check` and `caches.simulate`. Each gets an
array of records, and NumPy arrays that hold all of its state between calls.

    tables.py          the layouts of those arrays
    records.py         reads an operand's addresses from a record
    vectors.py         searches and shifts a cache set with vector instructions
    compiling.py       sets Numba up, and has the decorators

The dependency analysis is built from:

    screening/         decides which accesses the shadow needs to see
    dependencies.py    gives those to the shadow, record by record
    entries.py         which loops a thread is in
    shadow.py          the rules that find a conflict
    pages.py           where the shadow of an address is
    reads.py           notes reads, or defers them
    plain_records.py   the fast path for the most common records
    affine_loops.py    checks an affine loop from its two records

This is not ordinary Python. Kernels cannot allocate, so callers pass scratch arrays. Indices are not checked, and a
negative one does not count from the end. Integers have 64 bits and wrap around. Many expressions rely on `+` and `-`
binding tighter than shifts, shifts tighter than `&`, and `&` tighter than comparisons: `at + 1 >> 3` is `(at + 1) >>
3`.

Throughout, `words` has the records, `at` is the index of the present one, and `number` is an operand's row in its
table.
"""
