"""Use the engine directly, with no lesson folder and no process."""

from byhand.engine.explain.filling import open_scope
from byhand.engine.explain.scope import Again
from byhand.engine.replay.rows import replay_rows
from byhand.engine.script.execution import captured
from byhand.engine.trace.tracing import trace
from byhand.engine.views.replay import replay_html
from byhand.model.plan import Let, Plan


def traced(source, on_paper=False):
    with captured():
        run = trace(source, on_paper=on_paper)
    assert run.failure is None, run.failure
    return run


def scope_of(source, let="", **settings):
    run = traced(source, on_paper=True)
    plan = Plan("a", source, {}, {}, lets=[Let(let, 1)], **settings)
    return open_scope(plan, run.names, Again({}, lambda: run))


def replay_of(source):
    """The replay's list as HTML, and the player's steps."""
    run = traced(source)
    listing, player = replay_html(replay_rows(run, traced(source, on_paper=True)), run.top)
    return listing, player.steps
