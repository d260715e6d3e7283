"""Which part of a run is measured, and the named regions in it: by markers in the program, the clock, or the user."""
