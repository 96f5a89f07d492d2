"""The runs that a lesson's checks call for."""

import sys
from dataclasses import replace

from byhand.engine.script.syntax import imported_modules
from byhand.model.jobs import Job
from byhand.model.lesson import Compiled, Lesson
from byhand.model.plan import Data
from byhand.verify.decimals import has_decimals

REPEATS = 20  # enough that even an unseeded coin toss shows


def _job(lesson: Lesson, script: str, timeout: float) -> Job:
    imports = imported_modules(lesson.trees[script])
    if script == "naive.py":
        imports = [name for name in imports if name.partition(".")[0] in sys.stdlib_module_names]
    source, files = lesson.sources[script], lesson.folder.data_files
    return Job(lesson.id, script, source, files, timeout, lesson.inputs, imports=imports)


def library_cases(lesson: Lesson) -> list[Data]:
    own_data = [v.data for v in lesson.variants if v.script == "library.py" and v.data]
    return [{}, *(practice.data for practice in lesson.practices), *own_data]


def library_jobs(lesson: Lesson, timeout: float) -> dict[str, Job]:
    job = _job(lesson, "library.py", timeout)
    jobs = {"library": replace(job, cases=library_cases(lesson), vary=lesson.vary)}
    for n, variant in enumerate(lesson.variants):
        if variant.script == "library.py":
            cases = [variant.data, *(practice.data for practice in lesson.practices)]
            jobs[f"variant-{n}"] = replace(job, source=variant.source, cases=cases)
    return jobs


def naive_job(lesson: Lesson, compiled: Compiled, timeout: float, redraw: bool) -> Job:
    job = _job(lesson, "naive.py", timeout)
    draws = {"random", "secrets"} & set(job.imports)
    return replace(
        job,
        cases=[{}] * (REPEATS if draws else 1),
        vary=lesson.vary,
        plan=compiled.plan,
        keep_numbers=has_decimals(compiled.typed_by_hand),
        redraw=redraw,
    )
