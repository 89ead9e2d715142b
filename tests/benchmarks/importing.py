"""The time of an import as a leaderboard grows, and of a first import beside the first release.

python -m tests.benchmarks.importing
"""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.leaderboards import save, swe_board, swe_row

RELEASE = "8c58156ea925be15a509f4105aa69b3da46a5964"
PARTS = ("schema", "registry", "site")


def released(folder):
    """The environment in which `whichk` is the release's source, taken from git."""
    archive = subprocess.run(["git", "archive", RELEASE, *PARTS], check=True, capture_output=True)
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    subprocess.run([sys.executable, "-m", "compileall", "-q", folder], check=True)
    return {"PYTHONPATH": os.pathsep.join(str(folder / part) for part in PARTS)}


def seconds(root, rows, figure, *, first=False, settings=()):
    """Wall time, and CPU time over all processes."""
    if first:
        shutil.rmtree(root, ignore_errors=True)
        (root / "claims").mkdir(parents=True)
    board = swe_board(*(swe_row(number, resolved=figure) for number in range(rows)))
    command = [sys.executable, "-m", "whichk.cli", "import", save(root / "board.json", board)]
    os.sync()
    start, used = time.perf_counter(), sum(os.times()[2:4])
    environment = os.environ | dict(settings)
    subprocess.run(command, cwd=root, env=environment, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start, sum(os.times()[2:4]) - used


def main():
    with TemporaryDirectory() as scratch:
        root, release = Path(scratch, "root"), released(Path(scratch))
        print("| Rows | First import | Unchanged | Every figure new |")
        for rows in (1_000, 10_000):
            times = [seconds(root, rows, 60.0, first=True)]
            times += [seconds(root, rows, figure) for figure in (60.0, 61.2)]
            print(f"| {rows:,} |", *(f"{wall:.1f} s |" for wall, _ in times))
        runs = [
            [seconds(root, 10_000, 60.0, first=True, settings=each) for each in ({}, release)]
            for _ in range(3)
        ]
    for at, name in enumerate(("Wall", "CPU")):
        now, then = (median(run[side][at] for run in runs) for side in (0, 1))
        print(f"{name} time of 10,000 new rows: {now:.1f} s, {now / then:.2f} of the release's")


if __name__ == "__main__":
    main()
