"""The cache saves work, and never serves anything stale."""

import subprocess
import sys

from project import LIBRARY, NAIVE, words


def counting(project, tmp_path):
    """Give library.py a tally outside the lesson, and return a way to read it."""
    tally = tmp_path / "runs"
    project.lesson(library=f"{LIBRARY}open({str(tally)!r}, 'a').write('x')\n", body="Teh mean.")
    return lambda: len(tally.read_text()) / 2  # each job runs the script twice


def test_only_what_changed_runs_again(project, tmp_path):
    runs = counting(project, tmp_path)
    project.html()
    project.edit("lessons/a/lesson.md", "Teh", "The")
    assert "The mean." in project.html()
    project.edit("lessons/a/naive.py", "value", "item")
    assert "item" in project.html()
    assert runs() == 1
    project.edit("lessons/a/library.py", "fmean", "mean")
    project.html()
    assert runs() == 2


def test_an_upgraded_library_runs_the_script_again(project, tmp_path, monkeypatch):
    runs = counting(project, tmp_path)
    old = tmp_path / "packages" / "thing-1.0.dist-info"
    old.mkdir(parents=True)
    monkeypatch.syspath_prepend(old.parent)
    project.html()
    old.rename(old.with_name("thing-1.1.dist-info"))
    project.html()
    monkeypatch.setattr(sys, "version", sys.version.replace("3.", "4.", 1))
    project.html()
    assert runs() == 3


def test_helpers_and_data_are_followed(project):
    files = {
        "lessons/kit/__init__.py": "from pathlib import Path\nfrom . import inner\nA = '1'\n"
        "B = Path(__file__).with_name('b.txt').read_text()\n",
        "lessons/kit/inner.py": "C = '1'\n",
        "lessons/kit/b.txt": "1",
        "lessons/a/d.txt": "1",
        "lessons/e.txt": "1",
    }
    parts = "kit.A + kit.inner.C + kit.B + open('d.txt').read() + open('../e.txt').read()"
    project.both(f"import kit\nprint('RESULT:', {parts})\n")
    for name, text in files.items():
        project.write(name, text)
    assert "RESULT: 11111" in project.html()
    for changed, name in enumerate(files, 1):
        project.edit(name, "1", "2")
        assert f"RESULT: {'2' * changed:1<5}" in project.html()


def test_damaged_entries_are_done_again(project):
    page = project.lesson().html()
    for damage in (
        lambda b: b[: len(b) // 2],
        lambda b: b.replace(b"RESULT", b"RESULX"),
        lambda b: b"",
    ):
        for file in (project.base / ".cache" / "byhand").glob("[!.]*"):
            file.write_bytes(damage(file.read_bytes()))
        assert project.html() == page


def test_two_builds_at_once_after_one_was_killed(project):
    for n in range(12):
        project.lesson(f"n{n}", naive=f"{NAIVE}print({n} * 1000)\n")

    def start(site):
        command = [sys.executable, "-m", "mkdocs", "build", "-q", "-d", site]
        return subprocess.Popen(command, cwd=project.base)

    killed = start("killed")
    while not list(project.base.glob(".cache/byhand/[!.]*")) and killed.poll() is None:
        pass
    killed.kill()
    killed.wait()
    assert [build.wait() for build in (start("one"), start("two"))] == [0, 0]
    one, two = ((project.base / site / "index.html").read_text("utf-8") for site in ("one", "two"))
    assert one == two
    assert "RESULT: 3.0\n11000" in words(one)
