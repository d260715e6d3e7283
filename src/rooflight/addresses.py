"""The three kinds of code address."""

from typing import TypeAlias

ModuleAddress: TypeAlias = int
"""As the module's ELF file and objdump give it. Stable between runs; the only kind that is stored."""

ProcessAddress: TypeAlias = int
"""In the running program: a module address plus the module's load bias."""

CacheAddress: TypeAlias = int
"""In the running program, inside translated code."""
