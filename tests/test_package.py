"""byhand as other authors get it: installed away from this checkout."""

import shutil
import subprocess
import sys
import venv

import pytest

from project import REPOSITORY


def run(*command, cwd=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_install_then_start_a_course(tmp_path, route):
    source = tmp_path / "source"
    shutil.copytree(REPOSITORY / "hooks", source / "hooks", ignore=shutil.ignore_patterns("vendor"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(REPOSITORY / name, source)
    if route == "wheel":
        run(sys.executable, "-m", "build", "-o", tmp_path, source)
        wanted = next(tmp_path.glob("*.whl")).as_uri()
    else:
        run("git", "init", "-q", cwd=source)
        run("git", "add", ".", cwd=source)
        run(
            "git",
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@example.org",
            "commit",
            "-qm.",
            cwd=source,
        )
        wanted = f"git+file://localhost{source}"
    venv.create(tmp_path / "venv", with_pip=True)
    programs = tmp_path / "venv" / "bin"
    pins = REPOSITORY / "constraints.txt"
    run(
        programs / "pip",
        "install",
        "-q",
        "--no-compile",
        "-c",
        pins,
        f"byhand[material] @ {wanted}",
    )
    shutil.rmtree(source)
    assert "numpy" not in run(programs / "pip", "list")
    run(programs / "byhand", "init", "course", cwd=tmp_path)
    run(programs / "mkdocs", "build", "--strict", cwd=tmp_path / "course")
    site = tmp_path / "course" / "site"
    assert "RESULT: 4.0" in (site / "index.html").read_text("utf-8")
    for asset in ("byhand.js", "vendor/maths.woff2", "vendor/vega.js", "engine.zip"):
        assert (site / "assets" / "byhand" / asset).stat().st_size > 1000
    assert wanted in (tmp_path / "course" / "requirements.txt").read_text()
