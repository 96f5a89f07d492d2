"""This repository's own site: built for real, then used in Chromium."""

import gzip
import json
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import nbformat
import pytest
from mkdocs.config import load_config

from addresses import STORED, missing_addresses
from browser import axe_violations, button, cut_off, scrolls_sideways, served, visiting
from byhand.model.results import difference, parse, result_of
from project import REPOSITORY, Project, words

expect = pytest.importorskip("playwright.sync_api").expect
BOOKS = ("python-stats", "python-ml")
CHAPTERS = [f"{b}/{f.stem}/" for b in BOOKS for f in sorted(REPOSITORY.glob(f"docs/{b}/[0-9]*.md"))]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("books")


@pytest.fixture(scope="module")
def address(folder):
    with served(folder / "site") as root:
        runner = Project(folder)
        done = runner.run(
            "mkdocs", "build", "--strict", "-d", folder / "site", cwd=REPOSITORY, SITE_URL=root
        )
        assert done.returncode == 0, done.stdout
        yield root


@pytest.fixture(scope="module")
def site(address, folder):
    return folder / "site"


def lesson_html(site, chapter, name):
    page = (site / chapter / "index.html").read_text("utf-8")
    return re.search(rf'data-lesson="[^"]*/{name}".*?</bh-lesson>', page, re.DOTALL)[0]


def columns(html):
    """Every column of every table's body, as text."""
    for body in re.findall(r"<tbody>.*?</tbody>", html, re.DOTALL):
        rows = [re.findall(r"<t[dh].*?</t[dh]>", row) for row in body.split("</tr>")[:-1]]
        yield from (" ".join(map(words, column)) for column in zip(*rows, strict=False))


def test_the_normal_equation_lesson(site):
    html = lesson_html(site, "python-ml/03-linear-regression", "normal-equation-1d")
    assert {"4 4 4 4 8", "4 5 5 6 10", "4.0 5.0 5.0 6.0 10.0"} <= set(columns(html))
    for said in (
        "mx ← 3.0",
        "my ← 4.0",
        "pass 1 of 5",
        "intercept ← 1.5999999999999996",
        "RESULT: (0.8, 1.6)",
        "ValueError: Expected 2D array",
        "same result as The least-squares line",
    ):
        assert said in words(html)


def test_the_simple_regression_lesson(site):
    html = lesson_html(site, "python-ml/03-linear-regression", "simple-linear-regression")
    expected = {"−2 −1 0 1 2", "−11 −5 −1 5 12", "51.8 57.4 63 68.6 74.2", "0.2 0.6 −1 −0.6 0.8"}
    assert expected <= set(columns(html))
    for said in ("22+5+0+5+24=56", "4+1+0+1+4=10", "63−5.6×3=46.2", "=46.2+5.6x", "(7.0, 46.2)"):
        assert said in words(html)
    assert re.findall(r": <b>(.*?)</b></li>", html) == ["5", "6.25", "0.95", "1.5"]


@pytest.mark.parametrize("book", BOOKS)
def test_each_book_is_whole(site, book):
    assert "48 lessons in 12 chapters" in (site / book / "index.html").read_text("utf-8")
    texts = [file.read_text("utf-8") for file in REPOSITORY.glob(f"lessons/{book}/*/lesson.md")]
    for text in texts:
        for part in (
            "vary:",
            "calls:",
            "## By hand",
            "::: practice",
            "::: question",
            "## Where it is used",
        ):
            assert part in text, text[:60]
        assert re.search("::: (convention|mistake)", text), text[:60]
    assert len({text.partition("## Honesty")[2][:80] for text in texts}) == 48


def test_the_index_of_calls(site):
    page = words((site / "calls" / "index.html").read_text("utf-8"))
    assert re.search(r"scipy\.stats\.ttest_indWelch", page)


def test_pages_are_light(site):
    def size(file):
        return len(gzip.compress(file.read_bytes()))

    assert max(size(site / chapter / "index.html") for chapter in CHAPTERS) < 100_000
    assert (
        sum(
            size(site / "assets/byhand" / n)
            for n in ("byhand.js", "links.js", "progress.js", "byhand.css")
        )
        < 30_000
    )
    index = json.loads((site / "search" / "search_index.json").read_text("utf-8"))["docs"]
    prose = " ".join(entry["text"] for entry in index if entry["location"].startswith(BOOKS))
    assert len(prose) > 100_000
    assert not re.search("mx ← 3.0|pass 1 of|import numpy", prose)  # the replay and the code
    assert "NumPy divides by n minus ddof" in prose


@pytest.mark.parametrize("name", ["python-stats/welch-t-test", "python-ml/adaboost"])
def test_downloads_run_outside_the_project(site, tmp_path, name):
    def result(*arguments, cwd):
        done = subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return re.findall("RESULT: .*", done.stdout)

    zipfile.ZipFile(site / f"assets/byhand/lessons/{name}.zip").extractall(tmp_path / "zip")
    scripts = [result(s, cwd=tmp_path / "zip" / name)[0] for s in ("naive.py", "library.py")]
    notebook = json.loads((site / f"assets/byhand/lessons/{name}.ipynb").read_text("utf-8"))
    nbformat.validate(notebook)
    code = "\n".join(cell["source"] for cell in notebook["cells"] if cell["cell_type"] == "code")
    assert result("-c", code, cwd=tmp_path) == scripts


def test_an_example_in_the_guide_that_has_drifted_fails_the_build(project):
    project.lesson().write("mkdocs.yml", f"site_name: T\nhooks: [{REPOSITORY}/hooks/lessons.py]\n")
    project.write("docs/guide/g.md", '```python title="lessons/a/naive.py"\ntotal = 0\n```\n')
    project.build()
    project.edit("docs/guide/g.md", "total = 0", "total = 1")
    assert "g.md has an example that is not in" in project.run("mkdocs", "build").stdout


def test_the_site_has_no_plugin_that_would_make_live_edits_full_builds():
    plugins = load_config(str(REPOSITORY / "mkdocs.yml")).plugins
    assert [Path(name).name for name in plugins] == ["search", "lessons.py"]


def test_the_site_builds_under_zensical(tmp_path):
    project = Project(tmp_path)
    for name in ("docs", "lessons", "hooks"):
        shutil.copytree(REPOSITORY / name, tmp_path / name, dirs_exist_ok=True)
    shutil.copy(REPOSITORY / "mkdocs.yml", tmp_path)
    page = project.build("--strict", builder="zensical", page=f"{CHAPTERS[0]}index.html")
    assert page.count("<b>Checked: </b>") == 4


@pytest.mark.parametrize("path", ["", "calls/", "checked/", "python-ml/", *CHAPTERS])
def test_every_lesson_on_a_phone_with_the_readers_numbers(browser, address, path):
    with visiting(browser, address, viewport={"width": 360, "height": 740}) as page:
        page.goto(path)
        page.evaluate(
            "document.querySelectorAll('details:not(.bh-replay)').forEach(d => d.open = true)"
        )
        assert not scrolls_sideways(page)
        page.evaluate("document.fonts.ready")
        assert cut_off(page) == []
        assert axe_violations(page) == []
        for lesson in page.locator("bh-lesson[data-lesson]:not(.bh-demo)").all():
            output, status = lesson.locator("[data-output]"), lesson.locator(".bh-own .bh-status")
            built = result_of(output.text_content())
            button(lesson, "Work it out").click()
            expect(status).to_contain_text("now shows your run")
            assert not difference(parse(result_of(output.text_content())), parse(built))
            code = lesson.locator("[data-listing=naive]").text_content()
            status.evaluate("status => status.replaceChildren()")
            button(lesson, "New example").click()
            expect(status).to_contain_text("now shows your run")
            assert not re.search(
                "not available for this run|cannot be drawn", lesson.text_content()
            )
            assert lesson.locator(".bh-plot:not(:has(svg))").count() == 0
            assert code != lesson.locator("[data-listing=naive]").text_content()
        assert not scrolls_sideways(page)


def test_the_first_releases_lesson_addresses_still_exist(site):
    assert missing_addresses(site, STORED["books"]) == []


def test_every_lesson_has_a_solver_that_the_chooser_leads_to(site):
    chooser = (site / "index.html").read_text("utf-8").partition("bh-every")[0]
    for lesson in (
        one.parent for book in BOOKS for one in REPOSITORY.glob(f"lessons/{book}/*/*.md")
    ):
        assert f'href="solve/{lesson.name}/"' in chooser
        page = (site / "solve" / lesson.name / "index.html").read_text("utf-8")
        assert "bh-answer" in page
        assert "<dt>Result</dt>" not in page
