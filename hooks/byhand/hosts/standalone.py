"""Where there is no plugin, as under Zensical, the extension does the plugin's work."""

import atexit
import contextlib
import sys
import threading
from pathlib import Path
from typing import Any

from markdown import Markdown

from byhand.build.settings import Settings, read_settings
from byhand.build.site import ASSETS, Site
from byhand.hosts.host import Host
from byhand.model.problem import Refused
from byhand.publish.assets import write_lessons, write_shared

_lock = threading.Lock()
_latest: tuple[Any, Site] | None = None
_forgetting: list[threading.Timer] = []


def host_for(md: Markdown, options: dict[str, Any]) -> Host:
    """Check the lessons for a builder that has not, given the extension's options."""
    if "rendering_context" in md.preprocessors:
        context: Any = md.preprocessors["rendering_context"]
        serving = sys.argv[1:2] == ["serve"]  # Zensical tells its extensions nothing of this
        with _lock:
            site = _zensical_site(context.config, options, serving)
            _forget_pages_soon(site.course.base)
        return Host(site if serving else _raise_problems(site), context.page.path, serving)
    if not options["root"]:
        raise ValueError(
            "byhand cannot tell where lessons/ is. Add byhand to plugins: in mkdocs.yml or, "
            "in a program of your own, give the extension its root setting."
        )
    site = _checked(read_settings(Path(options["root"]), {}, options))
    return Host(_raise_problems(site), "index.md")


def _checked(settings: Settings, *, rebases: bool = False) -> Site:
    site = Site(settings, rebases=rebases)
    site.check()
    site.course.close()
    return site


def _raise_problems(site: Site) -> Site:
    if errors := [problem for problem in site.problems if not problem.warning]:
        raise Refused(errors)
    return site


def _zensical_site(config: dict[str, Any], options: dict[str, Any], serving: bool) -> Site:
    """Check once for each build. Zensical reads its settings anew when a watched file changes."""
    global _latest
    if _latest is None or _latest[0] is not config:
        base = Path(config["root_dir"])
        site = _checked(read_settings(base, config, options, drafts=serving), rebases=True)
        _latest = config, site
        # Zensical copies no file that appears during its build, so these go straight to the site.
        folder = base / config["site_dir"] / ASSETS
        write_shared(folder, base)
        write_lessons(folder, site.shown())
        for lesson, html in site.loadable_solvers().items():
            (folder / "lessons" / f"{lesson}.solver").write_text(html, "utf-8")
    return _latest[1]


def _forget_pages_soon(base: Path) -> None:
    """Take pages with lessons out of Zensical's cache, once it has put them there.

    A cached page never reaches this extension, so it would be published unchecked and unstyled.
    """
    if not _forgetting:
        atexit.register(_forget_pages, base)
    for timer in _forgetting:
        timer.cancel()
    # `serve` ends without running atexit, so try at once, and again in case the page was slow.
    _forgetting[:] = [threading.Timer(wait, _forget_pages, [base]) for wait in (0.03, 0.2, 1)]
    for timer in _forgetting:
        timer.daemon = True
        timer.start()


def _forget_pages(base: Path) -> None:
    for entry in base.glob(".cache/[0-9]*"):
        with contextlib.suppress(OSError):
            if entry.name.isdigit() and b"<bh-lesson" in entry.read_bytes():
                entry.unlink()
