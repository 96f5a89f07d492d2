"""A small course in a temporary folder, and ways to check, build and read it."""

import contextlib
import html
import os
import re
import socket
import subprocess
import sys
import time
import urllib.request
from dataclasses import replace
from pathlib import Path

from byhand.build.settings import settings_in
from byhand.build.site import Site

REPOSITORY = Path(__file__).parents[1]
NAIVE = """\
x = [1, 2, 6]

total = 0
for value in x:
    total += value
mean = total / len(x)
print("RESULT:", round(mean, 4))
"""
LIBRARY = """\
import statistics

x = [1, 2, 6]
print("RESULT:", round(statistics.fmean(x), 4))
"""
VARY = 'vary:\n  x: "[rng.randint(0, 20) for _ in range(rng.randint(2, 7))]"\n'
CONFIG = "site_name: Test\nplugins: [search, byhand]\ntheme: {name: material, font: false}\n"


def words(markup):
    """What a reader sees of some HTML, with the white space between tags gone."""
    return html.unescape(re.sub(r"<[^>]*>", "", markup)).replace("\xa0", " ")


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with contextlib.suppress(OSError):
            if result := condition():
                return result
        time.sleep(0.05)
    raise AssertionError("it never happened")


class Project:
    def __init__(self, base):
        self.base = base
        self.write("mkdocs.yml", CONFIG)
        self.write("docs/index.md", "# Home\n")

    def write(self, name, content):
        path = self.base / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def edit(self, name, old, new):
        text = (self.base / name).read_text("utf-8")
        assert old in text
        self.write(name, text.replace(old, new))

    def lesson(self, name="a", *, naive=NAIVE, library=LIBRARY, body="", front="", page="index.md"):
        text = f"---\ntitle: Lesson {name}\n{front}---\n{body}\n\n## Honesty\n\nA toy.\n"
        for file, content in {"lesson.md": text, "naive.py": naive, "library.py": library}.items():
            self.write(f"lessons/{name}/{file}", content)
        if page:
            path = self.base / "docs" / page
            before = path.read_text("utf-8") if path.exists() else "# Another page\n"
            self.write(f"docs/{page}", f"{before}\n::: lesson {name}\n")
        return self

    def both(self, script, **more):
        return self.lesson(naive=script, library=script, **more)

    def check(self, timeout=None, **options):
        """Every problem, as text."""
        settings = settings_in(self.base)
        self.site = Site(replace(settings, timeout=timeout or settings.timeout))
        with contextlib.closing(self.site.course):
            return "\n".join(map(str, self.site.check(**options)))

    def html(self, name="a"):
        assert self.check() == ""
        return "".join(section.html for section in self.site.course.reports[name].sections)

    def run(self, *command, cwd=None, **environment):
        return subprocess.run(
            [sys.executable, "-m", *map(str, command)],
            cwd=cwd or self.base,
            env=os.environ | {"NO_MKDOCS_2_WARNING": "1", "GITHUB_ACTIONS": ""} | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=600,
        )

    def build(self, *options, builder="mkdocs", page="index.html", **environment):
        done = self.run(builder, "build", *options, **environment)
        assert done.returncode == 0, done.stdout
        return (self.base / "site" / page).read_text("utf-8")

    def published(self):
        site = self.base / "site"
        return {str(f.relative_to(site)): f.read_bytes() for f in site.rglob("*") if f.is_file()}

    @contextlib.contextmanager
    def serving(self, builder="mkdocs"):
        """Run the builder's `serve`, and give a function that fetches a page from it."""
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            address = f"127.0.0.1:{probe.getsockname()[1]}"
        self.log = self.base / "serve.log"
        with self.log.open("w") as log:
            command = [sys.executable, "-m", builder, "serve", "-a", address]
            server = subprocess.Popen(command, cwd=self.base, stdout=log, stderr=log)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

        def fetch(path=""):
            with direct.open(f"http://{address}/{path}", timeout=60) as response:
                return response.read().decode()

        try:
            eventually(fetch)
            yield fetch
        finally:
            server.terminate()
            server.wait()
