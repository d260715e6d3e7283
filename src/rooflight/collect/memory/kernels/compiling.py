"""Numba, set up apart from whatever the user has asked of it for their own program."""

import atexit
import marshal
import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from rooflight import code_version, log, user_cache

_Function = TypeVar("_Function", bound=Callable[..., Any])
_MANY_ARGUMENTS = 64


def _cache_folder() -> str:
    """Make a private folder for Numba's cache, and fill it from Rooflight's own cache.

    Numba would run a damaged file without noticing. Nor does it notice a change in a module that a kernel imports, so
    the key covers the source of this whole package.
    """
    folder, key = Path(tempfile.mkdtemp(prefix="rooflight-")), code_version.of("collect/memory/kernels")
    stored = user_cache.read("compiled-kernels", key)
    files: dict[str, bytes] = marshal.loads(stored) if stored else {}
    log.debug("the cache has %d files of compiled kernels", len(files))
    atexit.register(_keep, folder, key, files)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return str(folder)


def _keep(folder: Path, key: str, before: dict[str, bytes]) -> None:
    """At exit, store the folder's files if something was compiled, and remove it."""
    files = {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*.nb?")}
    if files.keys() >= before.keys() and files != before:
        user_cache.write("compiled-kernels", key, marshal.dumps(files))
    shutil.rmtree(folder, ignore_errors=True)


for _name in [name for name in os.environ if name.startswith("NUMBA_")]:
    del os.environ[_name]
os.environ["NUMBA_CACHE_DIR"] = _cache_folder()

import numba  # noqa: E402
from llvmlite import ir  # noqa: E402
from numba.core import codegen, cpu  # noqa: E402
from numba.np import arrayobj  # noqa: E402

# No kernel counts from an array's end. Allowing for it would lengthen every chain of lookups by half.
vars(arrayobj)["fix_integer_index"] = lambda context, builder, kind, index, size: context.cast(
    builder, index, kind, numba.intp
)

# Numba optimizes and assembles each function together with all that it calls, so a subroutine would be done again for
# each of its callers, and grow each time. Ours are only linked, and the kernel that calls them is optimized once.
_only_linked: set[str] = set()  # by name, so no kernel may be named like a subroutine
_Library, _Context = cast("Any", codegen.CPUCodeLibrary), cast("Any", cpu.CPUContext)
_finalize, _get_executable = _Library.finalize, _Context.get_executable


def _link(library: Any) -> None:
    if library.name not in _only_linked:
        _finalize(library)
        return
    # LLVM would inline a subroutine of any size if it has many arguments, and an array makes seven.
    for function in (each for each in library._final_module.functions if not each.is_declaration):
        if len(list(function.arguments)) > _MANY_ARGUMENTS and b"alwaysinline" not in b"".join(function.attributes):
            function.add_function_attribute("noinline")
    for other in dict.fromkeys(library._linking_libraries):
        library._final_module.link_in(other._get_module_for_linking(), preserve=True)
    library._finalized = True


def _entry_point(context: Any, library: Any, *rest: Any) -> Any:
    """That of a subroutine is never called. Numba only needs some built-in function, as a key."""
    return object().__sizeof__ if library.name in _only_linked else _get_executable(context, library, *rest)


_Library.finalize, _Context.get_executable = _link, _entry_point


def _expect_false(typing: Any, condition: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        bit = arguments[0].type
        expect = builder.module.declare_intrinsic("llvm.expect", [bit], ir.FunctionType(bit, [bit, bit]))
        return builder.call(expect, [arguments[0], bit(0)])

    return numba.boolean(numba.boolean), emit


intrinsic: Any = numba.extending.intrinsic
"""Makes a function of one that writes its LLVM code. WORD and NOTHING are types for its signature."""
WORD, NOTHING = numba.int64, numba.void
rarely: Callable[[bool], bool] = intrinsic(_expect_false)
"""Returns its argument, and tells the compiler that it is seldom true, so that the other path is the faster one."""


def _compiler(**options: bool) -> Callable[[_Function], _Function]:
    """Make a decorator that compiles without reference counts, which would cost more than the kernels' own work."""
    njit: Any = numba.njit

    def compiled(function: _Function) -> _Function:
        if not options.get("cache"):
            _only_linked.add(function.__qualname__)
        dispatcher = njit(function, error_model="numpy", _nrt=False, **options)
        template = dispatcher.get_call_template
        # Without this, Numba would compile a function again for each constant that is passed to it.
        dispatcher.get_call_template = lambda types, named: template(tuple(map(numba.types.unliteral, types)), named)
        return cast("_Function", dispatcher)

    return compiled


kernel = _compiler(nogil=True, cache=True)
"""For functions that Python calls. Only compiled code can call a `subroutine` or an `inlined` function."""
subroutine = _compiler(no_cpython_wrapper=True, no_cfunc_wrapper=True, forceinline=False)  # or it inherits its caller's
inlined = _compiler(no_cpython_wrapper=True, no_cfunc_wrapper=True, forceinline=True)
