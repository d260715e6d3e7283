"""One call of a compiler's driver, such as `gcc -O2 -c solver.c -o solver.o`, and what its words mean."""

import os
import re
import shlex
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

# MPI's wrappers are not among these. They call one that is, with their own flags spelt out.
_DRIVER = re.compile(r"(.*-)?(gcc|g\+\+|cc|c\+\+|gfortran|f95|clang|clang\+\+|flang|flang-new|icx|icpx|ifx)(-[\d.]+)?")
_SOURCE = re.compile(r".*\.(c|cc|cpp|cxx|c\+\+|f|for|ftn|fpp|f\d\d)", re.IGNORECASE | re.DOTALL)
_MAKES_NO_CODE = frozenset({"-E", "-S", "-M", "-MM", "-cc1", "-cc1as", "-fc1", "-fsyntax-only", "-###"})
_TAKES_A_VALUE = re.compile(
    r"-([oxIJLlDUTuzB]|M[FTQJ]|i(nclude|macros|system|quote|dirafter|sysroot)|X(linker|assembler|preprocessor|clang)"
    r"|target|mllvm|module-dir|-param|-sysroot)"
)
# These would write into the user's build, beside the output that we redirect, or strip the symbols that we need.
_LEFT_OUT = re.compile(
    r"-o.*|-M(M?D|P|[FTQJ].*)|-Wp,-MM?D,.*|-Wl,--?(Map|dependency-file).*|-Xlinker --?(Map|dependency-file)=.*"
    r"|-s|-Wl,(-s|--strip-all)|-save-temps.*|-fopt-info.*|-fdump-.*|-foptimization-record-file=.*",
    re.DOTALL,
)
_FOR_THE_LINKER = re.compile(r"-[lLTuz].*|-Wl,.*|-Xlinker .*|-(shared|static.*|rdynamic|pie|no-pie|s)|-fuse-ld=.*")

Option = tuple[str, ...]
"""A flag with its value, if that is a word of its own. Or an input file."""


def is_compiling(words: Sequence[str]) -> bool:
    """Whether the command is a compiler's driver that makes an object or links."""
    return bool(words and _DRIVER.fullmatch(Path(words[0]).name)) and _MAKES_NO_CODE.isdisjoint(words)


def is_source(name: str) -> bool:
    return bool(_SOURCE.fullmatch(name))


def with_response_files(words: Sequence[str], folder: Path) -> list[str]:
    """Replaces each `@FILE` with the words in that file, which a build may delete as soon as it has been used."""
    expanded = []
    for word in words:
        is_file = word.startswith("@") and (folder / word[1:]).is_file()
        expanded += shlex.split((folder / word[1:]).read_text(errors="surrogateescape")) if is_file else [word]
    return expanded


@dataclass(frozen=True)
class BuildStep:
    words: Sequence[str]
    folder: Path
    environment: Mapping[bytes, bytes]

    @cached_property
    def _options(self) -> list[Option]:
        words, options = iter(self.words[1:]), list[Option]()
        for word in words:
            options.append((word, next(words, "")) if _TAKES_A_VALUE.fullmatch(word) else (word,))
        return options

    @property
    def compiler(self) -> str:
        """gcc, clang or intel, by the driver's real name."""
        name = Path(os.path.realpath(shutil.which(self.words[0]) or self.words[0])).name
        return "intel" if re.search("icx|icpx|ifx", name) else "clang" if "lang" in name else "gcc"

    @property
    def level(self) -> str:
        """The -O flag in effect."""
        return next((option[0] for option in reversed(self._options) if option[0].startswith("-O")), "")

    @property
    def links(self) -> bool:
        return ("-c",) not in self._options

    @property
    def options(self) -> list[Option]:
        """All but those that name an output, or strip it."""
        return [option for option in self._options if not _LEFT_OUT.fullmatch(" ".join(option))]

    @property
    def compile_flags(self) -> list[Option]:
        return [
            option
            for option in self.options
            if option[0].startswith("-") and option != ("-c",) and not _FOR_THE_LINKER.fullmatch(" ".join(option))
        ]

    def input_of(self, option: Option) -> Path | None:
        """The file that an option names as an input, if it is one."""
        return None if option[0].startswith("-") else (self.folder / option[0]).resolve()

    def archive_of(self, option: Option) -> Path | None:
        """The static library that an option names, by its path or as `-lNAME` in a folder given with `-L`."""
        if not (text := "".join(option)).startswith("-l"):
            return self.input_of(option) if text.endswith(".a") else None
        folders = (self.folder / "".join(each)[2:] for each in self._options if each[0].startswith("-L"))
        paths = (folder / f"lib{text[2:]}{ending}" for folder in folders for ending in (".so", ".a"))
        found = next(filter(Path.is_file, paths), None)
        return found.resolve() if found and found.suffix == ".a" else None

    @cached_property
    def inputs(self) -> list[Path]:
        return [path for option in self._options if (path := self.input_of(option))]

    @cached_property
    def sources(self) -> dict[Path, str]:
        """Each source file, and how the command spells it."""
        named = ((self.input_of(option), option[0]) for option in self._options)
        return {path: word for path, word in named if path and is_source(word)}

    def output(self, source: Path | None = None) -> Path:
        """What it links, or the object that it makes of `source`."""
        given = ["".join(option)[2:] for option in self._options if option[0].startswith("-o")]
        usual = f"{Path(self.sources[source]).stem}.o" if source else "a.out"
        return (self.folder / (given[-1] if given else usual)).resolve()
