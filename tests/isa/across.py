"""acceptance/run in two halves: an emulated machine collects, and the host checks the figures of its results.

usage: across.py collect 'SVE_BYTES ARGUMENTS'...    (an SVE_BYTES of 0 leaves the vector length as it is)
       across.py check ISA 'SVE_BYTES ARGUMENTS'...

Emulated Python is some thirty times slower. So the collector is imported once and runs in forks, and measures no roofs.
"""

import ctypes
import os
import runpy
import shlex
import sys
import tempfile
import traceback
from types import SimpleNamespace

PR_SVE_SET_VL, PR_SVE_VL_INHERIT = 50, 1 << 17
run_cases = runpy.run_path("acceptance/run")["main"]
runner = run_cases.__globals__
shell = runner["shell"]


def collect_only(command, folder, case):
    from rooflight.cli.main import main

    program, *arguments = shlex.split(command)
    if program != "rooflight":
        return shell(command, folder, case)
    if arguments[0] == "report":
        return 0, '{"rows": []}', ""
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
        if not (pid := os.fork()):
            os.chdir(folder)
            os.dup2(out.fileno(), 1)
            os.dup2(err.fileno(), 2)
            try:
                os._exit(main([*arguments[:2], "--no-finalize", "--interval", "50ms", *arguments[2:]]))
            finally:
                traceback.print_exc()
                os._exit(1)
        status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        out.seek(0)
        err.seek(0)
        return status, out.read(), err.read()


def report_only(command, folder, case):
    return shell(command, folder, case) if command.startswith("rooflight report") else (case.get("status", 0), "", "")


if sys.argv[1] == "collect":
    import rooflight.collect.session  # noqa: F401
    from rooflight.collect.roofs import host, topology

    host._measured = topology.machine
    runner |= {"shell": collect_only, "compare": lambda expected, rows: None}
    steps, machine = sys.argv[2:], None
else:
    machine, *steps = sys.argv[2:]
    runner |= {
        "shell": report_only,
        "platform": SimpleNamespace(machine=lambda: machine),
        "shutil": SimpleNamespace(rmtree=lambda *arguments, **options: None),
    }

failed = 0
for step in steps:
    length, *sys.argv[1:] = step.split()
    if int(length) and not machine:
        assert ctypes.CDLL(None).prctl(PR_SVE_SET_VL, int(length) | PR_SVE_VL_INHERIT, 0, 0, 0) & 0xFFFF == int(length)
    print(step, flush=True)
    failed |= run_cases()
    sys.stdout.flush()
sys.exit(failed)
