"""The jobs that a lesson's checks call for."""

import sys
from dataclasses import replace

from byhand.engine.script.syntax import imported_modules
from byhand.model.folder import Script
from byhand.model.jobs import Job, Role
from byhand.model.lesson import Lesson
from byhand.model.plan import Plan

REPEATS = 20  # enough that even an unseeded coin toss shows


def _job(lesson: Lesson, script: Script, timeout: float) -> Job:
    imports = imported_modules(lesson.trees[script])
    if script is Script.NAIVE:
        imports = [name for name in imports if name.partition(".")[0] in sys.stdlib_module_names]
    source, files = lesson.sources[script], lesson.folder.data_files
    return Job(lesson.id, script, source, files, timeout, lesson.inputs, imports=imports)


def library_jobs(lesson: Lesson, timeout: float) -> dict[Role, Job]:
    """A job for library.py, and one for each variant of it."""
    job = _job(lesson, Script.LIBRARY, timeout)
    variants = {n: v for n, v in enumerate(lesson.variants) if v.script is Script.LIBRARY}
    practices = [practice.data for practice in lesson.practices]
    cases = [{}, *practices, *(variant.data for variant in variants.values() if variant.data)]
    jobs = {Role(Script.LIBRARY): replace(job, cases=cases, vary=lesson.front.vary)}
    for position, variant in variants.items():
        changed = replace(job, source=variant.source, cases=[variant.data, *practices])
        jobs[Role(Script.LIBRARY, position)] = changed
    return jobs


def naive_job(lesson: Lesson, plan: Plan, timeout: float, *, numbers: bool, redraw: bool) -> Job:
    """The one job for naive.py, which also fills the plan."""
    job = _job(lesson, Script.NAIVE, timeout)
    draws = {"random", "secrets"} & set(job.imports)
    return replace(
        job,
        cases=[{}] * (REPEATS if draws else 1),
        vary=lesson.front.vary,
        plan=plan,
        keep_numbers=numbers,
        redraw=redraw,
    )
