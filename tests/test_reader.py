"""A learner in Chromium, on the regression lessons, under a sub-path."""

import re
import shutil

import pytest

from browser import (
    NODE_MODULES,
    axe_violations,
    button,
    cut_off,
    lesson_on,
    scrolls_sideways,
    served,
    visiting,
)
from project import REPOSITORY, Project

expect = pytest.importorskip("playwright.sync_api").expect
SIMPLE, NORMAL = "python-ml/simple-linear-regression", "python-ml/normal-equation-1d"
DERIVED = "python-stats/least-squares-line"


@pytest.fixture(scope="module")
def address(tmp_path_factory, browser):
    project = Project(tmp_path_factory.mktemp("reader"))
    for name in (SIMPLE, NORMAL, DERIVED, "dalib"):
        shutil.copytree(REPOSITORY / "lessons" / name, project.base / "lessons" / name)
    file = project.base / "lessons" / DERIVED / "lesson.md"
    file.write_text(re.sub(r"(?m)^needs:.*\n", "", file.read_text("utf-8")), "utf-8")
    project.write("docs/index.md", "# Book\n\n::: lessons contents\n")
    project.write("docs/one.md", f"# One\n\n::: lesson {SIMPLE}\n\n::: lesson {NORMAL}\n")
    project.write("docs/two.md", f"# Two\n\n::: lesson {DERIVED}\n")
    project.lesson(
        "words",
        naive="s = 'a'\nprint('RESULT:', len(s))\n",
        library="s = 'a'\nprint('RESULT:', 1)\n",
        body="Say {{ s }}.",
        page="two.md",
    )
    shutil.copy(REPOSITORY / "docs" / "site.css", project.base / "docs")
    (project.base / "node_modules").symlink_to(NODE_MODULES)
    ours = (REPOSITORY / "mkdocs.yml").read_text("utf-8")
    theme = ours[ours.index("theme:") : ours.index("validation:")]
    with served(project.base / "www") as root:
        settings = (
            f"site_name: T\nsite_url: {root}course/\nsite_dir: www/course\nplugins: [byhand]\n"
        )
        project.write("mkdocs.yml", settings + theme)
        done = project.run("mkdocs", "build", "--strict")
        assert done.returncode == 0, done.stdout
        yield f"{root}course/"


@pytest.fixture
def page(browser, address):
    with visiting(browser, address) as page:
        page.goto("one/")
        yield page


def own_numbers(lesson, **entries):
    lesson.locator(".bh-own").evaluate("fold => fold.open = true")
    for name, text in entries.items():
        lesson.locator(f"[name={name}]:visible").fill(text)
    button(lesson, "Work it out").click()
    return lesson.locator(".bh-own .bh-status")


def test_own_numbers_redraw_everything_and_reset_restores_it(page):
    lesson = lesson_on(page, SIMPLE)
    parts = lesson.locator("[data-part]")
    before = parts.all_text_contents()
    status = own_numbers(lesson, x="Hours\n0\n2\n4", y="10,5;20,5;30,5")
    expect(status).to_contain_text("now shows your run")
    expect(lesson.locator("[data-output]")).to_contain_text("RESULT: (5.0, 10.5)")
    expect(lesson.locator("[data-listing=naive]")).to_contain_text("y = [10.5, 20.5, 30.5]")
    expect(lesson.locator(".drag_marks path")).to_have_count(3)
    live = " ".join(
        lesson.locator("[data-part]:not(.bh-stays *, [data-example])").all_text_contents()
    )
    assert "46.2" not in live
    assert "Nobody here revised for no hours" not in live  # that claim is false of this data
    expect(lesson.locator(".bh-pinned").first).to_be_visible()
    button(lesson, "Reset").click()
    expect(lesson.locator(".bh-pinned").first).to_be_hidden()
    assert parts.all_text_contents() == before
    expect(lesson.locator("textarea[name=x]")).to_have_value("1, 2, 3, 4, 5")


def test_unusable_input_gets_a_message_and_changes_nothing(page):
    lesson = lesson_on(page, NORMAL)
    own_numbers(lesson, x="1, two, 3")
    expect(lesson.locator(".bh-error").first).to_have_text("“two” is not a number.")
    expect(own_numbers(lesson, x="1, 2")).to_contain_text("must have the same number of values")
    expect(lesson.locator("[data-output]")).to_have_text("RESULT: (0.8, 1.6)")


def test_a_link_carries_the_data(page):
    lesson = lesson_on(page, NORMAL)
    expect(own_numbers(lesson, x="0 1", y="1 3")).to_contain_text("now shows your run")
    button(lesson, "Copy link").click()
    expect(button(lesson, "Copied")).to_be_visible()
    page.goto(page.evaluate("navigator.clipboard.readText()"))
    expect(lesson.locator("[data-output]")).to_have_text("RESULT: (2.0, 1.0)")
    assert (
        lesson.locator("[data-part] a")
        .last.evaluate("a => a.href")
        .endswith("two/#least-squares-line")
    )


def test_a_link_is_read_as_data_only(page):
    text = "'; print(1) #<img src=x onerror=alert(1)>"
    page.goto(f"two/?own=words&own.s={text.replace('#', '%23')}")
    lesson = lesson_on(page, "words")
    expect(lesson.locator("[data-output]")).to_have_text(f"RESULT: {len(text)}")
    expect(lesson.locator("[data-part]").first).to_have_text(f"Say {text}.")


def test_editing_the_script(page):
    lesson = lesson_on(page, NORMAL)
    button(lesson, "Edit and run").click()
    editor, status = lesson.locator(".bh-editor"), lesson.locator(".bh-listing .bh-status")
    source = editor.input_value()

    editor.press("Control+End")
    page.keyboard.type("print('typed')")
    page.keyboard.press("Control+Enter")
    expect(lesson.locator("[data-output]")).to_contain_text("typed")

    def run(code, said):
        editor.fill(code)
        button(lesson, "Run").click()
        expect(status).to_contain_text(said)

    run(source.replace("num / den", "num / dne"), "NameError: name 'dne' is not defined (line 21)")
    assert (
        editor.evaluate("e => e.value.slice(e.selectionStart, e.selectionEnd)")
        == "slope = num / dne"
    )
    run("while True:\n    pass", "more than 50,000 steps")
    run("import itertools\nsum(itertools.count())", "was stopped after")
    run(source.replace("num / den", "den / num"), "now shows your run")
    expect(lesson.locator("[data-output]")).to_have_text("RESULT: (1.25, 0.25)")


def test_dragging_a_point_moves_the_working(page):
    lesson = lesson_on(page, NORMAL)
    point = lesson.locator(".drag_marks path").first
    point.scroll_into_view_if_needed()
    start, level = point.bounding_box(), lesson.locator(".drag_marks path").nth(1).bounding_box()
    page.mouse.move(start["x"] + start["width"] / 2, start["y"] + start["height"] / 2)
    page.mouse.down()
    page.mouse.move(start["x"] + start["width"] / 2, level["y"] + level["height"] / 2, steps=4)
    expect(lesson.locator("[data-output]")).to_have_text("RESULT: (0.4, 3.2)")
    page.mouse.up()
    expect(lesson.locator("textarea[name=y]")).to_have_value("4, 4, 4, 4, 6")


def test_the_player_by_keyboard(page):
    lesson = lesson_on(page, NORMAL)
    lesson.locator(".bh-replay > summary").press("Enter")
    headline = lesson.locator(".bh-player .bh-headline")
    expect(headline).to_have_text("1 x ← [1, 2, 3, 4, 5]")
    page.keyboard.press("Tab")
    for key, said in [
        *[("ArrowRight", "")] * 8,
        ("ArrowRight", "5 passes"),
        ("Shift+ArrowRight", "slope ← 0.8"),
        ("ArrowLeft", "den ← 10.0"),
    ]:
        page.keyboard.press(key)
        expect(headline).to_contain_text(said)
    expect(lesson.locator(".bh-player .bh-current")).to_contain_text("den += dx**2")
    button(lesson, "Go to pass 3").press("Enter")
    expect(headline).to_contain_text("pass 3 of 5")
    expect(lesson.locator(".bh-variables")).to_contain_text("den = 5.0")
    link = lesson.get_by_role("link", name="Link to this step").get_attribute("href")
    lesson.get_by_role("slider").press("End")
    expect(lesson.locator(".bh-stage")).to_contain_text("Output so farRESULT: (0.8, 1.6)")
    page.goto("two/")
    page.goto(link)
    expect(headline).to_contain_text("pass 3 of 5")
    button(lesson, "Play").press("Enter")
    expect(headline).to_contain_text("10.3.2")


def test_own_numbers_by_keyboard(page):
    lesson = lesson_on(page, NORMAL)
    lesson.locator(".bh-own > summary").press("Enter")
    for text in ("0 1", "5 7"):
        page.keyboard.press("Tab")
        page.keyboard.press("Control+a")
        page.keyboard.type(text)
    page.keyboard.press("Enter")
    expect(lesson.locator("[data-output]")).to_have_text("RESULT: (2.0, 5.0)")


def test_practice_is_marked_without_python_and_remembered(page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    card = lesson_on(page, SIMPLE).locator(".bh-practice")
    fields, verdicts = card.locator("input"), card.locator(".bh-verdict")
    for n, answer, said in [
        (1, "6.3", "Give more digits"),
        (1, "6,25", "Right"),
        (2, "1.267", "you get from: Checking the slope with NumPy's defaults"),
        (2, "-0.95", "Check the sign"),
        (2, "0.96", "Not yet"),
        (2, "19/20", "Right"),
        (3, "11", "you get from: Adding where the intercept subtracts"),
        (3, "one", "Write a number"),
        (3, "1.50", "Right"),
        (0, "5", "Right"),
    ]:
        fields.nth(n).fill(answer)
        fields.nth(n).press("Enter")
        expect(verdicts.nth(n)).to_contain_text(said)
    expect(card.locator(".bh-status")).to_have_text("Solved.")
    assert not any("pyodide" in url or "worker" in url for url in requests)
    page.goto("./")
    expect(page.locator(f'[data-solvable="{SIMPLE}"]')).to_contain_text("solved")
    expect(page.locator(f'[data-solvable="{NORMAL}"]')).not_to_contain_text("solved")


def test_progress_stored_by_the_first_release_opens(page):
    page.evaluate(f"localStorage.setItem('byhand:solved:/course/:{NORMAL}', '1')")
    page.goto("./")
    expect(page.locator(f'[data-solvable="{NORMAL}"]')).to_contain_text("solved")


def test_another_problem_has_its_own_answers(page):
    card = lesson_on(page, SIMPLE).locator(".bh-practice")
    first = card.locator(".bh-problem").text_content()
    button(card, "Another one").click()
    expect(card.locator(".bh-problem")).not_to_have_text(first)
    for n, answer in enumerate(card.locator(".bh-key b").all_text_contents()):
        card.locator("input").nth(n).fill(answer)
    button(card, "Check").click()
    expect(card.locator(".bh-status")).to_have_text("Solved.")


def test_controls_work_after_instant_navigation(page):
    page.wait_for_load_state("networkidle")
    page.evaluate("window.sameDocument = true")
    page.get_by_role("link", name="The least-squares line").first.click()
    lesson = lesson_on(page, DERIVED)
    own_numbers(lesson, x="0 1", y="1 3")
    expect(lesson.locator("[data-output]")).to_contain_text("RESULT: (2.0, 1.0)")
    assert page.evaluate("window.sameDocument")
    assert "byhand maths" in lesson.locator("math").first.evaluate(
        "m => getComputedStyle(m).fontFamily"
    )
    button(lesson, "Copy library.py").click()
    expect(button(lesson, "Copy library.py")).to_have_text("Copied")
    assert "\nx = [0, 1]\ny = [1, 3]\n" in page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1280)])
def test_accessible_with_everything_open(browser, address, scheme, width):
    with visiting(
        browser, address, color_scheme=scheme, viewport={"width": width, "height": 800}
    ) as page:
        page.goto("one/")
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        expect(page.locator(".bh-player")).to_have_count(2)
        lesson = lesson_on(page, SIMPLE)
        button(lesson, "New example").click()
        expect(lesson.locator(".bh-own .bh-status")).to_contain_text("now shows your run")
        button(lesson, "Edit and run").click()
        assert not scrolls_sideways(page)
        assert axe_violations(page) == []


def test_without_javascript_the_replay_and_solution_are_folds(browser, address):
    with visiting(browser, address, java_script_enabled=False) as page:
        page.goto("one/")
        lesson = lesson_on(page, NORMAL)
        lesson.locator(".bh-replay > summary").click()
        expect(lesson.get_by_text("mx ← 3.0")).to_be_visible()
        lesson.get_by_text("Worked solution").click()
        expect(lesson.locator(".bh-key")).to_be_visible()
        expect(lesson.locator("button:visible")).to_have_count(0)


def test_printing_leaves_out_the_controls(page):
    page.emulate_media(media="print")
    expect(page.locator("bh-lesson :is(button, textarea, .bh-replay):visible")).to_have_count(0)
    expect(page.locator(".bh-work").first).to_be_visible()


def test_long_calls_and_code_wrap_on_a_phone(project, browser):
    script = (
        "import math\neast = -0.031961524\nnorth = 0.064641016\ncounts = [3, 0, 2]\n"
        "direction = math.degrees(math.atan2(east, north)) % 360\n"
        "seen = len([count for count in counts if count > 0 and count < 100])\n"
        "big = 3**90 + 1\nprint('RESULT:', round(direction, 2))"
    )
    project.both(script).build()
    phone = {"width": 360, "height": 740}
    with served(project.base / "site") as root, visiting(browser, root, viewport=phone) as page:
        page.goto("./")
        page.evaluate("document.fonts.ready")
        assert cut_off(page) == []
