"""Decisions that have one owner give one answer, wherever they are asked."""

import json
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from browser import served, visiting
from byhand.model.catalogue import WORDS
from byhand.model.typed_numbers import readings
from byhand.package import PACKAGE
from project import CONFIG, NAIVE, VARY, words

TYPED = {
    "-0.5": [-0.5],
    "−,5": [-0.5],
    "1,250": [1250, 1.25],
    "1 250.5": [1250.5],
    "2.5 × 10^−3": [0.0025],
    "3E2": [300],
    " 3 / 4 ": [0.75],
    "12.5 %": [0.125],
    "1/0": [],
    "1.2.3": [],
    "٣": [],
    ".": [],
    "": [],
}


def test_python_and_the_page_read_typed_numbers_alike(project, browser):
    assert {text: [float(r.value) for r in readings(text)] for text in TYPED} == TYPED
    project.lesson().build()
    read = """async texts => {
      const { readings } = await import("./assets/byhand/numbers.js");
      return Object.fromEntries(texts.map(text => [text, readings(text).map(r => r.value)]));
    }"""
    with served(project.base / "site") as address, visiting(browser, address) as page:
        page.goto("./")
        assert page.evaluate(read, list(TYPED)) == TYPED


def test_every_expression_has_the_same_scope(project):
    body = (
        "::: let\nsums = history('total')\n:::\n\n[It ends there.]{always: sums[-1] == total}\n\n"
        "::: mistake naive.py: Starting at 1\n- total = 0\n+ total = 1\n\nToo many.\n:::\n\n"
        "::: practice\nwith x = [2, 5]\nask history('total')[1]: First\n\nAdd {{ x }}.\n:::"
    )
    assert "[[3.0, &quot;Starting at 1&quot;]]" in project.lesson(body=body, front=VARY).html()


@pytest.mark.parametrize("setting", ["exclude_docs", "draft_docs"])
def test_every_host_leaves_out_the_same_pages(project, setting):
    project.lesson("a").lesson("secret", page="draft.md")
    project.write("mkdocs.yml", f"{CONFIG}markdown_extensions: [byhand]\n{setting}: draft.md\n")
    assert "secret/lesson.md:1: no page includes" in project.run("byhand", "check").stdout
    for builder in ("mkdocs", "zensical"):
        project.build(builder=builder)
        assert not [name for name in project.published() if "secret" in name]


def test_a_problem_in_a_subfolder_belongs_to_its_lesson(project):
    project.lesson().write("lessons/a/data/kept.csv", "1")
    (project.base / "lessons/a/data/gone.csv").symlink_to("nowhere")
    report = json.loads(project.run("byhand", "check", "--json").stdout)
    assert (report["lessons"][0]["sound"], report["problems"][0]["lesson"]) == (False, "a")
    assert "1 failed" in project.run("pytest", "lessons").stdout


def test_the_engines_archive_runs_with_no_library(project, tmp_path):
    project.lesson().build()
    assets = project.base / "site/assets/byhand"
    zipfile.ZipFile(assets / "engine.zip").extractall(tmp_path / "engine")
    script = (
        "import sys; from byhand.engine.solver.session import Session\n"
        "print(Session(sys.stdin.read(), sys.argv[2]).ask(sys.argv[1]))"
    )
    request = json.dumps({"action": "run", "entries": {"x": "4 8"}})
    reply = subprocess.check_output(
        [sys.executable, "-ES", "-c", script, request, tmp_path / "run"],
        input=(assets / "lessons/a.json").read_bytes(),
        cwd=tmp_path / "engine",
    )
    assert json.loads(reply)["result"] == "6.0"


def test_each_word_of_the_catalogue_is_used():
    kinds = ("*.py", "*.html", "*.js")
    files = [f for kind in kinds for f in PACKAGE.rglob(kind) if "vendor" not in f.parts]
    code = "".join(file.read_text("utf-8") for file in files)
    built = ("browser", "index", "section", "variant", "entry", "table", "solver", "chooser")
    for key in WORDS:  # those of these areas may be put together from parts
        area, _, name = key.partition(".")
        parts = [name] if area in built[:4] else name.split("-")
        assert key in code or (
            area in built and all(re.search(rf"(?i)\b{p}\b", code) for p in parts)
        ), key


def test_another_catalogue_changes_every_word_and_no_anchor(project, tmp_path):
    def masked(entry):
        if isinstance(entry, dict):
            return {count: masked(text) for count, text in entry.items()}
        return re.sub(r"(\{[^}]*\})|[^\W\d]", lambda match: match[1] or "ж", entry)

    body = (
        "::: mistake naive.py: 1\n- len(x)\n+ 2\nwith x = [1]\n\n2\n:::\n\n"
        "::: question 3\n4\n:::\n\n"
        "::: practice\nwith x = [2, 5]\nask mean: \\(x\\)\n\n{{ x }}\n:::"
    )
    project.lesson(naive=f"{NAIVE}open('x.csv')\n", body=body, front=VARY)
    project.write("lessons/a/x.csv", "1")
    project.write(
        "docs/index.md",
        "::: lesson a\n\n"
        + "".join(f"::: lessons {n}\n\n" for n in ("contents", "books", "checks", "calls")),
    )
    english = project.build()
    shutil.copytree(PACKAGE, tmp_path / "other/byhand")
    other = {key: masked(entry) for key, entry in WORDS.items()}
    (tmp_path / "other/byhand/model/words/en.json").write_text(json.dumps(other))
    page = project.build(PYTHONPATH=str(tmp_path / "other"))
    assert re.findall('id="a--[^"]*"', page) == re.findall('id="a--[^"]*"', english)
    ours = " ".join(re.findall("(?s)<bh-lesson.*?</bh-lesson>", page))
    said = words(ours.replace("<", " <")) + " ".join(
        re.findall('(?:aria-label|alt)="([^"]*)"', ours)
    )
    typed = "".join(file.read_text() for file in project.base.glob("lessons/a/*"))
    left = set(re.findall("[A-Za-z]{2,}", said)) - set(re.findall("[A-Za-z]+", typed))
    assert left == {"library", "index"}  # the names of files
