"""What was measured, interval by interval, so that a result can show any range of its run.

Counts are exact at checkpoints and unknown between them. So a run is cut into *intervals* whose *edges* are
checkpoints, and a range is always a whole number of intervals. A survey has no checkpoints, and is cut evenly.

Finalizing does not work out any interval's figures, which would take as long again for each. It only keeps the inputs
of attribute/: the code's layout, and a *history* of each rank's measurement. A history has every block, branch and
sampled place once, and a *cell* for each interval in which that one gained anything. Say a loop's body ran 500 times in
interval 3 and 700 times in interval 4. It has two cells, and the range from 4 to 9 adds up to 700.

    edges       chooses the edges of each rank, and lines those of a job's ranks up
    history     the cells: making them, and adding up a range of them
    recording   makes a rank's history while its log is read, and stores it
    stored      reads a result's histories back, and checks them
    row_series  each row's and thread's figures in every interval, for showing the run as a whole
    range_view  works out one range's figures, and puts them into temporary tables as ranks/ does for one rank

Like ranks/, the last three need no binary, log or decoder, so they work on a snapshot and on any system.
"""
