"""Finds the functions of a module that call paths must treat specially.

They are the functions that open OpenMP parallel regions, the cold parts that a compiler has split off from functions,
and the loader's lazy binding.
"""

import re
from functools import cache
from pathlib import Path

from rooflight.addresses import ModuleAddress
from rooflight.collect.instrument.call_paths.resolve import resolve
from rooflight.collect.instrument.routines.compiled import machine_code
from rooflight.collect.instrument.translate.source import PathCounting
from rooflight.collect.process.modules import LoadedModule

_GOMP_SUFFIXES = ("", "_start", "_sections", "_sections_start", "_reductions")
_SCHEDULES = ("static", "dynamic", "guided", "runtime", "maybe_nonmonotonic_runtime")
# The functions that open a parallel region, and which argument (from 1) is the function that the team runs.
_OPENERS = {f"GOMP_parallel{suffix}": 1 for suffix in _GOMP_SUFFIXES}
_OPENERS |= {f"GOMP_parallel_loop_{order}{schedule}": 1 for schedule in _SCHEDULES for order in ("", "nonmonotonic_")}
_OPENERS |= {"GOMP_teams_reg": 1, "__kmpc_fork_call": 3, "__kmpc_fork_call_if": 3, "__kmpc_fork_teams": 3}
_LOADER = re.compile(r"ld-(linux|musl|\d).*")


@cache
def call_paths(module: LoadedModule) -> PathCounting:
    elf = module.elf

    @cache
    def fragments() -> frozenset[ModuleAddress]:
        if elf is None:
            return frozenset()
        functions = elf.functions
        return frozenset(functions.addresses[functions.containing(b".cold")].tolist())

    openers = {}
    if elf and (elf.symbol("GOMP_parallel") or elf.symbol("__kmpc_fork_call")):
        openers = {address: argument for name, argument in _OPENERS.items() if (address := elf.symbol(name))}
    is_loader = bool(_LOADER.fullmatch(Path(module.path).name))
    return PathCounting(machine_code(resolve), openers, lambda address: address in fragments(), hides_jumps=is_loader)
