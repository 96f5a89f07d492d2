"""A lesson to take away: as scripts, as a notebook, and as the bundle that the browser runs."""

import base64

from byhand.model.evidence import Evidence
from byhand.model.records import to_json
from byhand.publish.archives import archive
from byhand.publish.notebooks import notebook


def downloads(evidence: Evidence, used: dict[str, bytes]) -> dict[str, bytes]:
    """Each download, by suffix. `used` holds what the runs read, by path under lessons/."""
    lesson, plan, solution = evidence.lesson, evidence.compiled.plan, evidence.naive.solution
    assert solution
    scripts = {f"{lesson.id}/{name}": source.encode() for name, source in lesson.sources.items()}
    # A shared helper goes beside the scripts, where Python looks, with any data of its package.
    helpers = evidence.naive.helpers | evidence.library.helpers
    tops = {path.partition("/")[0] for path in helpers if not path.startswith(f"{lesson.id}/")}
    loose = any("/" not in path for path in helpers)
    beside = {
        f"{lesson.id}/{path}": content
        for path, content in used.items()
        if (path.partition("/")[0] in tops or (loose and "/" not in path))
        and not path.startswith(f"{lesson.id}/")
    }
    placed = {
        path: content
        for path, content in used.items()
        if path.startswith(f"{lesson.id}/") or not path.endswith(".py")
    }
    files = beside | placed | scripts
    bundle = {
        "plan": plan,
        "files": {name: base64.b64encode(content).decode() for name, content in used.items()},
        "player": solution.player,
        "figures": solution.figures,
        "neutral": evidence.naive.neutral and evidence.naive.neutral.figures,
    }
    return {
        "zip": archive(files),
        "ipynb": notebook(lesson, evidence.compiled, solution, used),
        "json": to_json(bundle).encode(errors="replace"),
    }
