"""Decides how far the code at an address can be trusted, and so how it is translated and whether that is shared."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

import numpy as np

from rooflight import code_version
from rooflight.addresses import ModuleAddress, ProcessAddress
from rooflight.binary.plt import Plt
from rooflight.collect.cluster.exchange import Exchange
from rooflight.collect.process.modules import Module
from rooflight.collect.process.ptrace import ABI
from rooflight.collect.process.space import AddressSpace, Mapping, hidden_memory_error
from rooflight.collect.recorder import Recorder
from rooflight.collect.rewrite.stacks.module_facts import call_paths
from rooflight.collect.rewrite.translation.probes import Planner
from rooflight.collect.rewrite.translation.sharing import Sharing
from rooflight.collect.rewrite.translation.source import BACKEND, OWN_MODULE, Pieces, Source
from rooflight.collect.rewrite.translation.translator import Translator
from rooflight.store import records

_LARGEST_PRIVATE = 32 << 20  # code that keeps changing leaves old translations behind
_PIECE = 256  # bytes by which recorded anonymous code is indexed


@dataclass(frozen=True)
class Region:
    """Executable memory that is translated as one source."""

    mapping: Mapping
    as_in_file: bool = False
    checked: bool = False


def region_at(space: AddressSpace, address: ProcessAddress) -> Region | None:
    """None where the program would fault."""
    if announced := space.announced_at(address):
        return Region(announced)
    areas = [area for area in space.areas() if "x" in area.permissions]
    index = next((index for index, area in enumerate(areas) if area.start <= address < area.end), None)
    if not areas and space.read(address, 1):
        raise hidden_memory_error(space.tids[-1])
    if index is None or not space.read(address, 1):
        return None
    area = areas[index]
    mapping = space.remember(area)
    elf = mapping.module.elf
    if elf is None and (announced := space.identify(address)):
        return Region(announced)
    if elf is None or area.permissions[1] == "w" or area.permissions[3] == "s":
        return Region(mapping, checked=True)
    segment = next((s for s in elf.segments if s.executable and s.address <= address - mapping.bias < s.end), None)
    if segment and area.start <= segment.address + mapping.bias and segment.end + mapping.bias <= area.end:
        whole = mapping._replace(start=segment.address + mapping.bias, end=segment.end + mapping.bias)
        if mapping.module.kind == "vdso" or space.is_as_in_file(area.start, area.end):
            return Region(whole, as_in_file=True)
    return Region(mapping)  # it can change only after an mprotect, which is watched


def is_full(translator: Translator) -> bool:
    """Whether to start again with an empty image."""
    image = translator.image
    return len(image.out.code) > (BACKEND.LARGEST_IMAGE // 2 if image.key else _LARGEST_PRIVATE)


class Library:
    """The translations of a run. Those of unchanged files serve all of its processes, and later runs."""

    def __init__(self, recorder: Recorder, has_seccomp: bool, hooked: Iterable[str], stacks: bool) -> None:
        self.stacks = stacks
        self.planner: Callable[[Module], Planner | None] = lambda module: None
        self.exchange: Exchange | None = None  # with the other ranks of this host
        self._recorder = recorder
        self._has_seccomp = has_seccomp
        self._hooked = tuple(hooked)
        self._shared: dict[tuple[Module, ModuleAddress, bool], Translator] = {}
        self.hooks: dict[Module, dict[ModuleAddress, str]] = {}

    def translator(self, space: AddressSpace, region: Region, far: bool) -> Translator:
        start, end, module, bias = region.mapping
        elf = module.elf
        if module not in self.hooks:
            found = {name: elf.symbol(name) for name in self._hooked} if elf else {}
            self.hooks[module] = {address: name for name, address in found.items() if address}
        describe = partial(
            Source,
            start - bias,
            end - bias,
            counted=module.counted,
            far=far,
            hooks=frozenset(self.hooks[module]),
            call_paths=call_paths(module) if self.stacks else None,
            probes=self.planner(module),
        )
        if not (elf and region.as_in_file):
            source = describe(
                read=lambda address, size: space.read(address + bias, size),
                function_range=elf.function_range if elf else lambda _: None,
                checked=region.checked,
                module_of=None if module.kind == "jit" else _AnonymousCode(self._recorder, space, region).module_of,
            )
            return Translator(source, self._has_seccomp)

        shared = self._shared.get(identity := (module, start - bias, far))
        if shared is None or is_full(shared):
            source = describe(
                read=elf.read,
                function_range=elf.function_range,
                follows_abi=lambda address: bool(elf.unwind_table.entry_at(address)),
                plt=Plt(elf),
            )
            variant = (
                module.stamp,
                source.start,
                far,
                module.counted,
                sorted(source.hooks),
                self._has_seccomp,
                self.stacks,
                source.probes and source.probes.key,
            )
            made_by = code_version.of("isa", "binary", "collect/rewrite"), ABI.scalable_bytes()
            digest = hashlib.sha256(repr((variant, made_by)).encode())
            translator = Translator(source, self._has_seccomp, f"{elf.content_id}-{digest.hexdigest()[:16]}")
            if shared is None:
                translator.image.load(largest=BACKEND.LARGEST_IMAGE // 4)
                translator.sharing = Sharing(translator.image, self.exchange) if self.exchange else None
            shared = self._shared[identity] = translator
        return shared

    def save(self) -> None:
        for translator in self._shared.values():
            if translator.sharing:
                translator.sharing.catch_up()
            translator.image.save()


class _AnonymousCode:
    """Records code that no file holds, since finalizing must decode what ran."""

    def __init__(self, recorder: Recorder, space: AddressSpace, region: Region) -> None:
        self._recorder, self._space, self._mapping = recorder, space, region.mapping
        self._module: Module | None = None
        self._recorded: dict[int, Pieces] = {}

    def module_of(self, pieces: Pieces) -> int:
        _, _, own, bias = self._mapping
        if not own.counted or (own.elf and all(own.elf.read(address, len(code)) == code for address, code in pieces)):
            return OWN_MODULE
        if self._module is None or any(self._conflicts(*piece) for piece in pieces):
            self._module, self._recorded = self._space.modules.anonymous(), {}
            self._space.replace_anonymous(self._mapping, self._module)
        runs: list[tuple[int, bytearray]] = []
        for address, code in sorted(pieces):
            for index in _indices(address, code):
                self._recorded.setdefault(index, []).append((address, code))
            if runs and runs[-1][0] + len(runs[-1][1]) == address:
                runs[-1][1].extend(code)
            else:
                runs.append((address, bytearray(code)))
        for address, run in runs:
            self._recorder.write(records.Code(self._module.number, address + bias, np.frombuffer(run, np.uint8)))
        return self._module.number

    def _conflicts(self, address: ModuleAddress, code: bytes) -> bool:
        for index in _indices(address, code):
            for other_address, other in self._recorded.get(index, ()):
                low, high = max(address, other_address), min(address + len(code), other_address + len(other))
                if (
                    low < high
                    and code[low - address : high - address] != other[low - other_address : high - other_address]
                ):
                    return True
        return False


def _indices(address: ModuleAddress, code: bytes) -> range:
    return range(address // _PIECE, (address + len(code) - 1) // _PIECE + 1)
