"""What readers kept from the first release must go on working: addresses, links and ticks.

The links and the stored tick were copied from that release's own controls. Never update them.
"""

import re
import shutil
import subprocess
import sys

import pytest

from addresses import STORED, missing_addresses
from browser import NODE_MODULES, lesson_on, served, visiting
from project import REPOSITORY, Project

expect = pytest.importorskip("playwright.sync_api").expect
SCORES = "book/models/?own=scores&own.marks=2%2C+8%0A6%2C+1.5&own.weights=7%2C+-0.5&own.bonus=0.25"
RAIN = "book/spread/?own=typed-variance&own.x=1%2C+2%2C+6%2C+9&own.unit=%C2%B5m+%26+more"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("release"))
    shutil.copytree(REPOSITORY / "tests" / "release", project.base, dirs_exist_ok=True)
    (project.base / "node_modules").symlink_to(NODE_MODULES)
    done = project.run("mkdocs", "build", "--strict", "-d", "www/course")
    assert done.returncode == 0, done.stdout
    return project.base / "www" / "course"


@pytest.fixture
def page(browser, site):
    with served(site.parent) as root, visiting(browser, f"{root}course/") as page:
        yield page


def test_every_address_still_exists(site):
    assert missing_addresses(site, STORED["fixture"]) == []


def test_a_lost_address_is_noticed(site):
    stored = {"gone/": {}, "book/models/": {"scores": "honesty gone"}}
    assert missing_addresses(site, stored) == ["gone/", "book/models/#scores--gone"]


@pytest.mark.parametrize("name", ["typed/variance", "files/variance"])
def test_downloaded_scripts_bring_their_helpers_and_data(site, tmp_path, name):
    shutil.unpack_archive(site / f"assets/byhand/lessons/{name}.zip", tmp_path)
    output = subprocess.check_output([sys.executable, "naive.py"], cwd=tmp_path / name, text=True)
    assert "RESULT: 12.0" in output


def test_a_link_with_rows_a_list_and_a_number(page):
    page.goto(f"{SCORES}#scores--by-hand")
    lesson = lesson_on(page, "models/scores")
    expect(lesson).to_contain_text("RESULT: [10.25, 41.5]")
    expect(lesson).to_contain_text("a bonus of 0.25, the invented pupils score 10.25, 41.5.")
    for name, entry in {"marks": "2, 8\n6, 1.5", "weights": "7, -0.5", "bonus": "0.25"}.items():
        expect(lesson.locator(f"[name={name}]")).to_have_value(entry)


def test_a_link_with_text_redraws_the_claims(page):
    page.goto(f"{RAIN}#typed-variance--by-hand")
    lesson = lesson_on(page, "typed/variance")
    expect(lesson).to_contain_text("RESULT: 13.6667")
    expect(lesson).to_contain_text("caught 1, 2, 6, 9 µm & more of rain")
    expect(lesson).to_contain_text("The mean is not whole.")
    expect(lesson).not_to_contain_text("The wettest day gives most of it.", use_inner_text=True)


@pytest.mark.parametrize(
    ("link", "name", "value"),
    [
        ("book/models/#scores--step-4", "bonus", "5"),
        ("book/models/#scores--step-6.1.2.2.2", "points", "16"),  # in a loop
        ("book/models/#scores--step-6.1.2.2.1c1.1", "product", "6"),  # in a call
        (f"{SCORES}#scores--step-6.1.2.1.2", "points", "14"),
        (f"{SCORES}#scores--step-6.1.2.1.1c1.1", "product", "14"),
    ],
)
def test_a_link_to_a_step(page, link, name, value):
    page.goto(link)
    step = lesson_on(page, "models/scores").locator(".bh-player .bh-headline")
    number = re.escape(link.partition("--step-")[2])
    expect(step).to_contain_text(re.compile(rf"{number}\s.*{name}\D+{value}\b"))
    expect(step).to_be_in_viewport()


def test_a_saved_tick_shows_on_the_contents_page(page):
    page.goto("book/")
    items = page.get_by_role("article").get_by_role("listitem")
    solved, other = (items.filter(has_text=t).last for t in ("Weighted scores", "sample variance"))
    expect(solved).not_to_contain_text("✓")
    page.evaluate("localStorage.setItem('byhand:solved:/course/:models/scores', '1')")
    page.reload()
    expect(solved).to_contain_text("✓")
    expect(other).not_to_contain_text("✓")


def test_pictures_load(page):
    page.goto("book/spread/")
    gauge = page.get_by_alt_text("A rain gauge")
    gauge.scroll_into_view_if_needed()
    expect(gauge).to_have_js_property("naturalHeight", 34)
    page.goto("book/models/")
    plot = lesson_on(page, "models/descent").locator("img")  # matplotlib's
    plot.scroll_into_view_if_needed()
    expect(plot).not_to_have_js_property("naturalHeight", 0)


def test_figures(page):
    page.goto("book/models/")
    bars = lesson_on(page, "models/scores").locator("figure").filter(has_text="best score is 76.")
    for said in ("Pupil A", "Pupil B", "Pupil C comes last in the register"):
        expect(bars).to_contain_text(said)
    lines = lesson_on(page, "models/descent").locator("figure").filter(has_text="slope 1.75.")
    expect(lines.locator(".drag_marks path")).to_have_count(3)
    # Left as they were typed, the colours would not follow the theme.
    strokes = lines.locator("[stroke]").evaluate_all(
        "all => all.map(m => m.getAttribute('stroke'))"
    )
    assert len(set(strokes)) >= 6
    assert not set(strokes) & {"orange", "purple", "red", "grey", "ink", "paper"}
