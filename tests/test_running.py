"""Scripts that misbehave, and what a script may see and leave behind."""

import shutil
import signal
import subprocess
import sys

import psutil
import pytest

from byhand.run import launcher
from project import LIBRARY, NAIVE, VARY, eventually, words

DONE = 'print("RESULT:", 1)\n'


def is_alive(pid):
    return psutil.pid_exists(pid) and psutil.Process(pid).status() != psutil.STATUS_ZOMBIE


def sleeper(pid_file, then=""):
    return (
        "import subprocess, sys\n"
        "child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)'])\n"
        f"with open({str(pid_file)!r}, 'w') as file:\n    file.write(str(child.pid))\n{then}{DONE}"
    )


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("x = = 1", "SyntaxError"),
        ("import sys; sys.exit(3)", "exited with status 3"),
        ("import ctypes; ctypes.string_at(0)", "the interpreter stopped"),
        ("input()", "cannot ask for input()"),
        ("while True: print('x' * 999)", "printed more than 1 MB"),
        ("a = [b'x' * (10**7 + n) for n in range(10**6)]", "more than 2 GB"),
    ],
)
def test_a_script_that_does_not_finish_fails_at_its_line(project, line, said):
    problems = project.lesson(naive=DONE, library=f"{DONE}{line}\n").check()
    assert "lessons/a/library.py:2:" in problems
    assert said in problems


def test_an_endless_loop_meets_the_timeout(project):
    problems = project.lesson(naive=f"{DONE}while True: pass\n", library=DONE).check(timeout=2)
    assert "lessons/a/naive.py:2: the script did not end within the time-out of 2 s" in problems


def test_a_million_steps_are_refused_even_if_the_script_catches_everything(project):
    script = f"for i in range(10**6):\n    try:\n        t = i\n    except:\n        pass\n{DONE}"
    assert "more than 50,000 steps" in project.lesson(naive=script, library=DONE).check()


@pytest.mark.parametrize("then", ["", "child.wait()\n"])
def test_a_child_that_never_ends_is_ended(project, tmp_path, then):
    problems = project.lesson(naive=DONE, library=sleeper(tmp_path / "pid", then)).check(timeout=3)
    assert "library.py" in problems
    assert "time-out" in problems
    eventually(lambda: not is_alive(int((tmp_path / "pid").read_text())))


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_check_leaves_no_process(project, tmp_path, how):
    project.lesson(naive=DONE, library=sleeper(tmp_path / "pid", "child.wait()\n"))
    check = subprocess.Popen(
        [sys.executable, "-m", "byhand", "check"],
        cwd=project.base,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    eventually((tmp_path / "pid").read_text)
    family = psutil.Process(check.pid).children(recursive=True)
    check.send_signal(how)
    assert check.wait() != 0
    eventually(lambda: not any(is_alive(member.pid) for member in family), seconds=15)


def test_all_output_reaches_the_page_in_order(project):
    project.write("lessons/shared/talk.py", "def say():\n    print('three')\n")
    script = (
        "import pprint, subprocess, sys\nimport pandas\nfrom shared.talk import say\n"
        "sys.stdout.write('one\\n')\npprint.pprint({'two': 2})\nsay()\n"
        "subprocess.run([sys.executable, '-c', 'print(4)'])\n"
        "pandas.DataFrame({'five': [5]}).info()\n"
        f"if __name__ == '__main__':\n    {DONE}"
    )
    page = words(project.lesson(naive=DONE, library=script).html())
    assert "one\n{'two': 2}\nthree\n4\n<class 'pandas" in page
    assert "Helper: shared/talk.py" in page


@pytest.mark.parametrize(
    "line",
    [
        "sys.stdout = io.TextIOWrapper(sys.stdout.buffer, 'utf-8')",
        "sys.stdout.reconfigure(encoding='utf-8')",
        "print(1); subprocess.run([sys.executable, '-c', 'print(2)'])",
    ],
)
def test_a_script_may_print_as_it_likes(project, line):
    assert project.both(f"import io, subprocess, sys\n{line}\n{DONE}").check() == ""


def test_no_lesson_sees_what_another_did(project):
    vandal = "import math, os, numpy\nmath.pi = 3\nos.chdir('/')\nnumpy.set_printoptions(1)\n"
    project.lesson("a", naive=DONE, library=vandal + DONE)
    witness = "import math, numpy\nprint(numpy.array([math.pi]), open('d.txt').read())\n"
    project.lesson("b", naive=DONE, library=witness + DONE).write("lessons/b/d.txt", "here")
    assert "[3.14159265] here" in project.html("b")


def test_two_cold_builds_are_identical(project):
    script = (
        "import os\nthing = object()\nhere = __file__\nnames = {'ant', 'bee', 'cat', 'dog'}\n"
        f"print(names, thing, os.getcwd())\n{DONE}"
    )
    plot = "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()\n"
    figure = (
        "::: figure A dot\ndata: {a: 1}\nmark: {type: point, clip: true}\nencoding: {x: a}\n:::"
    )
    page = project.lesson(naive=script, library=plot + DONE, body=figure).build()
    assert "data:image/svg+xml" in page
    first = project.published()
    shutil.rmtree(project.base / ".cache")
    project.build()
    assert project.published() == first


@pytest.mark.parametrize(
    "draw", ["random.random()", "random.randint(0, 1)", "random.Random().random()"]
)
def test_unseeded_randomness_is_not_reproducible(project, draw):
    script = f"import random\nprint({draw})\n{DONE}"
    assert "not reproducible" in project.lesson(naive=script, library=DONE).check()


def test_seeded_randomness_is_fine(project):
    script = "import random\nrandom.seed(4)\nprint('RESULT:', random.random())\n"
    assert project.both(script).check() == ""


def test_scripts_read_their_data_and_write_only_to_scratch(project):
    script = (
        "from pathlib import Path\ntext = open('data.csv').read() + open('../b.csv').read()\n"
        "Path(__file__).with_name('out.txt').write_text(text)\nopen('data.csv', 'w').close()\n"
        "print('RESULT:', text)\n"
    )
    project.both(script).write("lessons/a/data.csv", "4")
    project.write("lessons/b.csv", "2")
    before = {f: f.read_bytes() for f in (project.base / "lessons").rglob("*.*")}
    assert "RESULT: 42" in project.html()
    assert {f: f.read_bytes() for f in (project.base / "lessons").rglob("*.*")} == before


def test_unicode_survives_the_c_locale_and_secrets_stay_out(project):
    project.both(f"import os\nprint('x̄ Σ ←')\n{DONE}")
    project.edit("lessons/a/library.py", "print('x̄", "print(os.environ, 'x̄")
    page = project.build(LC_ALL="C", DEPLOY_TOKEN="hunter2")
    assert page.count("x̄ Σ ←\nRESULT: 1") == 2
    assert "PYTHONHASHSEED" in page
    assert "hunter2" not in page
    assert str(project.base) not in page


def test_a_warning_is_shown_without_local_paths(project):
    script = f"import numpy\nnumpy.mean([])\n{DONE}"
    page = project.lesson(naive=DONE, library=script).html()
    assert "RuntimeWarning: Mean of empty slice" in page
    assert "site-packages" not in page


def test_the_spawn_route_gives_the_same_page_and_the_same_limits(project, monkeypatch):
    forked = project.lesson(naive=NAIVE, library=LIBRARY, front=VARY).html()
    shutil.rmtree(project.base / ".cache")
    monkeypatch.setattr(launcher, "START_METHOD", "spawn")
    assert project.html() == forked
    project.write("lessons/a/library.py", f"{LIBRARY}while True: pass\n")
    assert "library.py:5: the script did not end" in project.check(timeout=2)


@pytest.mark.parametrize(
    "script",
    [
        "import decimal\nprint(decimal.getcontext().prec)\ndecimal.getcontext().prec = 50\n",
        "import sys\nprint(sys.getrecursionlimit())\nsys.setrecursionlimit(5000)\n",
    ],
)
def test_a_setting_that_one_run_leaves_is_not_taken_for_randomness(project, script):
    assert project.both(script + DONE).check() == ""


@pytest.mark.parametrize(
    ("script", "said"),
    [
        (
            "import numpy\nprint('Drawn:', numpy.random.default_rng().random())\n",
            ":2: the output is not",
        ),
        ("import numpy\nprint(numpy.random.rand())\n", ":2: the output is not"),
        (
            "import threading\nthreading.Thread(target=lambda: 1 / 0).start()\n",
            ":2: ZeroDivisionError",
        ),
    ],
)
def test_the_library_must_repeat_and_its_threads_end_well(project, script, said):
    assert f"library.py{said}" in project.lesson(naive=DONE, library=script + DONE).check()


@pytest.mark.parametrize(
    "line", ["lazy import math", "y = [*r for r in [[1]]]", "y = {**d for d in [{}]}"]
)
def test_only_the_library_may_use_syntax_that_the_browser_lacks(project, line):
    assert project.lesson(naive=DONE, library=f"{line}\n{DONE}").check() == ""
    assert (
        "naive.py:1: readers' browsers run Python 3.14"
        in project.both(f"{line}\n{DONE}", page="").check()
    )
