"""The machine's topology and benchmarks."""
