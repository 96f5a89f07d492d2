"""Time each solver of this site on 2,000 values, made by repeating its example."""

import contextlib
import json
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from byhand.build.course import Course
from byhand.engine.entry.fields import as_entry
from byhand.engine.entry.form import table_fields
from byhand.engine.script.inputs import values_of
from byhand.engine.solver.session import Session
from byhand.model.forms import MOST_VALUES, Holds, Kind, Shape


def grown(field, example, cases, rng):
    """The example's values over and over, with measurements moved a little."""

    def moved(value):
        if isinstance(value, list):
            return [moved(item) for item in value]
        measured = field.kind is Kind.NUMBER and value is not None and not field.bounds
        return round(value + rng.uniform(0, 2), 2) if measured else value

    if field.holds is Holds.GROUPS:
        return [moved((group * cases)[: cases // len(example)]) for group in example]
    return moved((example * cases)[:cases])


times, refused = {}, {}
with contextlib.closing(Course(Path.cwd())) as course, tempfile.TemporaryDirectory() as scratch:
    course.check(30, sys.argv[1:] or None)
    for name, report in course.reports.items():
        session = Session(report.downloads["json"].decode(), scratch)
        form, rng = session.plan.forms[0], random.Random(0)
        fields = [one for one in table_fields(form) if one.holds is not Holds.COUNTS]
        example = values_of(form.inputs)
        rows = (example[one.name] for one in fields if one.shape is Shape.ROWS)
        cases = MOST_VALUES // max((len(one[0]) for one in rows), default=1)
        entries = {f.name: as_entry(grown(f, example[f.name], cases, rng), f) for f in fields}
        if entries:
            start = time.process_time()
            request = {"action": "run", "entries": entries, "replay": False}
            reply = json.loads(session.ask(json.dumps(request)))
            seconds = round(time.process_time() - start, 1)
            if why := reply.get("errors") or reply["refusal"]:
                refused[name] = f"{seconds} s: {why}"
            else:
                times[name] = seconds
print(f"{len(times)} solved, in a median of {statistics.median(times.values())} s")
print("Over 3 s:", {name: seconds for name, seconds in times.items() if seconds > 3})
print(*(f"{name}, {why}" for name, why in refused.items()), sep="\n")
