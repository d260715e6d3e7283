"""Brings records from the program to the kernels, and says which variable an address belongs to.

    tracing.py           the base class of the three analyses, which the engine calls
    buffers.py           a thread's buffer, and the worker threads
    rings.py             buffers that are shared with the program, for dependencies and cache simulation
    site_table.py        numbers the sites and operands of all modules and processes
    loop_tracing.py      the base class of the two analyses of selected loops
    candidates.py        gives probes to every loop, when there is no survey to select from
    variables.py         maps addresses to globals, stacks and heap blocks
    allocations.py       keeps that map up to date by watching `malloc` and its kin
    allocator_calls.py   probes that let the dependency analysis leave out the allocator's own accesses

A buffer is read when it fills, when its thread ends or enters or leaves a region, and every few seconds, so that a run
which is killed still has findings. One thread's records are always analysed in order.

The tracer's thread copies the buffers and writes the raw log. Workers run the kernels. They can do
so while more code is translated, since the table of sites only grows and a map of variables is never changed in place.
"""
