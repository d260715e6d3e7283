"""How a program's time is spread over its threads and MPI ranks.

Every sample records its thread, so a result has each row's self time in each thread. Three views are built from that:

    balance   by row: the imbalance columns of a `Row`, and the threads and ranks reports
    ticks     over time: each row's time in each thread, more finely than the timeline has it
    workers   by worker, meaning a rank of a job or else a thread: its time at work and waiting, which the page shows

Time that a thread spends spinning in the OpenMP or MPI runtime belongs to the runtime's own rows. So a badly balanced
loop shows twice: as uneven times in that loop, and as waiting time in the workers that finished first.
"""
