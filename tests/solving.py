"""Use the engine directly, with no lesson folder and no process."""

from byhand.engine.explain.filling import open_scope
from byhand.engine.explain.scope import Again
from byhand.engine.replay.rows import replay_rows
from byhand.engine.script.execution import captured
from byhand.engine.trace.tracing import trace
from byhand.engine.views.replay import replay_html
from byhand.model.plan import Let, Plan


def traced(source):
    with captured():
        run = trace(source)
    assert run.failure is None, run.failure
    return run


def scope_of(source, let=""):
    run = traced(source)
    return open_scope(
        Plan("a", source, {}, {}, lets=[Let(let, 1)]), run.names, Again({}, lambda: run)
    )


def replay_of(source):
    """The replay's list as HTML, and the player's steps."""
    run = traced(source)
    listing, player = replay_html(replay_rows(run), run.top)
    return listing, player.steps
