"""What Rooflight costs, and how its roofs compare with likwid-bench. docs/benchmarks.md has the method."""
