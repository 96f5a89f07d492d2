"""The jobs that a lesson's checks call for."""

import sys
from dataclasses import replace

from byhand.engine.script.syntax import imported_modules
from byhand.model.folder import Script
from byhand.model.jobs import Job, Outcome, Purpose, Role
from byhand.model.lesson import Data, Lesson
from byhand.model.plan import Plan

REPEATS = 20  # enough that even an unseeded coin toss shows


def _job(lesson: Lesson, script: Script, timeout: float) -> Job:
    imports = imported_modules(lesson.trees[script])
    if script is Script.NAIVE:
        imports = [name for name in imports if name.partition(".")[0] in sys.stdlib_module_names]
    source, files = lesson.sources[script], lesson.folder.data_files
    return Job(
        lesson.id,
        script,
        source,
        files,
        timeout,
        lesson.inputs,
        options=lesson.forms[0].options,
        imports=imports,
        compare=lesson.front.compare,
    )


def _repeats(job: Job, usual: int) -> list[Data]:
    draws = {"random", "secrets"} & set(job.imports)
    return [{}] * (REPEATS if draws else usual)


def library_jobs(lesson: Lesson, timeout: float) -> dict[Role, Job]:
    """A job for library.py, and one for each variant of it."""
    job = _job(lesson, Script.LIBRARY, timeout)
    variants = {n: v for n, v in enumerate(lesson.variants) if v.script is Script.LIBRARY}
    practices = [practice.data for practice in lesson.practices]
    cases = [*_repeats(job, 2), *practices, *(v.data for v in variants.values() if v.data)]
    jobs = {Role(Script.LIBRARY): replace(job, cases=cases, vary=lesson.front.vary)}
    for position, variant in variants.items():
        changed = replace(job, source=variant.source, cases=[variant.data, *practices], compare=[])
        jobs[Role(Script.LIBRARY, position)] = changed
    return jobs


def naive_job(lesson: Lesson, plan: Plan, timeout: float) -> Job:
    """The main job for naive.py, which also fills the plan. Its traced run is a repeat."""
    job = _job(lesson, Script.NAIVE, timeout)
    cases = [*_repeats(job, 1), *(practice.data for practice in lesson.practices)]
    return replace(job, cases=cases, vary=lesson.front.vary, plan=plan)


def in_form(jobs: dict[Role, Job], form: int) -> dict[Role, Job]:
    """Jobs that were planned for one form's scripts, under that form's roles."""
    return {role._replace(form=form): job for role, job in jobs.items()}


def deep_jobs(lesson: Lesson, main: Job) -> dict[Role, Job]:
    """The further jobs for naive.py under `--deep`."""
    cases = [{}, *(practice.data for practice in lesson.practices)]
    job = replace(main, cases=cases, allowance=lesson.allowance)
    purposes = (Purpose.DEEP, Purpose.MUTANTS)
    return {
        Role(Script.NAIVE, None, purpose): replace(job, purpose=purpose) for purpose in purposes
    }


def next_jobs(lesson: Lesson, role: Role, outcome: Outcome, timeout: float) -> dict[Role, Job]:
    """Any job that can be planned only once this outcome is known."""
    if role == Role(Script.NAIVE, None, Purpose.DEEP):
        # On data that naive.py declines, the library might run for hours.
        cases = [run.data for run in outcome.varied if not run.failure]
        job = replace(_job(lesson, Script.LIBRARY, timeout), cases=cases, purpose=Purpose.DEEP)
        return {Role(Script.LIBRARY, None, Purpose.DEEP): job}
    if role == Role(role.script) and len({run.output for run in outcome.pinned}) > 1:
        # The first run may only have left a setting behind for the others.
        job = replace(_job(lesson, role.script, timeout), purpose=Purpose.AGAIN)
        return {Role(role.script, None, Purpose.AGAIN): job}
    return {}
