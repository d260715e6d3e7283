"""The memory analyses: access patterns (`map`), dependencies, and cache simulation.

All three need the addresses that the program touches, which can be a billion each second. No Python code runs for a
single access. Instead the data takes four steps:

1. A *probe* is a few instructions that the translator (collect/instrument) inserts into the program's code. Its place
   in the code is a *site*. What can be known before the run, such as an operand's size and displacement, goes into
   tables that are indexed by the site's number.
2. Each time that it runs, the probe writes a *record*: the site's number, then a 64-bit word for each value that only
   the run can tell.
3. Records collect in the thread's *buffer*. When that is full the thread stops, and the tracer copies it out or
   gives the thread another.
4. A *kernel*, which is a function compiled by Numba, reads the records on a worker thread while the program runs on.

For example, a block that loads `[rax]` and `[rax + 8]` and stores to `[rdi]` needs one probe. If that is site 7, each
record is the three words `7, rax, rdi`. The tables say that site 7 has three operands, and that the second is a load of
8 bytes at word 1 plus 8.

    analyses.py     creates the analysis that a request asks for
    planning/       decides from the machine code where probes go, and what each access is for
    trace/          buffers, workers, the tables of sites, and the variables that addresses belong to
    kernels/        the compiled code that reads records, and the layouts of its tables
    strides/, dependencies/, cache_sim/
                    one analysis each: they turn probes on and off, call the kernels, and write to the raw log
"""
