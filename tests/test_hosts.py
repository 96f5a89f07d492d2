"""Other people's sites, other builders, and the commands."""

import json
import os
import pty
import shutil
import subprocess
import sys

import markdown
import pytest

from browser import NODE_MODULES, button, lesson_on, served, visiting
from byhand.model.problem import Refused
from byhand.publish.assets import PYODIDE
from project import CONFIG, REPOSITORY, VARY, words

EVERYWHERE = CONFIG + "watch: [lessons]\nmarkdown_extensions: [byhand]\n"


def test_beside_mkdocstrings_and_mathjax_from_another_folder(project, tmp_path):
    project.lesson(body=r"\(m = {{ mean }}\)", page="deep/er.md")
    project.edit("docs/deep/er.md", "::: lesson a", "::: lesson a\n\n\\(y^2\\)\n\n::: shlex.quote")
    project.write(
        "mkdocs.yml",
        "site_name: T\nsite_url: https://example.org/sub/\nuse_directory_urls: false\n"
        "plugins: [search, mkdocstrings, byhand]\n"
        "markdown_extensions: [pymdownx.arithmatex: {generic: true}]\n",
    )
    done = project.run(
        "mkdocs", "build", "--strict", "-f", project.base / "mkdocs.yml", cwd=tmp_path
    )
    assert done.returncode == 0, done.stdout
    page = project.published()["deep/er.html"].decode()
    assert '<span class="arithmatex">\\(y^2\\)</span>' in page
    assert "shell-escaped" in page
    assert "m=3" in words(page)
    assert 'href="../assets/byhand/byhand.css"' in page


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("timeout: soon", "positive number"),
        ("timeout: 0", "positive number"),
        ("timeuot: 3", "no such"),
    ],
)
def test_settings_are_validated(project, settings, said):
    project.lesson().write("mkdocs.yml", f"site_name: T\nplugins: [byhand: {{{settings}}}]\n")
    done = project.run("mkdocs", "build")
    assert done.returncode == 1
    assert said in done.stdout


def test_the_timeout_setting_reaches_build_and_check(project):
    project.lesson(library="import time\ntime.sleep(600)\n")
    project.write("mkdocs.yml", "site_name: T\nplugins: [byhand: {timeout: 1.5}]\n")
    for command in (("mkdocs", "build"), ("byhand", "check")):
        assert "time-out of 1.5 s" in project.run(*command).stdout


def test_a_site_with_no_lessons_yet_builds(project):
    assert "Home" in project.build("--strict")


def test_a_draft_lessons_files_are_not_published(project):
    project.lesson("a").lesson("secret", page="draft.md")
    project.write("mkdocs.yml", CONFIG + "draft_docs: draft.md\n")
    project.build()
    assert not [name for name in project.published() if "secret" in name]


@pytest.mark.parametrize("builder", ["zensical", "properdocs"])
def test_other_builders_never_publish_a_stale_or_wrong_lesson(project, builder):
    project.write("lessons/kit.py", "WORD = 'first'\n")
    project.lesson().lesson("unlisted", page=None).write("mkdocs.yml", EVERYWHERE)
    project.edit(
        "lessons/a/library.py", "import statistics", "import kit, statistics\nprint(kit.WORD)"
    )
    for _ in range(2):  # the second time, the builder's own cache is warm
        assert "first\nRESULT: 3.0" in project.build(builder=builder)
        assert {"assets/byhand/byhand.css", "assets/byhand/lessons/a.json"} <= {
            *project.published()
        }
    project.edit("lessons/kit.py", "first", "other")
    assert "other\nRESULT: 3.0" in project.build(builder=builder)
    project.edit("lessons/unlisted/naive.py", "total = 0", "total = 1")
    for _ in range(2):
        done = project.run(builder, "build")
        assert done.returncode == 1
        assert "the two scripts disagree" in done.stdout


@pytest.mark.parametrize(
    ("builder", "settings"),
    [
        ("zensical", EVERYWHERE),
        ("properdocs", EVERYWHERE),
        (
            "mkdocs",
            "site_name: T\nplugins: [search, byhand]\ntheme: {name: mkdocs, highlightjs: false}\n",
        ),
    ],
    ids=["zensical", "properdocs", "default theme"],
)
def test_lessons_are_styled_and_interactive(project, browser, builder, settings):
    from playwright.sync_api import expect

    project.lesson(front=VARY, body="[](lesson:b)", page="book/one.md").lesson("b")
    project.write("mkdocs.yml", settings)
    (project.base / "node_modules").symlink_to(NODE_MODULES)
    project.build(builder=builder)
    with served(project.base / "site") as address, visiting(browser, address) as page:
        page.goto("book/one/")
        lesson = lesson_on(page, "a")
        expect(lesson.locator(".bh-work").first).to_have_css("display", "flex")
        assert lesson.locator("[data-link]").evaluate("a => a.href") == f"{address}#b"
        assert page.request.get(lesson.locator("a[download]").first.evaluate("a => a.href")).ok
        lesson.get_by_text("Use your own numbers").click()
        button(lesson, "New example").click()
        expect(lesson.locator(".bh-own .bh-status")).to_contain_text("now shows your run")


def test_plain_python_markdown(project):
    settings = {"byhand": {"root": str(project.lesson().base)}}
    assert "RESULT: 3.0" in markdown.markdown(
        "::: lesson a", extensions=["byhand"], extension_configs=settings
    )
    with pytest.raises(Refused, match="there is no lesson z"):
        markdown.markdown("::: lesson z", extensions=["byhand"], extension_configs=settings)


def test_without_npm_pyodide_comes_from_its_cdn_at_the_same_version(project, browser):
    from playwright.sync_api import expect

    pinned = json.loads((REPOSITORY / "package.json").read_text())["devDependencies"]["pyodide"]
    assert pinned == PYODIDE

    def stand_in(route):  # no request leaves this machine
        file = NODE_MODULES / "pyodide" / route.request.url.rpartition("/")[2]
        route.fulfill(path=file, headers={"Access-Control-Allow-Origin": "*"})

    project.lesson().build()
    assert not [name for name in project.published() if "pyodide" in name]
    with served(project.base / "site") as address, visiting(browser, address) as page:
        page.context.route(f"https://cdn.jsdelivr.net/pyodide/v{pinned}/full/*", stand_in)
        page.goto("./")
        page.get_by_text("Use your own numbers").click()
        page.locator("textarea[name=x]").fill("4, 8")
        expect(page.locator("[data-output]")).to_have_text("RESULT: 6.0")


def test_check_exit_statuses_and_annotations(project, tmp_path):
    project.lesson("book/a").lesson("b").edit("lessons/b/naive.py", "total = 0", "total = 1")
    statuses = {
        "book/a": 0,
        "book": 0,
        "lessons/book/a/naive.py": 0,
        "b": 1,
        "nope": 2,
        "--nope": 2,
    }
    assert {arg: project.run("byhand", "check", arg).returncode for arg in statuses} == statuses
    assert project.run("byhand", "check", cwd=tmp_path).returncode == 2
    done = project.run("byhand", "check", GITHUB_ACTIONS="true", GITHUB_WORKSPACE=str(tmp_path))
    assert (
        "::error file=course/lessons/b/naive.py,line=7::the two scripts disagree%0A" in done.stdout
    )
    assert "1 failed, 1 passed" in project.run("pytest", "lessons").stdout


def test_a_progress_bar_on_a_terminal_only(project):
    assert "Checking" not in project.lesson().run("byhand", "check").stdout
    ours, theirs = pty.openpty()
    pytest.importorskip("termios").tcsetwinsize(theirs, (24, 80))
    subprocess.run(
        [sys.executable, "-m", "byhand", "check"], cwd=project.base, stderr=theirs, check=True
    )
    assert b"Checking" in os.read(ours, 9999)


def test_init_and_new_pass_at_once_and_never_overwrite(project):
    shutil.rmtree(project.base)
    assert project.run("byhand", "init", project.base, cwd=project.base.parent).returncode == 0
    assert "RESULT: 4.0" in project.build("--strict")
    assert (project.base / ".github/workflows/publish.yml").exists()
    assert project.run("byhand", "new", "calculus/the area").returncode == 0
    assert project.run("byhand", "check", "--redraw", "calculus").returncode == 0
    project.write("lessons/calculus/the area/naive.py", "mine")
    for arguments in (("new", "calculus/the area"), ("new", "../x"), ("new", "/x"), ("init", ".")):
        assert project.run("byhand", *arguments).returncode == 2
    assert (project.base / "lessons/calculus/the area/naive.py").read_text() == "mine"
