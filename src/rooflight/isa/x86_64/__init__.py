"""The x86-64 instruction set."""
