"""The least time that one core needs for some operations, by each of its resources. Every rate was measured on it."""

import math
from collections import defaultdict

from rooflight.analysis.advice.operations import Operation, Operations
from rooflight.store.machine import Machine

ISSUE, ARITHMETIC, DIVIDER, LOADS, STORES, CHAIN = "issue", "arithmetic", "divider", "loads", "stores", "chain"

_ON_ADDERS = ("add", "minmax", "compare", "convert", "math")


class Core:
    def __init__(self, machine: Machine) -> None:
        self._timings, self._vector_bytes = machine.timings, machine.vector_bytes
        alone = [roof for roof in machine.roofs if roof.threads == 1]
        self._peaks = {(roof.precision, roof.vector, roof.operation): roof.value for roof in alone}
        self._bandwidth = max((roof.value for roof in alone if roof.kind == "memory"), default=0.0)
        self.is_known = bool(self._timings and self._bandwidth)
        self.has_fma = ("dp", False, "fma") in self._peaks

    def seconds(self, operations: Operations) -> float:
        """Each part of a loop takes as long as its busiest resource."""
        return sum(max(part.values()) for part in self._by_part(operations))

    def by_resource(self, operations: Operations) -> dict[str, float]:
        total: dict[str, float] = defaultdict(float)
        for part in self._by_part(operations):
            for resource, seconds in part.items():
                total[resource] += seconds
        return total

    def _by_part(self, operations: Operations) -> list[dict[str, float]]:
        parts: dict[int, Operations] = defaultdict(list)
        for each in operations:
            parts[each.part].append(each)
        return [self._demands(part) for part in parts.values()]

    def _demands(self, operations: Operations) -> dict[str, float]:
        timings = self._timings
        sums: dict[str, float] = defaultdict(float)
        adding = 1 / self._peaks["int64", False, "add"]
        issuing = min(timings.get("four instructions", math.inf) / 4, adding)
        for each in operations:
            accesses = each.runs * (each.lanes if each.category in ("gather", "scatter") else 1)
            if each.loads or each.stores:
                width = each.bytes / (each.loads + each.stores) / self._vector_bytes  # in whole vectors
                sums[LOADS] += each.loads * max(accesses * timings["scalar load"], width * timings["vector load"])
                sums[STORES] += each.stores * max(accesses * timings["scalar store"], width * timings["vector store"])
            sums["bytes"] += each.bytes / self._bandwidth
            sums[CHAIN] += each.runs * self._latency(each) / each.chains if each.link else 0
            if each.category == "branch":  # It pairs with its comparison, but one a cycle is taken at most.
                sums["loop"] = max(sums["loop"], each.runs / each.instructions * timings["cycle"])
            elif each.category not in ("move", "nop"):  # Renaming does those.
                sums[ISSUE] += accesses * issuing
                is_integer = each.lanes == 1 and not each.is_float and each.category not in ("load", "store")
                sums["integer"] += accesses * adding * is_integer
            if each.category in ("div", "sqrt"):
                sums[DIVIDER] += each.runs * self._dividing(each)
            elif each.computes and each.category in ("mul", "fma"):
                sums["fma"] += each.runs * self._computing(each, "fma")
            elif each.category == "shuffle" or (each.is_float and each.category in _ON_ADDERS):
                sums["add"] += each.runs * self._computing(each, "add")
        return {
            ISSUE: max(sums[ISSUE], sums["integer"], sums["loop"]),
            ARITHMETIC: max(sums["add"], sums["fma"], (sums["add"] + sums["fma"]) / self._side_by_side),
            DIVIDER: sums[DIVIDER],
            LOADS: max(sums[LOADS], sums["bytes"]),
            STORES: sums[STORES],
            CHAIN: sums[CHAIN],
        }

    @property
    def _side_by_side(self) -> float:
        """1 where additions and products share their units, and up to 2 where each have their own."""
        mixed, fma = self._peaks.get(("dp", False, "mixed")), self._peaks.get(("dp", False, "fma"))
        return min(2 * mixed / fma - 1, 2) if mixed and fma else 1

    def _computing(self, each: Operation, operation: str) -> float:
        operation, flop = ("fma", 2) if operation == "fma" and self.has_fma else ("add", 1)
        precision = "sp" if each.element_bytes < 8 else "dp"
        lanes = min(each.lanes, self._vector_bytes // (4 if precision == "sp" else 8))
        return flop * max(1 / self._peaks[precision, False, operation], lanes / self._peaks[precision, True, operation])

    def _dividing(self, each: Operation) -> float:
        name = f"{'sp' if each.element_bytes < 8 else 'dp'} {each.category}"
        width = each.lanes * each.element_bytes / self._vector_bytes
        return max(self._timings[f"scalar {name}"], self._timings[f"vector {name}"] * width)

    def _latency(self, each: Operation) -> float:
        timings = self._timings
        arrival = {"memory": timings["reload latency"], "address": timings["load latency"]}.get(each.link or "", 0.0)
        if each.category in ("move", "load", "store"):
            return arrival
        if each.category in ("div", "sqrt"):
            return arrival + timings["div latency"]
        if each.category in ("mul", "fma", "convert"):
            return arrival + timings.get(f"{each.category} latency", timings["mul latency"])
        return arrival + timings["add latency" if each.computes else "cycle"]
