"""Decides how far the code at an address can be trusted, and so how it is translated and whether that is shared.

The package's overview lists the levels of trust. Only code that is exactly what its file holds is shared between
processes and kept on disk. Any other is read from the process, and translated for that process alone.
"""

import hashlib
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from rooflight import code_version, log
from rooflight.addresses import ModuleAddress, ProcessAddress
from rooflight.binary.elf.plt import Plt
from rooflight.collect.cluster.exchange import Exchange
from rooflight.collect.instrument.call_paths.module_facts import call_paths
from rooflight.collect.instrument.code_cache.anonymous_code import AnonymousCode, RegionCode
from rooflight.collect.instrument.first_tier import CHOICE
from rooflight.collect.instrument.first_tier.functions import FirstTier
from rooflight.collect.instrument.translate.probes import Planner
from rooflight.collect.instrument.translate.sharing import Sharing
from rooflight.collect.instrument.translate.source import BACKEND, CodeSource
from rooflight.collect.instrument.translate.translator import Translator
from rooflight.collect.process.kernel.ptrace import ABI
from rooflight.collect.process.modules import LoadedModule
from rooflight.collect.process.space import AddressSpace, Mapping, hidden_memory_error
from rooflight.collect.recorder import Recorder

# Code that keeps changing leaves old translations behind, so an unshared module starts anew at this many bytes.
_LARGEST_PRIVATE = 32 << 20


@dataclass(frozen=True)
class Region:
    """Executable memory that is translated as one source."""

    mapping: Mapping
    as_in_file: bool = False  # It is a whole segment of a file, unchanged.
    checked: bool = False  # It may change without a system call, so each block must check its bytes.

    @property
    def is_sealed(self) -> bool:
        """Whether it is anonymous code that is trusted because the program has taken away the right to write to it."""
        return not (self.mapping.module.elf or self.checked)


def region_at(space: AddressSpace, address: ProcessAddress) -> Region | None:
    """The region around an address. None if the program would fault on running it."""
    if announced := space.announced_at(address):
        return Region(announced)
    areas = [area for area in space.areas() if "x" in area.permissions]
    index = next((index for index, area in enumerate(areas) if area.start <= address < area.end), None)
    if not areas and space.read(address, 1):
        raise hidden_memory_error()
    if index is None or not space.read(address, 1):
        return None
    area = areas[index]
    mapping = space.remember(area)
    elf = mapping.module.elf
    if elf is None and (announced := space.identify(address)):
        return Region(announced)
    if area.permissions[1] == "w" or area.permissions[3] == "s":  # writable, or shared
        return Region(mapping, checked=True)
    if elf is None:  # A file that is no ELF file may be written to, or be mapped a second time.
        return Region(mapping, checked=bool(area.path) and not area.path.startswith("[anon:"))
    segment = next((s for s in elf.segments if s.executable and s.address <= address - mapping.bias < s.end), None)
    if segment and area.start <= segment.address + mapping.bias and segment.end + mapping.bias <= area.end:
        whole = mapping._replace(start=segment.address + mapping.bias, end=segment.end + mapping.bias)
        if mapping.module.kind == "vdso" or space.is_as_in_file(area.start, area.end):
            return Region(whole, as_in_file=True)
    return Region(mapping)  # it can change only after an mprotect, which is watched


def is_read_only(space: AddressSpace, region: Region) -> bool:
    """Whether all of the region is still one area that can be run but not written to."""
    start, end, _, _ = region.mapping
    return any(area.start <= start and end <= area.end and area.permissions[1:] == "-xp" for area in space.areas())


def is_full(translator: Translator) -> bool:
    """Whether the translated module is too large or spoiled, so that an empty one must take its place."""
    translated = translator.translated
    return translated.is_spoiled or len(translated.out.code) > (
        BACKEND.LARGEST_TRANSLATION // 2 if translated.key else _LARGEST_PRIVATE
    )


def _suits_first_tier(module: LoadedModule) -> bool:
    wanted = os.environ.get(CHOICE)
    return wanted != "none" and (wanted in ("all", "brief") or module.is_installed)


class TranslationLibrary:
    """The translations of a run. Those of unchanged files serve all of its processes, and later runs."""

    def __init__(self, recorder: Recorder, has_seccomp: bool, hooked: Iterable[str], stacks: bool) -> None:
        """Start with no translations.

        Args:
            has_seccomp: Whether a seccomp filter stops threads at their requests.
            hooked: The names of the functions that make a request whenever they are entered.
            stacks: Whether to count under each call path.
        """
        self.stacks = stacks
        self.planner: Callable[[LoadedModule], Planner | None] = lambda module: None
        self.exchange: Exchange | None = None  # with the other ranks of this host
        self._anonymous = AnonymousCode(recorder)
        self._has_seccomp = has_seccomp
        self._hooked = tuple(hooked)
        self._shared: dict[tuple[LoadedModule, ModuleAddress, bool], Translator] = {}
        self.hooks: dict[LoadedModule, dict[ModuleAddress, str]] = {}

    def translator(self, space: AddressSpace, region: Region, far: bool) -> Translator:
        """Give the translator for a region of `space`. With `far`, its code may be placed at any address."""
        start, end, module, bias = region.mapping
        elf = module.elf
        if module not in self.hooks:
            found = {name: elf.symbol(name) for name in self._hooked} if elf else {}
            self.hooks[module] = {address: name for name, address in found.items() if address}
        planner = self.planner(module)
        describe = partial(
            CodeSource,
            start - bias,
            end - bias,
            counted=module.counted,
            far=far,
            hooks=frozenset(self.hooks[module]),
            call_paths=call_paths(module) if self.stacks else None,
        )
        if not (elf and region.as_in_file):
            source = describe(
                read=lambda address, size: space.read(address + bias, size),
                function_range=elf.function_range if elf else lambda _: None,
                checked=region.checked,
                module_of=None
                if module.kind == "jit"
                else RegionCode(self._anonymous, space, region.mapping).module_of,
            )
            return Translator(source, self._has_seccomp, planner=planner)

        shared = self._shared.get(identity := (module, start - bias, far))
        if shared is None or is_full(shared):
            source = describe(
                read=elf.read,
                function_range=elf.function_range,
                follows_abi=lambda address: bool(elf.unwind_table.entry_at(address)),
                plt=Plt(elf),
            )
            probed = planner.always_probed if planner else None
            has_first_tier = _suits_first_tier(module) and not far and not (planner and (probed is None or self.stacks))
            # The name in the disk cache covers everything that the translation depends on, our own code included.
            variant = (
                module.stamp,
                source.start,
                far,
                module.counted,
                sorted(source.hooks),
                self._has_seccomp,
                self.stacks,
                has_first_tier,
                planner and planner.key,
            )
            made_by = code_version.of("isa", "binary", "collect/instrument"), ABI.scalable_bytes()
            digest = hashlib.sha256(repr((variant, made_by)).encode())
            # Probes without a key depend on the course of this run, so no other run or rank can use their translation.
            key = None if planner and not planner.key else f"{elf.content_id}-{digest.hexdigest()[:16]}"
            translator = Translator(source, self._has_seccomp, key, planner)
            translator.first_tier = FirstTier(translator.translated, probed) if has_first_tier else None
            if shared is None and key:
                translator.translated.load(largest=BACKEND.LARGEST_TRANSLATION * 3 // 8)  # It needs room to grow.
                translator.sharing = Sharing(translator.translated, self.exchange) if self.exchange else None
            known = len(translator.translated.entry_stubs) + len(translator.translated.first_stubs) // 16
            log.debug("translation of %s: %s", module.path, f"{known} entry stubs from the cache" if known else "new")
            shared = self._shared[identity] = translator
        return shared

    def save(self) -> None:
        """Write the shared translations to the disk cache."""
        for translator in self._shared.values():
            if translator.sharing and not translator.translated.is_spoiled:
                translator.sharing.catch_up()
            translator.translated.save()
