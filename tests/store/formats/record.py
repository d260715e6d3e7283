"""Records the specimen of the present format: `python tests/store/formats/record.py`, with `rooflight` on the PATH."""

import gzip
import json
import os
import shutil
import subprocess
from pathlib import Path

from rooflight.store.results.formats import FORMAT_VERSION

HERE = Path(__file__).resolve().parent
WORK = Path("/tmp/example")  # Results hold the folder's name.
SCRIPT = """
gcc -g -O1 nest.c -o nest
rooflight collect roofline --quiet --stacks --project-dir project -- ./nest
rooflight snapshot snapshot --quiet --pack --sources --project-dir project
gcc -g -O1 -I"$(rooflight include)" sweep.c -o sweep
mpirun -n 2 --oversubscribe --allow-run-as-root --mca btl self,vader --mca oob_tcp_if_include lo \
    rooflight collect roofline --quiet --stacks --cache-simulation --regions smooth,transpose -- ./sweep
rooflight collect map --quiet -- ./sweep
rooflight collect dependencies --quiet -- ./sweep
rooflight try --check true --time-limit 30s --build 'gcc -g -O1 -I"$(rooflight include)" sweep.c -o sweep' -- ./sweep
rooflight snapshot sweep --quiet --pack --sources
"""
REPORTS = ["summary", "survey", "top-down", "roofline", "roofs", "threads", "ranks", "regions", "modules", "limits"]
REPORTS += ["allocations", "survey --parts", "survey --loop 1", "survey --loop 2", "roofline --with-stacks"]
OF_SWEEP = [f"{kind} --result 1" for kind in (*REPORTS, "survey --rank 1", "regions --rank 1", "roofline --level L2")]
OF_SWEEP += [f"survey --result 1 {part}" for part in ("--to 90%", "--from 90%", "--from 90% --rank 1")]
OF_SWEEP += ["map", "dependencies", "trials"]


def main():
    WORK.mkdir()
    try:
        for source in (
            HERE / "sweep.c",
            *(HERE.parents[1] / "acceptance/cases" / name for name in ("nest.c", "kernel.h")),
        ):
            shutil.copy(source, WORK)
        subprocess.run(["sh", "-ec", SCRIPT], cwd=WORK, check=True)
        folder = HERE / str(FORMAT_VERSION)
        shutil.copytree(WORK / "project", folder / "project", ignore=shutil.ignore_patterns("modules", ".*", "*.html"))
        for name in ("snapshot.rooflight", "sweep.rooflight"):
            shutil.copyfile(WORK / name, folder / name)
    finally:
        shutil.rmtree(WORK)
    for name, reports in (("project", REPORTS), ("snapshot.rooflight", REPORTS), ("sweep.rooflight", OF_SWEEP)):
        commands = ["results", *(f"report {report}" for report in reports)]
        lines = [f"{command} --format json --project-dir {name}" for command in commands]
        run = {"cwd": folder, "env": os.environ | {"TZ": "UTC"}}
        found = {line: json.loads(subprocess.check_output(["rooflight", *line.split()], **run)) for line in lines}
        content = gzip.compress(json.dumps(found).encode(), mtime=0)
        (folder / f"{name.partition('.')[0]}.reports.json.gz").write_bytes(content)


if __name__ == "__main__":
    main()
