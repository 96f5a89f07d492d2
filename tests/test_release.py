"""A course written for the first release must go on building, and saying the same things.

Do not edit release/ to make these pass: it stands for courses that other people have written.
They look for its own words and values, and not for the interface's wording or markup.
"""

import json
import re
import shutil

import pytest

from project import REPOSITORY, Project, words

SPREAD, MODELS = "book/spread", "book/models"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("release"))
    shutil.copytree(REPOSITORY / "tests" / "release", project.base, dirs_exist_ok=True)
    project.build("--strict")
    return project


@pytest.fixture(scope="module")
def read(course):
    def read(page, start="", end="</main>"):
        """A page's HTML from one of the author's phrases up to the next."""
        html = (course.base / "site" / page / "index.html").read_text("utf-8")
        html = html[html.index("<article") :]
        html = html[html.index(start) + len(start) :]
        return html[: html.index(end)]

    return read


def text(html):
    return " ".join(words(html).split())


def numbers(html):
    """The numbers shown, in order and without their signs, however many zeros end them."""
    return [float(n) for n in re.findall(r"\d+(?:\.\d+)?", words(html.replace("<", " <")))]


def in_order(wanted, found):
    rest = iter(found)
    return all(item in rest for item in wanted)


def rows(html):
    body = html[html.index("<tbody") :]
    return [numbers(row) for row in re.findall(r"<tr.*?</tr>", body, re.DOTALL)]


def links(html):
    found = re.findall(r'<a [^>]*?href="(.*?)".*?>(.*?)</a>', html)
    return {(text(said), to) for to, said in found}


@pytest.mark.parametrize(
    "said",
    [
        "caught 2, 4, 4, 10 mm of rain. It cost $5, and its stand $3.",
        "The range is 8,",
        "1.67 rounded, or 5/3 exactly",
        "Typing {{ mean }} gives the mean, and *stars* stay stars.",
        "The running total went 0, 9, 10, 11, 36.",
        "Mark the gauge at 0, 5, 10.",
        "The variance rounds up to 12.",
        "A variance is never negative. The wettest day gives most of it. The mean is whole.",
        "Daily rainfall",
        "Unit of depth",
        "When is the variance zero?",
        "When all the readings are equal.",
        "Measured in mm",
        "shared_total = sum(values)",
        "The two files hold 2, 4, 4, 10.",
    ],
)
def test_the_page_says(read, said):
    assert said in text(read(SPREAD))


def test_a_case_that_does_not_apply_is_left_out(read):
    assert "not whole" not in text(read(SPREAD))


def test_values_in_maths(read):
    opening = read(SPREAD, "its stand", "The range is")
    assert opening.count("<math") == 2
    assert re.search(r"V=.*=12.*μ=5", text(opening))
    assert re.search(r"t≈1\.6+7", text(read(SPREAD, "a third of the mean", "That is")))
    assert re.search(r"had 10(\.0)?% of the rain", text(read(SPREAD)))
    assert "(−3)2" in text(read(SPREAD, "The first gap squared", "The running total"))
    assert numbers(read(MODELS, "The weights are", "Give them")) == [10, 3, 1, 2, 3, 4, 5, 7]


def test_markdown(read):
    html = read(SPREAD, "a textbook", "When is the variance zero?")
    assert re.search(r"admonition tip.*Mind the units.*<em>squared</em>", html, re.DOTALL)
    assert re.search(r"<dt.*Gap.*<dd.*A reading less the mean", html, re.DOTALL)
    assert rows(html) == [[8]]


def test_sections_take_their_places_whatever_their_order_in_the_file(read):
    starts = ["An invented", "Take each gap", "One loop", "NumPy must", "So few", "Mind the units"]
    assert sorted(starts, key=text(read(SPREAD)).index) == starts


@pytest.mark.parametrize(
    ("page", "start", "end", "shown", "hidden"),
    [
        (SPREAD, "Add the squares", "Share them out", [9, 1, 1, 25, 36], [10, 11]),
        (SPREAD, "Share them out", "Add them singly", [36, 12, 10, 2, 8], []),
        (SPREAD, "Add them singly", "Skip the formula", [0, 9, 10, 11, 36], []),
        (SPREAD, "Skip the formula", "Work out anything", [36, 4, 1, 12], []),
        (SPREAD, "Work out anything", "Label the last", [10, 2, 8, 12, 2, 24], []),
        (SPREAD, "Last day", "That ends", [11, 5, 36], [9, 10]),
        (SPREAD, "The two files hold", "read_text", [20, 4, 5, 36, 12], []),  # no By hand
        (MODELS, "Add the bonus", "List the scores", [16, 5, 21, 42, 5, 47, 71, 5, 76], []),
        (MODELS, "Add up the heights", "Find the best", [3, 2, 7, 12], [28]),
        (MODELS, "Find the best", "Take the first", [28, 14, 2], []),
        (MODELS, "Take the first", "Take the last", [0, 2, 2, 1], [1.5, 1.75]),
        (MODELS, "Take the last", "Take every", [1.5, 2, 2, 1.75], [0]),
        (MODELS, "Go halfway", "That ends", [0, 1, 1.5, 1.75], []),
    ],
)
def test_working(read, page, start, end, shown, hidden):
    found = numbers(read(page, start, end))
    assert in_order(shown, found), found
    assert not set(hidden) & set(found)


def test_symbols_are_in_the_formula_unless_it_is_left_out(read):
    assert in_order("VQN", text(read(SPREAD, "Share them out", "Add them singly")))
    assert "Q" not in text(read(SPREAD, "Skip the formula", "Work out anything"))
    assert "gap" not in text(read(SPREAD, "Last day", "That ends"))


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        ("Give them headings", "Weigh the first", [[1, 2], [3, 4], [5, 7]]),
        ("Weigh the first", "Weigh the second", [[10, 10], [3, 6]]),
        ("Weigh the second", "Weigh every", [[10, 30], [3, 12]]),
        ("Weigh every", "Keep the last", [[10], [6], [30], [12], [50], [21]]),
        ("Keep the last", "Add the bonus", [[6, 16], [12, 42], [21, 71], [39, 129]]),
        ("List the scores", "Take the bonus", [[21], [47], [76], [144]]),
        ("Take the bonus", "That ends", [[21, 16], [47, 42], [76, 71], [129]]),
    ],
)
def test_tables(read, start, end, expected):
    assert rows(read(MODELS, start, end)) == expected


def test_headings_of_tables(read):
    gaps = read(SPREAD, "Take each gap", "Put them together")
    assert rows(gaps) == [[1, 2, 3, 9], [2, 4, 1, 1], [3, 4, 1, 1], [4, 10, 5, 25], [20, 36]]
    assert re.search("Day.*ρ.*gap.*Square δ2.*−3", text(gaps))
    assert re.search("Paper P.*Paper Q.*Pupil A", text(read(MODELS, "Give them", "Weigh the")))
    assert re.search("Final.*Pupil C", text(read(MODELS, "List the scores", "Take the bonus")))


@pytest.mark.parametrize(
    ("title", "reason", "results"),
    [
        ("Dividing by the count", "That describes these days", [12, 9]),
        ("Forgetting to square", "The squares should come to", [12, 3.3333]),
        ("Doubling the gaps and the count", "Two slips at once", [12, 2.5]),
        ("Rounding the mean first", "A whole mean hides this", [0.25, 0.3333]),
    ],
)
def test_conventions_and_mistakes(read, title, reason, results):
    # A title is also in the practice's data, where it names a wrong answer.
    card = read(SPREAD, "One loop adds up", reason).partition(title)[2]
    assert in_order(results, numbers(card))


def test_a_mistake_may_raise_and_its_reason_has_the_lessons_values(read):
    card = text(read(SPREAD, "One loop adds up", "The last pass runs off"))
    assert re.search("should come to 36.*Counting from one.*IndexError", card)


def test_practice_is_stated_and_solved_on_its_own_data(read):
    practice = read(SPREAD, "Find the variance of", "One loop adds up")
    assert re.search(r"^1, 3, 8 cm\..*The mean depth\W+4.*The variance V\W+13", text(practice))
    assert rows(practice) == [[1, 1, 3, 9], [2, 3, 1, 1], [3, 8, 4, 16], [12, 26]]


def test_helpers_and_data_files_are_shown(read):
    assert "product = mark * weight" in text(read(MODELS))
    assert re.search(r"latest\.csv\W*rain 4 10", text(read(SPREAD)))


def test_links_between_lessons(read):
    assert links(read(SPREAD, "See ", "Mind the units")) == {
        ("Variance from files", "#files-variance"),
        ("the scoring lesson", "../../book/models/#scores"),
        ("a textbook", "https://example.org/variance"),
    }
    # From `needs`, in both directions.
    assert {("Weighted scores", "#scores"), ("Halfway steps to a slope", "#descent")} <= links(
        read(MODELS)
    )
    same_result = read(SPREAD, "The two files hold", "Nothing checks the files")
    assert ("The sample variance", "#typed-variance") in links(same_result)


def test_markers(read):
    assert re.search("Small sums.*pupils score 21, 47, 76", text(read("")))
    assert "Weigh the first row" not in read("")  # a demo stops after the opening
    titles = "sample variance.*Variance from files.*Weighted scores.*Halfway steps"
    assert re.search(titles, text(read("book")))
    assert re.search("Measuring spread.*Making models", text(read("book")))
    assert re.search(titles, text(read("lists", end="Calls")))
    assert "NumPy" in text(read("lists", end="Calls"))
    assert re.search(r"numpy\.var.*sample variance.*unless ddof is set", text(read("lists")))
    assert not any(":::" in text(read(page)) for page in ("", "book", "lists", SPREAD, MODELS))


def test_check_reports_each_lesson_as_json(course):
    done = course.run("byhand", "check", "--json", "--strict", "--redraw")
    report = json.loads(done.stdout)
    assert (done.returncode, report["sound"], report["problems"]) == (0, True, [])
    lessons = {lesson["id"]: lesson for lesson in report["lessons"]}
    assert {name: json.loads(lesson["result"]) for name, lesson in lessons.items()} == {
        "typed/variance": 12,
        "files/variance": 12,
        "models/scores": [21, 47, 76],
        "models/descent": 1.75,
    }
    typed = lessons["typed/variance"]
    counts = {"practice_problems": 1, "variants": 5, "claims": 2, "claims_on_other_data": 1}
    assert typed.items() >= (counts | {"title": "The sample variance", "sound": True}).items()
    assert typed["other_data_sets"] >= 13 and typed["declined_data_sets"] > 0
    assert typed["python"].startswith("3.") and "NumPy" in typed["libraries"]
    assert lessons["files/variance"]["same_result_as"] == "typed/variance"


def test_the_timeout_stops_a_script_and_json_reports_the_problem(project):
    project.both("import time\ntime.sleep(10)\nprint('RESULT:', 1)\n")  # within the default
    project.write("mkdocs.yml", "site_name: T\nplugins:\n  - byhand: {timeout: 1}\n")
    done = project.run("byhand", "check", "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["sound"]) == (1, False)
    assert report["problems"][0].keys() >= {"path", "line", "message", "fix", "warning"}
    assert report["problems"][0]["path"] in ("lessons/a/naive.py", "lessons/a/library.py")
