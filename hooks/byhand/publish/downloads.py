"""A lesson to take away: as scripts, as a notebook, and as the bundle that the browser runs."""

import base64

from byhand.model.jobs import Evidence
from byhand.model.records import to_json
from byhand.publish.archives import archive
from byhand.publish.notebooks import notebook


def downloads(evidence: Evidence, shared: dict[str, bytes]) -> dict[str, bytes]:
    """Each download, by suffix. `shared` holds what the scripts used elsewhere under lessons/."""
    lesson, plan, solution = evidence.lesson, evidence.compiled.plan, evidence.naive.solution
    assert solution
    own = lesson.folder.data_files
    scripts = {name.value: source.encode() for name, source in lesson.sources.items()}
    # Helpers go beside the scripts, where Python looks. Data also keeps its place, for ../ paths.
    files = {f"{lesson.id}/{name}": content for name, content in (shared | own | scripts).items()}
    files |= {name: content for name, content in shared.items() if not name.endswith(".py")}
    needed = shared | {f"{lesson.id}/{name}": content for name, content in own.items()}
    bundle = {
        "plan": plan,
        "files": {name: base64.b64encode(content).decode() for name, content in needed.items()},
        "player": solution.player,
        "figures": solution.figures,
    }
    return {
        "zip": archive(files),
        "ipynb": notebook(lesson, evidence.compiled, solution, shared | own),
        "json": to_json(bundle).encode(errors="replace"),
    }
