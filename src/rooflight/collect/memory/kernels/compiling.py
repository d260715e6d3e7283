"""Numba, set up apart from whatever the user has asked of it for their own program."""

import atexit
import os
import shutil
import tempfile
from collections.abc import Callable
from typing import Any, TypeVar, cast

from rooflight import code_version, user_cache

_Function = TypeVar("_Function", bound=Callable[..., Any])


def _cache_folder() -> str:
    """Numba does not notice a change in an imported file, so each version has a folder."""
    try:
        user_cache.folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        folder = user_cache.folder() / "kernels" / code_version.of("collect/memory/kernels")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if folder.stat().st_uid == os.geteuid() and os.access(folder, os.W_OK):
            return str(folder)
    except (OSError, RuntimeError):
        pass
    atexit.register(shutil.rmtree, scratch := tempfile.mkdtemp(), ignore_errors=True)
    return scratch


for _name in [name for name in os.environ if name.startswith("NUMBA_")]:
    del os.environ[_name]
os.environ["NUMBA_CACHE_DIR"] = _cache_folder()

import numba  # noqa: E402


def _compiler(**options: bool) -> Callable[[_Function], _Function]:
    """Without reference counts, which would cost more than the kernels' own work."""
    njit: Any = numba.njit
    return cast("Callable[[_Function], _Function]", njit(error_model="numpy", _nrt=False, **options))


kernel = _compiler(nogil=True, cache=True)
"""For Python to call. The others are for kernels."""
step = _compiler(no_cpython_wrapper=True, no_cfunc_wrapper=True)
inlined = _compiler(no_cpython_wrapper=True, no_cfunc_wrapper=True, forceinline=True)
