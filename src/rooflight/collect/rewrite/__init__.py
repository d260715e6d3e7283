"""The code cache, and the probes that each analysis puts in it."""
