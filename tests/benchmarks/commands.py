"""Time each command, and a live edit, on a copy of this repository's own site."""

import gzip
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from peers import QUIET, edit, serving

REPOSITORY = Path(__file__).resolve().parents[2]
LESSON, CHAPTER = "python-ml/simple-linear-regression", "python-ml/03-linear-regression/"
SOLVE = "byhand solve one-sample-t-test n=25 mean=103 sd=8 claimed=100"
COMMANDS = ("byhand --help", f"byhand check {LESSON}", "byhand check", SOLVE, "zensical build")


def seconds(command, *, cold):
    if cold:
        shutil.rmtree(".cache", ignore_errors=True)
    start = time.perf_counter()
    subprocess.run(command.split(), check=True, **QUIET)
    return time.perf_counter() - start


def kilobytes(file):
    return len(gzip.compress(file.read_bytes())) / 1000


with tempfile.TemporaryDirectory() as copy:
    left_out = shutil.ignore_patterns(".*", "site", "byhand")
    shutil.copytree(REPOSITORY, copy, ignore=left_out, dirs_exist_ok=True)
    os.chdir(copy)
    for command in (*COMMANDS, "mkdocs build"):
        cold, warm = (
            statistics.median(seconds(command, cold=cold) for _ in range(3))
            for cold in (True, False)
        )
        print(f"{command:50}cold {cold:6.2f} s   no change {warm:6.2f} s", flush=True)
    with serving(copy, CHAPTER) as (wait_for, _):
        for first, name in ((0, "naive.py"), (5, "library.py")):
            times = []
            for serial in range(first, first + 5):
                time.sleep(0.7)
                times.append(edit(Path("lessons", LESSON, name), serial, wait_for))
            print(f"Edit of {name} to served page: {statistics.median(times):.2f} s")
    largest = max(map(kilobytes, Path("site").glob("python-*/*/index.html")))
    print(f"Largest chapter: {largest:.1f} KB gzipped")
    names = ("byhand.css", "byhand.js", "links.js", "progress.js")
    size = sum(kilobytes(Path("site/assets/byhand", name)) for name in names)
    print(f"Styles and scripts before any interaction: {size:.1f} KB gzipped")
