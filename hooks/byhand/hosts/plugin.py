"""The MkDocs plugin: verify every lesson first, then hand each page to the extension."""

import json
import logging
import re
import time
from html import escape
from pathlib import Path
from typing import Any

from mkdocs.config.base import BaseConfigOption, Config, ValidationError
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, InclusionLevel
from mkdocs.structure.pages import Page

from byhand.build.course import Course
from byhand.build.settings import BadSetting, read_settings, seconds
from byhand.build.site import ASSETS, Body, Site
from byhand.hosts.extension import LessonExtension
from byhand.hosts.host import Host
from byhand.model.problem import counted
from byhand.publish.assets import write_lessons, write_shared

log = logging.getLogger("mkdocs.plugins.byhand")
_DEFERRED = re.compile(r'<div data-byhand="(\d+)">[^<]*</div>')


class _Seconds(BaseConfigOption[float]):
    def __init__(self) -> None:
        super().__init__()
        self.default = None

    def run_validation(self, value: Any) -> Any:
        try:
            return None if value is None else seconds(value)
        except BadSetting as error:
            raise ValidationError(str(error)) from None


class Options(Config):  # type: ignore[no-untyped-call]
    """What mkdocs.yml may set under the plugin."""

    timeout = _Seconds()


class LessonsPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    """One instance lasts through all the builds of `mkdocs serve`."""

    def __init__(self) -> None:
        self.serving = False
        self.course: Course | None = None
        self.deferred: dict[str, list[str]] = {}

    def load_config(self, options: dict[str, Any], config_file_path: str | None = None) -> Any:
        """As MkDocs does, but an unknown option is an error."""
        errors, unknown = super().load_config(options, config_file_path)
        return errors + [
            (name, ValidationError("byhand has no such setting")) for name, _ in unknown
        ], []

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """Note whether this is `serve`, under which a wrong lesson stops nothing."""
        self.serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        """Put in the extension, and take lessons/ from MkDocs' own watcher."""
        base = Path(config.config_file_path or "mkdocs.yml").resolve().parent
        # mkdocs.yml may list the extension too, for builders that ignore plugins.
        self.extension = LessonExtension(**config.mdx_configs.get("byhand", {}))
        others = [extension for extension in config.markdown_extensions if extension != "byhand"]
        config.markdown_extensions = [*others, self.extension]  # type: ignore[list-item]
        self.course = self.course or Course(base)
        config.watch = [path for path in config.watch if Path(path).resolve() != self.course.root]

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """Verify every lesson while the last site still stands."""
        assert self.course
        ours = self.extension.getConfigs(), self.config
        try:
            settings = read_settings(self.course.base, config, *ours, drafts=self.serving)
        except BadSetting as error:
            raise PluginError(str(error)) from None
        self.site = Site(settings, self.course, adds_pages=True)
        self.verify()

    def verify(self) -> None:
        """Check the site and log its problems. In a build, any error ends it."""
        self.verified_at = time.time_ns()
        problems = self.site.check()
        if not self.serving:
            self.site.course.close()
        for problem in problems:
            log.log(logging.WARNING if problem.warning or self.serving else logging.ERROR, problem)
        errors = sum(not problem.warning for problem in problems)
        if errors and not self.serving:
            raise PluginError(
                f"byhand found {counted(errors, 'problem')}. The site was left as it was."
            )

    def on_files(self, files: Any, /, *, config: MkDocsConfig) -> None:
        """Add the solvers. Under --dirty, a page with a marker is always built."""
        for lesson, page in self.site.solvers.items():
            title = escape(page.title)
            settings = json.dumps(
                {"title": title, "hide": ["navigation", "toc"]}, ensure_ascii=False
            )
            content = f"---\n{settings}\n---\n<h1>{title}</h1>\n\n::: solver {lesson}\n"
            unlisted = InclusionLevel.NOT_IN_NAV
            files.append(File.generated(config, page.path, content=content, inclusion=unlisted))
        for page in (
            page for page in (*self.site.pages, *self.site.solvers.values()) if page.markers
        ):
            if file := files.get_file_from_path(page.path):
                file.is_modified = lambda: True

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> None:
        """Tell the extension which page comes next."""
        bodies = self.deferred[page.file.src_uri] = []

        def defer(body: Body) -> str:
            bodies.append(body.html)
            return f'<div data-byhand="{len(bodies) - 1}">{escape(body.search, quote=False)}</div>'

        self.extension.host = Host(self.site, page.file.src_uri, self.serving, defer)

    @event_priority(-100)
    def on_page_context(self, context: Any, /, *, page: Page, **_: Any) -> None:
        """The bulky HTML goes in only now, when Markdown and search have both finished."""
        if (bodies := self.deferred.pop(page.file.src_uri, None)) and page.content:
            page.content = _DEFERRED.sub(lambda match: bodies[int(match[1])], page.content)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        """Write the styles, scripts and downloads."""
        course, folder = self.site.course, Path(config.site_dir, ASSETS)
        write_shared(folder, course.base)
        write_lessons(folder, self.site.shown())

    def on_env(self, env: Any, /, *, config: MkDocsConfig, files: Any) -> None:
        """Keep what a live edit needs to rebuild one page."""
        self.built: tuple[Any, Any, Any, Any] = (config, files, self.nav, env)

    @event_priority(-100)
    def on_nav(self, nav: Any, /, **_: Any) -> None:
        """Keep the navigation as other plugins left it."""
        self.nav = nav

    def on_serve(self, server: Any, /, **_: Any) -> None:
        """Start following lessons/."""
        from byhand.hosts.live import LiveEdits

        self.live = LiveEdits(self, server)

    def on_shutdown(self) -> None:
        """End the warm processes."""
        if self.course:
            self.course.close()
