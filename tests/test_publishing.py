"""Only what a run used is published, and the cache knows all that a run depends on."""

import io
import json
import subprocess
import sys
import zipfile

from project import LIBRARY, NAIVE, words

GLOBBING = """\
from glob import glob

total = sum(int(open(name).read()) for name in glob("../data/*.csv"))
print("RESULT:", total)
"""


def everything(project):
    """All that is published of lesson a, unpacked."""
    project.build()
    files = project.published()
    zipped = zipfile.ZipFile(io.BytesIO(files["assets/byhand/lessons/a.zip"]))
    ours = [
        content for name, content in files.items() if "lessons/" in name or name == "index.html"
    ]
    bundle = json.loads(files["assets/byhand/lessons/a.json"])["files"]
    return repr([ours, bundle, {name: zipped.read(name) for name in zipped.namelist()}])


def test_files_that_no_run_read_are_not_published(project):
    project.lesson(naive=f"{NAIVE}open('used.csv').read()\nopen('out.txt', 'w').write('fresh')\n")
    for name in ("credentials.json", "grades.xlsx", "spare.py", "venv/pyvenv.cfg", "out.txt"):
        project.write(f"lessons/a/{name}", "hunter2")
    project.write("lessons/a/venv/big.bin", bytes(21_000_000))
    project.write("lessons/a/used.csv", "kept")
    published = everything(project)
    for secret in ("hunter2", "credentials", "grades", "spare", "pyvenv"):
        assert secret not in published
    assert "Data: used.csvkept" in words(published)
    assert "Data: out.txtfresh" in words(published)


def test_folders_elsewhere_are_seen_as_plain_python_sees_them(project, tmp_path):
    library = "import numpy\nprint('RESULT:', numpy.loadtxt('../data/1.csv') + 2)\n"
    project.lesson(naive=GLOBBING, library=library)
    for n in (1, 2):
        project.write(f"lessons/data/{n}.csv", str(n))
    project.write("lessons/data/notes.txt", "hunter2")
    assert "notes.txt" not in everything(project)
    assets = project.base / "site/assets/byhand/lessons"
    zipfile.ZipFile(assets / "a.zip").extractall(tmp_path / "zip")
    cells = json.loads((assets / "a.ipynb").read_text())["cells"]
    notebook = "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "code")
    for folder, arguments in (("zip/a", ["naive.py"]), (".", ["-c", notebook])):
        printed = subprocess.check_output([sys.executable, *arguments], cwd=tmp_path / folder)
        assert printed.startswith(b"RESULT: 3\n")
    project.write("lessons/data/3.csv", "3")
    assert "the two scripts disagree" in project.check()


def test_data_outside_lessons_is_refused_not_missed(project):
    project.both(GLOBBING.replace("../", "../../")).write("data/1.csv", "1")
    assert "naive.py:3: the script reads ../../data, outside lessons/" in project.check()


def test_a_module_with_bytecode_is_followed(project, tmp_path, monkeypatch):
    (tmp_path / "kit.py").write_text("EXTRA = 0\n")
    subprocess.run([sys.executable, "-m", "compileall", "-q", tmp_path / "kit.py"], check=True)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    project.lesson(library="import kit\n" + LIBRARY.replace("(x), 4", "(x) + kit.EXTRA, 4"))
    assert project.check() == ""
    (tmp_path / "kit.py").write_text("EXTRA = 1\n")
    assert "the two scripts disagree" in project.check()


def test_a_helpers_path_stays_off_the_page(project):
    project.write("lessons/kit.py", "import os\nHERE = os.path.abspath(__file__)\n")
    project.lesson(naive=f"from kit import HERE\n{NAIVE}where = HERE\n", body="{{ where }}")
    published = everything(project)
    assert "lessons/kit.py" in published
    assert project.base.parent.name not in published
    project.write("lessons/kit.py", f"HERE = {str(project.base / 'lessons/d.csv')!r}\n")
    assert "lessons/kit.py:1: this path is on your machine alone" in project.check()


def test_a_dirty_build_follows_a_lessons_edit(project):
    project.lesson(body="Aardvark.").build()
    project.edit("lessons/a/lesson.md", "Aardvark", "Zebra")
    assert "Zebra" in project.build("--dirty")
