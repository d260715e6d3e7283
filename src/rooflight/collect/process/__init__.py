"""The traced program: ptrace, threads, signals and mappings."""
