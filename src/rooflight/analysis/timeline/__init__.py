"""A run over time: its intervals and phases, and the ranges that a user chooses. finalize/timeline/ stores the cells.

    rows       the records that the API gives
    intervals  builds the `Timeline` of a run
    phases     finds its set-up and its main loop
    ranges     reads what the user asked for, and snaps it to the intervals

Two runs of one program never keep the same pace, so second 3 of a survey is other work than second 3 of a counting run.
A timeline and its ranges therefore take times and counts from one run: the counting run, if the result has one.
"""
