"""Under `mkdocs serve`: notice a lesson's edit at once, and rebuild only the pages it touches.

MkDocs has no public way to rebuild one page, so this leans on internals of MkDocs 1.6.
"""

import contextlib
import os
from pathlib import Path
from typing import Any, Protocol

from mkdocs.commands import build
from watchdog.events import FileSystemEvent, FileSystemEventHandler
from watchdog.observers import Observer
from watchdog.observers.polling import PollingObserver

from byhand.build.site import ASSETS, Site
from byhand.model.folder import is_clutter
from byhand.model.pages import Index
from byhand.publish.assets import write_lessons


class Builder(Protocol):
    """What a live edit needs of the plugin."""

    site: Site
    built: tuple[Any, Any, Any, Any]  # MkDocs' config, files, navigation and Jinja environment
    verified_at: int

    def verify(self) -> None:
        """Check the lessons again."""


def _stamp(path: str) -> tuple[int, int] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


class LiveEdits(FileSystemEventHandler):
    """Watches lessons/, and stands in for the server's builder."""

    def __init__(self, plugin: Builder, server: Any) -> None:
        self.plugin, self.server, self.root = plugin, server, plugin.site.course.root
        self.build_all, server.builder = server.builder, self.rebuild
        server.build_delay = 0.02
        self.seen: dict[str, object] = {}
        self.built_from = self._other_files()
        self.watching = False
        self._watch()
        plugin.site.course.warm()
        stamps = [_stamp(os.path.join(d, n)) for d, _, names in os.walk(self.root) for n in names]
        if any(stamp and stamp[0] >= plugin.verified_at for stamp in stamps):
            self._request()  # saved during the first build, when nothing was watching

    def _watch(self) -> None:
        if self.watching or not self.root.is_dir():  # a new site may get its lessons/ later
            return
        self.watching = True
        # Events are quick; polling is the net for mounted folders, which send none.
        for observer in (Observer(), PollingObserver(timeout=2)):
            with contextlib.suppress(OSError):
                observer.schedule(self, str(self.root), recursive=True)
                observer.start()

    def on_any_event(self, event: FileSystemEvent) -> None:
        """Ask for a rebuild if a lesson's file has really changed."""
        if event.event_type not in ("created", "modified", "deleted", "moved"):
            return
        if event.is_directory and event.event_type == "modified":
            return
        for path in map(os.fsdecode, filter(None, (event.src_path, event.dest_path))):
            parts = Path(os.path.relpath(path, self.root)).parts
            if not any(map(is_clutter, parts)) and self.seen.get(path, 0) != (
                stamp := _stamp(path)
            ):
                self.seen[path] = stamp
                self._request()

    def _request(self) -> None:
        with self.server._rebuild_cond:
            self.server._want_rebuild = True
            self.server._rebuild_cond.notify_all()

    def _other_files(self) -> list[object]:
        """The state of all that MkDocs itself watches."""
        paths = sorted({*self.server._watched_paths, *self.plugin.built[0].watch})
        inside = [os.path.join(d, n) for p in paths for d, _, names in os.walk(p) for n in names]
        return [(path, _stamp(path)) for path in paths + inside]

    def _outline(self) -> list[object]:
        """What one lesson's page can show of another."""
        site = self.plugin.site
        shown = [
            (r.id, r.title, r.needs, r.purpose, r.choose) for r in site.course.reports.values()
        ]
        return [*shown, *site.solvers]

    def rebuild(self) -> None:
        """Rebuild the touched pages or, where that is not safe, the whole site."""
        before, self.built_from = self.built_from, []  # stays empty if this build fails
        now = self._other_files()
        self._watch()
        if now != before or not self._rebuild_touched_pages():
            self.build_all()
        self.built_from = now

    def _rebuild_touched_pages(self) -> bool:
        plugin, site = self.plugin, self.plugin.site
        config, files, nav, env = plugin.built
        searches = [
            p for name, p in config.plugins.items() if name in ("search", "material/search")
        ]
        ours = [
            p
            for p in config.plugins.values()
            if p is plugin or getattr(p, "plugin", None) is plugin
        ]
        if len(searches) + len(ours) < len(config.plugins):
            return False  # another plugin may depend on seeing every page
        outline, reports, problems = self._outline(), site.course.reports, site.problems
        plugin.verify()
        if outline != self._outline():
            return False
        changed = [r for name, r in site.course.reports.items() if r is not reports[name]]
        names = {report.id for report in changed}
        names |= {p.lesson for p in {*problems} ^ {*site.problems}}
        if any((r.checks, r.calls) != (reports[r.id].checks, reports[r.id].calls) for r in changed):
            names |= {Index.CHECKS, Index.CALLS, Index.CHOOSER}
        for source in (*site.pages, *site.solvers.values()):
            if names.intersection(marker.name for marker in source.markers):
                page = files.get_file_from_path(source.path).page
                build._populate_page(page, config, files)
                for search in searches:
                    index = search.search_index
                    entries = index.entries if hasattr(index, "entries") else index._entries
                    entries[:] = [e for e in entries if e["location"].partition("#")[0] != page.url]
                build._build_page(page, config, files.documentation_pages(), nav, env)
        for search in searches:
            search.on_post_build(config=config)
        write_lessons(Path(config.site_dir, ASSETS), changed)
        return True
