"""A student at the solver, in Chromium, under either builder."""

import pytest

from browser import (
    NODE_MODULES,
    axe_violations,
    button,
    lesson_on,
    scrolls_sideways,
    served,
    visiting,
)
from project import CONFIG, Project
from solvable import solvable

expect = pytest.importorskip("playwright.sync_api").expect


@pytest.fixture(scope="module", params=["mkdocs", "zensical"])
def address(tmp_path_factory, browser, request):
    project = solvable(Project(tmp_path_factory.mktemp("solver")), "book/a")
    project.write("docs/solve.md", "# Solve\n\n::: lessons chooser\n")
    (project.base / "node_modules").symlink_to(NODE_MODULES)
    with served(project.base / "www") as root:
        instant = CONFIG.replace("font: false", "font: false, features: [navigation.instant]")
        more = f"site_url: {root}course/\nsite_dir: www/course\nmarkdown_extensions: [byhand]\n"
        project.write("mkdocs.yml", instant + more)
        done = project.run(request.param, "build", "--strict")
        assert done.returncode == 0, done.stdout
        yield f"{root}course/"


@pytest.fixture
def page(browser, address):
    with visiting(browser, address, viewport={"width": 360, "height": 740}) as page:
        page.goto("solve/")
        page.get_by_text("Describe data").click()
        page.get_by_text("One variable").click()
        page.get_by_role("link", name="Lesson book/a").first.click()
        expect(page.locator(".bh-answer")).to_contain_text("Mean3")
        yield page


def paste(page, field, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    field.click()
    page.keyboard.press("Control+v")


def test_a_problem_from_the_chooser_to_a_link(page):
    solver, answer = page.locator(".bh-solver"), page.locator(".bh-answer")
    expect(solver.locator(".bh-plot")).to_contain_text("Value")
    paste(
        page, page.get_by_role("textbox", name="Values"), "id\t<b>Rain</b> (mm)\n1\t4\n2\t\n3\t7\n"
    )
    expect(answer).to_contain_text("The mean of <b>Rain</b> (mm) is 5.5.")
    expect(solver).to_contain_text("1 missing value was left out.")
    expect(solver.locator(".bh-plot")).to_contain_text("Rain")
    expect(solver.locator(".bh-differ")).to_contain_text("3.6667 in place of 5.5")
    expect(solver.locator(".bh-source")).to_contain_text("loaves = [4, 7]\n")
    assert "bakery" not in solver.inner_text()
    assert not scrolls_sideways(page)
    assert axe_violations(page) == []
    page.get_by_label("What id holds").select_option(label="Values")
    page.get_by_label("What <b>Rain</b> (mm) holds").select_option(label="Left out")
    page.get_by_role("combobox", name="Side").select_option(label="Under the target")
    expect(answer).to_contain_text("The gap below 20Mean2")
    page.reload()
    expect(answer).to_contain_text("The gap below 20Mean2")
    button(solver, "Reset").click()
    expect(answer).to_contain_text("Mean3")
    expect(solver.locator(".bh-sheet")).to_have_count(0)


def test_another_form_by_keyboard(page):
    solver = page.locator(".bh-solver")
    page.get_by_label("Raw data").press("ArrowRight")
    expect(page.get_by_role("textbox", name="Total")).to_be_visible()
    for text in ("90", "2.5"):
        page.keyboard.press("Tab")
        page.keyboard.type(text)
    expect(solver).to_contain_text("This must be a whole number")
    page.keyboard.press("Control+a")
    page.keyboard.type("4\n")
    expect(solver.locator(".bh-answer")).to_contain_text("Mean22.5")
    expect(solver.locator(".bh-answer")).to_be_in_viewport()
    expect(solver.get_by_text("Starting the sum at 1")).to_be_hidden()
    expect(solver.locator(".bh-source")).to_contain_text("total = 90")


def test_a_file_of_two_thousand_values_and_one_more(page):
    solver = page.locator(".bh-solver")
    page.get_by_text("Or paste a whole table").click()

    def choose(content):
        file = {"name": "d.csv", "mimeType": "text/csv", "buffer": content}
        page.get_by_label("Or choose a CSV file").set_input_files(file)

    choose("Größe\n1\n2".encode("cp1252"))
    expect(solver).to_contain_text("not UTF-8")
    choose("".join(f"{n}\r\n" for n in range(2001)).encode())
    expect(solver).to_contain_text("That is 2,001 values")
    choose("".join(f"{n}\r\n" for n in range(2000)).encode())
    expect(solver.locator(".bh-answer")).to_contain_text("Mean999.5")
    button(solver, "… 1,985 more rows").click()
    expect(solver.locator(".bh-worked tbody tr")).to_have_count(2000)
    button(solver, "Copy link").click()
    link = page.evaluate("navigator.clipboard.readText()")
    assert len(link.partition("#")[0]) < 200
    page.goto("./")
    page.goto(link)
    expect(solver.locator(".bh-answer")).to_contain_text("Mean999.5")


def test_in_the_chapter_the_story_stays_with_the_example(page):
    page.get_by_role("link", name="Lesson book/a").first.click()
    lesson = lesson_on(page, "book/a").filter(has_text="Honesty")
    lesson.get_by_text("Use your own numbers").click()
    button(lesson, "New example").click()
    expect(lesson).not_to_contain_text("sold 1, 2, 6 loaves")
    expect(lesson).to_contain_text("a day at the bakery")
    lesson.get_by_role("textbox", name="Values").press("Control+a")
    page.keyboard.type("10 30\n")
    expect(lesson.locator(".bh-answer")).to_contain_text("Mean20")
    expect(lesson.locator("[data-example]").first).to_contain_text("sold 1, 2, 6 loaves")
    expect(lesson).not_to_contain_text("a day at the bakery")
