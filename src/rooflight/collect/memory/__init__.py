"""Access patterns, dependencies and cache traffic: probes write address records, and compiled kernels read them."""
