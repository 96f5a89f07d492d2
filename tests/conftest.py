import contextlib

import pytest

from browser import chromium
from byhand.build.course import Course
from project import REPOSITORY, Project

collect_ignore = ["release"]  # a fixture, whose lessons would each be collected as a test


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "course")


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def course():
    with contextlib.closing(Course(REPOSITORY)) as made:
        yield made
